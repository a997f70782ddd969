import CollettaAPI

extension Language {
    /// When such a notification comes, as its switch in the settings says.
    package func occasion(of kind: Notice.Kind) -> String {
        switch kind {
        case .giftReceived: self(Message("I get a gift"))
        case .pledgeReceived: self(Message("Someone pledges a transfer"))
        case .wishListShared: self(Message("A friend makes a list for the two of us"))
        case .thanked: self(Message("Someone thanks me for a gift"))
        case .joinRequested: self(Message("Someone asks to join"))
        case .commentReceived: self(Message("I get a comment"))
        case .potFulfilled: self(Message("My wish or campaign reaches its goal"))
        case .potExpired: self(Message("My wish or campaign runs out of time"))
        case .weeklyReminder: self(Message("A weekly reminder of how mine are doing"))
        case .giftArrived: self(Message("My payment has arrived"))
        case .supportedPotFulfilled: self(Message("Something that I gave to reaches its goal"))
        case .giftRefunded: self(Message("My gift is refunded"))
        case .potUpdate: self(Message("News from something that I gave to"))
        case .friendRequest: self(Message("Friend requests"))
        case .friendAccepted: self(Message("New friends"))
        case .birthday: self(Message("A friend's birthday is near"))
        case .surpriseRevealed: self(Message("A surprise for me is revealed"))
        case .approvalRequested: self(Message("Something waits for my approval"))
        case .organisationInvitation: self(Message("An organisation invites me"))
        case .potOffered: self(Message("A campaign is offered to me"))
        case .agreementRequested: self(Message("Another owner needs my agreement"))
        case .proposalEnded: self(Message("Other owners answer me"))
        case .other, .ownerReplacement, .payoutWaits, .bankAccountChanged, .accessReset, .secondFactorAdded,
            .apiKeyMade, .cardWaits, .connectionChanged:
            self(Message("Other"))
        case .claimSubmitted: self(Message("An expense claim waits for my answer"))
        case .claimAccepted: self(Message("My claim is accepted"))
        case .claimAskedBack: self(Message("There is a question about my claim"))
        case .claimDeclined: self(Message("My claim is declined"))
        case .claimPaid: self(Message("My claim is paid"))
        case .claimFailed: self(Message("My claim's payout did not go through"))
        case .cardholderWanted: self(Message("My new card needs my details"))
        case .cardAsked: self(Message("A new card waits to be made"))
        case .cardConfirmed: self(Message("My new card is active"))
        case .cardPayment: self(Message("Card alerts: payments"))
        case .cardDeclined: self(Message("Card alerts: declines"))
        case .cardNearLimit: self(Message("Card alerts: a limit is near"))
        case .transferReceived: self(Message("Someone sends me money"))
        case .payoutPaid: self(Message("My payout is paid"))
        case .payoutFailed: self(Message("My payout is rejected or comes back"))
        case .statementWaits: self(Message("A bank statement needs an answer"))
        case .paidTwice: self(Message("A payout leaves the bank twice"))
        case .verdictWaits: self(Message("A verdict waits for a bank statement"))
        case .restored: self(Message("The data is restored from a backup"))
        case .backupFailed, .backupAccess: self(Message("Backups"))
        case .giftTakenBack: self(Message("A gift that I got is taken back"))
        }
    }
}
