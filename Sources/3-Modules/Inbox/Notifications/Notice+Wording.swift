import Addresses
import CollettaAPI
import Giving
import Identity
import Kernel
import Languages
import Storage

/// A notification as it is stored: ids and an amount. Its words are made when it is read or sent.
struct NoticeRecord: Sendable {
    var id: ID<Notice>
    var kind: Notice.Kind
    var actor: ID<Member>?
    var pot: ID<Pot>?
    var minor: Int?
    var isRead = false
    var createdAt: Timestamp
    var approval: ID<Approval>?
    /// The id of an organisation, a proposal, a gift, a payout, a card or its payment, as the kind says.
    var subject: String?
    /// Whether what it asked its reader for is no longer wanted.
    var isSettled = false
}

extension Notice.Kind: SQLConvertible {
    var isAboutGift: Bool { self == .giftReceived || self == .pledgeReceived }
}

extension Notices {
    /// Names the pot only if the reader may see it.
    func presented(_ record: NoticeRecord, to reader: ID<Member>, in language: Language) throws -> Notice {
        let actor = try record.actor.flatMap(db.person)
        let pot = try record.pot.flatMap { try db.potRecord($0, visibleTo: Viewer(id: reader, isStaff: false)) }
        let name = try actor?.name ?? guestName(in: record) ?? language(Message("Someone"))
        let amount = money(record.minor ?? 0)
        let title = pot?.title ?? language(Message("Something that is gone"))
        let subject =
            try record.officeWording ?? warning(record, to: reader, by: actor)
            ?? wording(ofSubject: record, to: reader, by: name, in: language)
        let words: Message =
            switch record.kind {
            case .giftReceived: Message("\(name) gave \(amount) to “\(title)”.")
            case .pledgeReceived: Message("\(name) pledged \(amount) to “\(title)”, by bank transfer.")
            case .thanked: Message("\(name) thanks you for “\(title)”.")
            case .commentReceived: Message("\(name) commented on “\(title)”.")
            case .potFulfilled where pot?.kind == .wish && pot?.recipient == reader:
                Message("Congratulations! “\(title)” came true, and \(amount) is in your wallet.")
            case .potFulfilled: Message("Congratulations! “\(title)” reached its goal.")
            case .potExpired: Message("“\(title)” ran out of time.")
            case .weeklyReminder: Message("“\(title)” has raised \(amount) so far.")
            case .giftArrived: Message("Your \(amount) for “\(title)” has arrived. Thank you!")
            case .supportedPotFulfilled: Message("“\(title)” reached its goal, with your help.")
            case .giftRefunded: Message("\(amount) of your gift to “\(title)” was refunded.")
            case .potUpdate: Message("There is news from “\(title)”.")
            case .friendRequest: Message("\(name) would like to be your friend.")
            case .friendAccepted: Message("You and \(name) are now friends.")
            case .birthday: Message("\(name) has a birthday within a week.")
            case .surpriseRevealed: Message("Surprise! \(name) started “\(title)” for you.")
            case .wishListShared: Message("\(name) made a wish list for the two of you.")
            case .approvalRequested:
                record.minor == nil
                    ? Message("Something waits for your approval.") : Message("\(amount) waits for your approval.")
            case .other, .organisationInvitation, .potOffered, .agreementRequested, .proposalEnded, .ownerReplacement,
                .payoutWaits, .connectionChanged,
                .bankAccountChanged, .accessReset, .secondFactorAdded, .apiKeyMade, .cardWaits, .cardConfirmed,
                .cardPayment,
                .cardDeclined, .cardNearLimit, .statementWaits, .paidTwice, .verdictWaits, .restored, .joinRequested,
                .cardAsked, .cardholderWanted:
                try subject.orNotFound().words
            case .backupFailed: Message("Backups have stopped or are failing. See why.")
            case .backupAccess: record.backupAccessWords(by: name)
            case .claimSubmitted: Message("\(name) claims \(amount) for expenses.")
            case .claimAccepted: Message("Your claim of \(amount) was accepted.")
            case .claimAskedBack: Message("There is a question about your claim of \(amount).")
            case .claimDeclined: Message("Your claim of \(amount) was declined.")
            case .claimPaid: Message("Your claim of \(amount) is paid.")
            case .claimFailed: Message("The payout for your claim of \(amount) did not go through.")
            case .transferReceived: Message("\(name) sent you \(amount).")
            case .payoutPaid: Message("Your payout of \(amount) has left the bank.")
            case .payoutFailed: Message("Your payout of \(amount) did not go through. The money is available again.")
            case .giftTakenBack: Message("\(amount) of a gift to “\(title)” was taken back after it had arrived.")
            }
        let page = subject?.page ?? Self.page(of: record, actor: actor, visiblePot: pot?.id)
        return try Notice(
            id: record.id, kind: record.kind,
            text: language(record.isSettled ? settledWords(of: record, by: name) : words),
            path: page.description,
            actor: actor,
            pot: pot?.label ?? record.pot.map { PotLabel(id: $0) },
            picture: pot.flatMap { try db.pictures(of: $0.id).first },
            amount: record.minor.map(money), isRead: record.isRead || record.isSettled, createdAt: record.createdAt)
    }

    private func guestName(in record: NoticeRecord) throws -> String? {
        guard record.kind.isAboutGift, let gift = record.subject else { return nil }
        return try db.value("SELECT name FROM gifts WHERE id = \(gift) AND is_anonymous = 0")
    }

    private static func page(of record: NoticeRecord, actor: Person?, visiblePot: ID<Pot>?) -> Link {
        if let approval = record.approval { return Link.approval(approval) }
        switch record.kind {
        case .giftRefunded: return .myGifts
        case .transferReceived: return .wallet
        case .payoutPaid, .payoutFailed: return record.subject.map { .payout(ID($0)) } ?? .payouts
        case .claimSubmitted, .claimAccepted, .claimAskedBack, .claimDeclined, .claimPaid, .claimFailed:
            return .claim(ID(record.subject ?? ""))
        case .backupFailed, .backupAccess: return .officeBackups
        case .friendRequest: return .friends
        case .wishListShared: return .wishList(ID(record.subject ?? ""))
        default: break
        }
        if let visiblePot { return Link.pot(visiblePot) }
        if record.pot != nil { return Link.myGifts }
        return actor.map { Link.profile($0.username) } ?? Link.friends
    }
}
