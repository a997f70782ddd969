import CollettaAPI
import Foundation
import Kernel

/// It raises a question, has lines in doubt, or has failed.
package struct StatementWaits: Event {
    package static let kind = "statement.waits"

    package var statement: ID<StatementImport>
}

package struct PayoutLeftTwice: Event {
    package static let kind = "statement.paid-twice"

    package var statement: ID<StatementImport>
}

package struct PayoutPaid: Event {
    package static let kind = "payout.paid"

    package var payout: ID<Payout>
    package var minor: Int
    /// Its requester, or the owners of its organisation.
    package var payers: [ID<Member>]
}

/// Rejected, or returned by the bank.
package struct PayoutFailed: Event {
    package static let kind = "payout.failed"

    package var payout: ID<Payout>
    package var minor: Int
    package var payers: [ID<Member>]
}

/// For a claim's payout, once none of its money is with the payee: it was cancelled or rejected, or all of it came back.
package struct PayoutStopped: Event {
    package static let kind = "payout.stopped"

    package var payout: ID<Payout>
}

/// For a claim's payout, which did not come back after all.
package struct PayoutReturnUndone: Event {
    package static let kind = "payout.return-undone"

    package var payout: ID<Payout>
}

/// It goes to a new account, and no settled second factor approved it.
package struct PayoutWaits: Event {
    package static let kind = "payout.waits"

    package var payout: ID<Payout>
    package var minor: Int
    package var payers: [ID<Member>]
}

package struct BankAccountChanged: Event {
    package static let kind = "bank-account.changed"

    package var organisation: ID<Organisation>?
    package var owners: [ID<Member>]
    /// Whether they had none before.
    package var isFirst: Bool?
}

/// Money that was filed for a person in the register was undone, or has another day.
package struct AssignmentAmended: Event {
    package static let kind = "assignment.amended"

    package var assignment: ID<Assignment>
}

/// Money out was filed for a person in the register.
package struct PersonPaidBack: Event {
    package static let kind = "assignment.paid-back"

    package var assignment: ID<Assignment>
}
