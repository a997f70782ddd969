import Addresses
import Banking
import CollettaAPI
import Giving
import Identity
import Kernel
import Storage

extension [Part] {
    static let officeNotices: [Part] = [
        .follower(of: StatementWaits.self) {
            try $1.notices.tellOperators(of: .statementWaits, subject: $0.statement.description)
        },
        .follower(of: PayoutLeftTwice.self) {
            try $1.notices.tellOperators(of: .paidTwice, subject: $0.statement.description)
        },
        .follower(of: VerdictWaits.self) {
            try $1.notices.tellOperators(of: .verdictWaits, subject: $0.pot.description)
        },
        .follower(of: JoinRequested.self) {
            try $1.notices.tellOperators(of: .joinRequested, subject: $0.request.description)
        },
        .follower(of: Restored.self) { try $1.notices.tellOperators(of: .restored, subject: $0.restore.description) },
    ]
}

/// What every operator is told of.
extension Notices where DB == Writing {
    func tellOperators(of kind: Notice.Kind, subject: String) throws {
        for member in try db.operators() { try notify(member, of: kind, subject: subject) }
    }
}

extension Notice.Kind {
    var isForOperators: Bool {
        [.statementWaits, .paidTwice, .verdictWaits, .restored, .joinRequested, .cardAsked].contains(self)
    }
}

extension NoticeRecord {
    /// It names no pot, since a surprise may be for its reader.
    var officeWording: (words: Message, page: Link)? {
        switch kind {
        case .statementWaits: (Message("A bank statement waits for you."), Link.officeStatements)
        case .paidTwice: (Message("A payout seems to have left the bank twice."), Link.officeLines)
        case .verdictWaits:
            (Message("A campaign or wish has ended, and its verdict waits for a bank statement."), Link.officeVerdicts)
        case .restored: (Message("The data was restored from a backup. Check who is on the staff."), Link.officeRestore)
        case .joinRequested: (Message("A member's friend asks to join."), Link.officeInvitations)
        case .cardAsked: (Message("A new card waits for you to have Stripe make it."), Link.officeCards)
        default: nil
        }
    }
}
