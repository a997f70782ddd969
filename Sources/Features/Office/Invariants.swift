import Ledger
import Storage

extension Invariant {
    /// That the ledger agrees with the gifts, refunds and bank lines behind it. Stored balances are credits less debits.
    static let ofFeatures = [
        comparing(
            "A pot's total differs from its gifts", stored: "SELECT id, raised FROM pots",
            with: "SELECT pot_id, amount - refunded FROM gifts WHERE position IS NOT NULL"),
        comparing(
            "A pot's money is not what it raised less what it spent",
            stored: "SELECT name, balance FROM accounts WHERE kind = 'pot'",
            with: """
                SELECT 'pot:' || id, raised FROM pots
                UNION ALL SELECT debit, -journal.amount FROM assignments JOIN journal ON journal.id = entry_number
                WHERE kind = 'pot' AND reason = 'withdrawal' AND reversed_at IS NULL
                UNION ALL SELECT debit, -amount FROM journal WHERE reason = 'wish' AND debit LIKE 'pot:%'
                UNION ALL SELECT credit, amount FROM journal WHERE reason = 'wish' AND credit LIKE 'pot:%'
                """),
        Invariant(
            fault: "A pot that has given its money back still holds some",
            exceptions: """
                SELECT pots.id, balance, 0 FROM pots JOIN accounts ON name = 'pot:' || pots.id
                WHERE balance > 0 AND is_refunding = 0
                    AND (removal IS NOT NULL OR state = 'unfulfilled' OR (state = 'closed' AND all_or_nothing = 1)
                        OR (pots.kind = 'wish' AND state = 'fulfilled' AND is_secret = 0))
                """),
        comparing(
            "What a member has given differs from their gifts", stored: "SELECT member_id, given FROM karma",
            with: "SELECT giver_id, amount - refunded FROM gifts WHERE position IS NOT NULL AND giver_id IS NOT NULL"),
        comparing(
            "What a member has received differs from their pots", stored: "SELECT member_id, received FROM karma",
            with: "SELECT COALESCE(surprise_for, owner_id), raised FROM pots WHERE is_secret = 0"),
        comparing(
            "The refunds owed differ from their list",
            stored: "SELECT name, balance FROM accounts WHERE name = 'refundsOwed'",
            with: "SELECT 'refundsOwed', amount FROM refunds WHERE state = 'owed'"),
        comparing(
            "The bank account differs from the statements",
            stored: "SELECT name, -balance FROM accounts WHERE name = 'bank'",
            with: """
                SELECT 'bank', opening_balance FROM installation
                UNION ALL SELECT 'bank', amount FROM bank_lines WHERE state IN ('unmatched', 'assigned')
                """),
        comparing(
            "The unmatched money differs from the waiting lines",
            stored: "SELECT name, balance FROM accounts WHERE name = 'unmatched'",
            with: """
                SELECT 'unmatched', CASE WHEN amount > 0 THEN unassigned ELSE -unassigned END FROM bank_lines
                WHERE state = 'unmatched'
                """),
        comparing(
            "A bank line differs from its assignments",
            stored: "SELECT id, ABS(amount) - unassigned FROM bank_lines WHERE state IN ('unmatched', 'assigned')",
            with: "SELECT line_id, amount FROM assignments WHERE reversed_at IS NULL"),
    ]

    /// Both queries select a name and an amount. Their sums by name must be equal.
    private static func comparing(_ fault: String, stored: SQL, with expected: SQL) -> Invariant {
        Invariant(
            fault: fault,
            exceptions: """
                WITH stored_rows (subject, figure) AS (\(stored)), expected_rows (subject, figure) AS (\(expected))
                SELECT subject, SUM(stored), SUM(expected) FROM (
                    SELECT subject, figure AS stored, 0 AS expected FROM stored_rows
                    UNION ALL SELECT subject, 0, figure FROM expected_rows) AS figures
                GROUP BY subject
                """)
    }
}
