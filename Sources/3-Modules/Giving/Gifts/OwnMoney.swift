import Foundation
import Kernel
import Ledger

extension OwnMoney {
    /// The operator's own money, after fees, losses and gains.
    package func available() throws -> Int {
        try db.balance(of: .ownMoney).total + db.balance(of: .gains).total - db.balance(of: .fees).total
            - db.balance(of: .losses).total
    }

    package func require(_ minor: Int) throws {
        let available = try self.available()
        guard available >= minor else { throw LedgerRefusal.insufficientFunds(available: money(available)) }
    }
}
