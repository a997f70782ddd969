import Addresses
import Banking
import CollettaAPI
import Giving
import Identity
import Kernel
import Spending
import Storage

/// What tells a member, and the operators, that someone may have taken over an account.
extension [Part] {
    static let warnings: [Part] = [
        .follower(of: OwnerReplacementStarted.self) { event, context in
            for member in try Set(context.db.owners(of: event.organisation) + context.db.operators()) {
                try context.notices.notify(
                    member, of: .ownerReplacement, by: event.asker, subject: event.organisation.description)
            }
        },
        .follower(of: OwnerReplacementStopped.self) { event, context in
            guard event.objector != event.asker else { return }
            try context.notices.notify(event.asker, of: .ownerReplacement, subject: event.organisation.description)
        },
        .follower(of: PayoutWaits.self) { event, context in
            for member in try Set(event.payers + context.db.operators()) {
                try context.notices.notify(
                    member, of: .payoutWaits, minor: event.minor, subject: event.payout.description)
            }
        },
        .follower(of: CardWaits.self) { event, context in
            for member in event.payers {
                try context.notices.notify(member, of: .cardWaits, subject: event.card.description)
            }
        },
        .follower(of: RefundWaits.self) { event, context in
            for member in try Set([event.giver] + context.db.operators()) {
                try context.notices.notify(member, of: .payoutWaits, minor: event.minor)
            }
        },
        .follower(of: AccessReset.self) { event, context in
            for member in try Set([event.member] + context.db.operators()) {
                try context.notices.notify(
                    member, of: .accessReset, by: event.resetter, subject: event.member.description)
            }
        },
        .follower(of: ConnectionChanged.self) {
            try $1.notices.tellOperators(of: .connectionChanged, subject: $0.service.rawValue)
        },
        .follower(of: APIKeyMade.self) { try $1.notices.notify($0.member, of: .apiKeyMade) },
        .follower(of: GridCardLost.self) { try $1.notices.notify($0.member, of: .accessReset) },
        .follower(of: BankAccountChanged.self) { event, context in
            guard context.installation.guardsAgainstTakeover else { return }
            for member in event.owners {
                try context.notices.notify(member, of: .bankAccountChanged, subject: event.organisation?.description)
            }
        },
        .follower(of: SecondFactorAdded.self) { event, context in
            guard context.installation.guardsAgainstTakeover else { return }
            try context.notices.notify(event.member, of: .secondFactorAdded)
        },
    ]
}

extension Notice.Kind {
    /// Whoever has taken over an account must not be able to keep these from its member.
    var isWarning: Bool {
        switch self {
        case .ownerReplacement, .payoutWaits, .bankAccountChanged, .accessReset, .secondFactorAdded, .cardWaits,
            .apiKeyMade, .connectionChanged:
            true
        case .backupFailed, .backupAccess: true
        default: false
        }
    }

    /// The step itself sends a letter that says more.
    var hasLetterOfItsOwn: Bool {
        [.bankAccountChanged, .secondFactorAdded, .apiKeyMade, .connectionChanged].contains(self)
    }
}

extension ServiceConnection.Service {
    package var warning: (words: Message, page: Link) {
        switch self {
        case .mail: (Message("The mail server was changed. Check that it is right."), Link.officeMail)
        case .stripe: (Message("The connection to Stripe was changed. Check that it is right."), Link.officeStripe)
        case .fio: (Message("The connection to Fio banka was changed. Check that it is right."), Link.officeFio)
        }
    }
}

extension Notices {
    /// Nil for a notification that is no warning.
    func warning(_ record: NoticeRecord, to reader: ID<Member>, by actor: Person?) throws -> (
        words: Message, page: Link
    )? {
        let id = record.subject ?? ""
        let name = actor?.name ?? installation.name
        switch record.kind {
        case .ownerReplacement:
            return try replacementWarning(in: ID(id), to: reader, by: actor)
        case .payoutWaits where record.subject == nil:
            let words = Message(
                "A refund of \(money(record.minor ?? 0)) to a new account waits for two days. Say so if it is not right."
            )
            return (words, try db.operators().contains(reader) ? Link.officeRefunds : Link.myGifts)
        case .payoutWaits:
            let words = Message(
                "A payout of \(money(record.minor ?? 0)) to a new account waits for two days. Stop it if it is not right."
            )
            return (words, Link.payout(ID(id)))
        case .cardWaits:
            return (
                Message(
                    "A new card was ordered, and its number can be seen in two days. Remove it if it is not right."),
                Link.card(ID(id))
            )
        case .accessReset where record.subject == nil:
            let words = Message("Your grid card no longer works, since this site's key was replaced. Make a new one.")
            return (words, Link.protection)
        case .accessReset where id == reader.description:
            return (
                Message("\(name) has made a new way into your account. If you did not ask for it, say so at once."),
                Link.security
            )
        case .accessReset:
            let member = try db.person(ID(id))?.signedName ?? ""
            return (Message("\(name) has made a new way into the account of \(member)."), Link.officeAudit)
        case .bankAccountChanged:
            let words = Message("The bank account for payouts was changed. Check that it is right.")
            return (words, Link.bankAccount.with(["organisation": record.subject]))
        case .connectionChanged:
            return ServiceConnection.Service(rawValue: id)?.warning
        case .apiKeyMade:
            return (Message("A new API key can act for you. Revoke it if it is not yours."), Link.apiKeys)
        case .secondFactorAdded:
            return (
                Message("A new device or grid card approves your payments. Check that it is yours."),
                Link.protection
            )
        default:
            return nil
        }
    }

    /// Without an asker, it tells of an objection.
    private func replacementWarning(in id: ID<Organisation>, to reader: ID<Member>, by asker: Person?) throws -> (
        words: Message, page: Link
    ) {
        let title = try db.organisation(id)?.name ?? ""
        let isOwner = try db.standing(of: reader, in: id) == .owner
        let page = isOwner ? Link.organisationMembers(id) : Link.officeAudit
        guard let asker else {
            return (Message("An owner of “\(title)” has objected, so nobody is replaced."), page)
        }
        let replacement = try db.replacements(in: id).first { $0.asker == asker.id }
        guard let replacement, let owner = try db.person(replacement.owner) else {
            return (Message("\(asker.name) asked to replace an absent owner of “\(title)”."), page)
        }
        let day = replacement.dueAt.day(in: zone)
        if owner.id == reader {
            return (Message("\(asker.name) replaces you as an owner of “\(title)” on \(day), unless you object."), page)
        }
        let words = Message(
            "\(asker.name) replaces \(owner.name) as an owner of “\(title)” on \(day), unless an owner objects.")
        return (words, isOwner ? page : Link.profile(owner.username))
    }
}
