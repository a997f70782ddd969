import Foundation
import Kernel
import Ledger

extension Context {
    /// The operator's own money, after fees, losses and gains.
    package func ownMoney() throws -> Int {
        try db.balance(of: .ownMoney).total + db.balance(of: .gains).total - db.balance(of: .fees).total
            - db.balance(of: .losses).total
    }

    package func requireOwnMoney(_ minor: Int) throws {
        let available = try ownMoney()
        guard available >= minor else { throw LedgerRefusal.insufficientFunds(available: money(available)) }
    }
}
