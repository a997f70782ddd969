import Foundation
import Kernel
import Ledger

extension OwnMoney {
    /// What the club can spend.
    package func available() throws -> Int { try db.funds(of: .ownMoney).available }

    package func require(_ minor: Int) throws {
        let available = try self.available()
        guard available >= minor else { throw LedgerRefusal.insufficientFunds(available: money(available)) }
    }
}
