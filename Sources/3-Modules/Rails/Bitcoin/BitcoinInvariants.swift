import Foundation
import Ledger
import Storage

extension Invariant {
    /// Stored balances are credits less debits.
    static let ofBitcoin = [
        Invariant(
            "The bitcoin's value differs from the payments and sales",
            stored: "SELECT 'bitcoin', -balance FROM accounts WHERE name IN ('bitcoin', 'gains')",
            with: """
                SELECT 'bitcoin', amount FROM bitcoin_outputs WHERE is_credited = 1
                UNION ALL SELECT 'bitcoin', -amount FROM assignments WHERE kind = 'bitcoin' AND reversed_at IS NULL
                """)
    ]
}
