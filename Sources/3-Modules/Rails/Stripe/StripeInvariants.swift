import Foundation
import Ledger
import Storage

extension Invariant {
    /// Stored balances are credits less debits.
    static let ofStripe = [
        Invariant(
            "The balance at Stripe differs from what it reported and paid out",
            stored: "SELECT name, -balance FROM accounts WHERE name = 'stripe'",
            with: """
                SELECT 'stripe', amount FROM provider_movements WHERE kind NOT IN ('payout', 'failedPayout')
                UNION ALL SELECT 'stripe', CASE WHEN line.amount < 0 THEN assignments.amount ELSE -assignments.amount END
                FROM assignments JOIN bank_lines AS line ON line.id = line_id WHERE kind = 'stripe' AND reversed_at IS NULL
                """)
    ]
}
