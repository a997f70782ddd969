import Foundation
import Ledger
import Storage

extension Invariant {
    /// Stored balances are credits less debits.
    static let ofBanking = [
        Invariant(
            "A payout's hold is not its amount",
            stored:
                "SELECT subject, amount FROM holds WHERE state = 'pending' AND reason IN ('payout', 'refundPayment')",
            with: "SELECT id, amount FROM payouts WHERE state IN ('requested', 'batched')"),
        Invariant(
            "A payout differs from its bank lines",
            stored: "SELECT id, amount - returned FROM payouts WHERE state IN ('paid', 'returned')",
            with: """
                SELECT target_id, CASE WHEN line.amount < 0 THEN assignments.amount ELSE -assignments.amount END
                FROM assignments JOIN bank_lines AS line ON line.id = line_id WHERE kind = 'payout' AND reversed_at IS NULL
                """),
        Invariant(
            "A bank account differs from its statements",
            stored: "SELECT name, -balance FROM accounts WHERE kind = 'bank'",
            with: """
                SELECT CASE WHEN id = 'first' THEN 'bank' ELSE 'bank:' || id END, opening_balance FROM bank_accounts
                UNION ALL SELECT asset, amount FROM bank_lines WHERE \(isBookedLine) AND \(isOnBankAccount)
                """),
        Invariant(
            "A bank account's entries are not on the days of its lines",
            stored: "SELECT account || ' ' || day, -net FROM account_days WHERE account LIKE 'bank%'",
            with: "SELECT asset || ' ' || day, amount FROM bank_lines WHERE \(isBookedLine) AND \(isOnBankAccount)"),
        Invariant(
            "The money in transit differs from the moves that have one side",
            stored: "SELECT name, balance FROM accounts WHERE name = 'transit'",
            with: """
                SELECT 'transit', CASE WHEN line.amount > 0 THEN assignments.amount ELSE -assignments.amount END
                FROM assignments JOIN bank_lines AS line ON line.id = line_id
                WHERE kind = 'account' AND paired_line_id IS NULL AND reversed_at IS NULL
                """),
        Invariant(
            "A batch's sums differ from its payouts",
            stored: """
                SELECT id || ' total', total FROM payout_batches
                UNION ALL SELECT id || ' outstanding', outstanding FROM payout_batches
                UNION ALL SELECT id || ' expected', expected FROM payout_batches
                """,
            with: """
                SELECT batch_id || ' total', amount FROM payouts WHERE batch_id IS NOT NULL
                UNION ALL SELECT batch_id || ' outstanding', amount FROM payouts WHERE state = 'batched'
                UNION ALL SELECT batch_id || ' expected', amount FROM payouts WHERE state = 'batched' AND stopped_on IS NULL
                """),
        Invariant(
            "The unmatched money differs from the waiting lines",
            stored: "SELECT name, balance FROM accounts WHERE name = 'unmatched'",
            with: """
                SELECT 'unmatched', CASE WHEN amount > 0 THEN unassigned ELSE -unassigned END FROM bank_lines
                WHERE state = 'unmatched'
                """),
        Invariant(
            "A bank line differs from its assignments",
            stored: "SELECT id, ABS(amount) - unassigned FROM bank_lines WHERE state IN ('unmatched', 'assigned')",
            with: "SELECT line_id, amount FROM assignments WHERE reversed_at IS NULL"),
    ]
}
