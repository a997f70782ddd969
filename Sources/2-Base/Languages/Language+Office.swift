import CollettaAPI

/// Words that the back office's pages and the signed statements share.
extension Language {
    package func name(of role: Role) -> String {
        switch role {
        case .member: self(Message("Member"))
        case .auditor: self(Message("Auditor (reads only)"))
        case .operator: self(Message("Operator"))
        }
    }

    package func name(of kind: Destination.Kind, isCredit: Bool) -> String {
        switch kind {
        case .pot: isCredit ? self(Message("A gift to a campaign or wish")) : self(Message("Spent by a campaign"))
        case .gift: isCredit ? self(Message("Payment of a pledge")) : self(Message("A gift taken back"))
        case .wallet: isCredit ? self(Message("Top-up of a wallet")) : self(Message("Paid out of a wallet"))
        case .organisation:
            isCredit ? self(Message("Top-up of an organisation")) : self(Message("Paid out by an organisation"))
        case .issuer: isCredit ? self(Message("From a card issuer")) : self(Message("To a card issuer"))
        case .sender: self(Message("Return to the sender"))
        case .refund: self(Message("Refund paid"))
        case .payout: isCredit ? self(Message("Payout returned")) : self(Message("Payout"))
        case .batch: self(Message("A batch of payouts"))
        case .stripe: isCredit ? self(Message("From Stripe")) : self(Message("To Stripe"))
        case .bitcoin: self(Message("Sale of bitcoin"))
        case .ownMoney: self(Message("The club's money"))
        case .fees: self(Message("Bank fees"))
        case .cashBox: self(Message("Cash box"))
        case .category: self(Message("Category"))
        case .account:
            isCredit ? self(Message("From another of our accounts")) : self(Message("To another of our accounts"))
        case .person, .dues: isCredit ? self(Message("Dues")) : self(Message("Dues paid back"))
        }
    }
}
