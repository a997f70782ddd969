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
                UNION ALL SELECT 'pot:' || pot_id, -amount FROM spendings
                UNION ALL SELECT debit, -amount FROM journal WHERE reason = 'wish' AND debit LIKE 'pot:%'
                UNION ALL SELECT credit, amount FROM journal WHERE reason = 'wish' AND credit LIKE 'pot:%'
                """),
        Invariant(
            fault: "A pot that has given its money back still holds some",
            exceptions: """
                SELECT pots.id, balance - held, 0 FROM pots JOIN accounts ON name = 'pot:' || pots.id
                WHERE balance > held AND is_refunding = 0
                    AND (removal IS NOT NULL OR state = 'unfulfilled' OR (state = 'closed' AND all_or_nothing = 1)
                        OR (pots.kind = 'wish' AND state = 'fulfilled' AND is_secret = 0))
                """),
        comparing(
            "What a member has given differs from their gifts", stored: "SELECT member_id, given FROM karma",
            with: "SELECT giver_id, amount - refunded FROM gifts WHERE position IS NOT NULL AND giver_id IS NOT NULL"),
        comparing(
            "What a member has received differs from their pots", stored: "SELECT member_id, received FROM karma",
            with:
                "SELECT COALESCE(surprise_for, owner_id), raised FROM pots WHERE is_secret = 0 AND organisation_id IS NULL"
        ),
        comparing(
            "A card payment's hold is not what it holds",
            stored: "SELECT subject, amount FROM holds WHERE state = 'pending' AND reason = 'cardPayment'",
            with:
                "SELECT payment.id, held FROM authorizations AS payment JOIN cards ON cards.id = card_id WHERE funding <> 'linked'"
        ),
        comparing(
            "A card payment differs from its entries",
            stored:
                "SELECT payment.id, captured - refunded FROM authorizations AS payment JOIN cards ON cards.id = card_id WHERE funding <> 'linked'",
            with: """
                SELECT subject, CASE WHEN debit LIKE 'wallet:%' OR debit LIKE 'pot:%' THEN amount ELSE -amount END
                FROM journal WHERE reason IN ('cardPayment', 'cardRefund')
                """),
        comparing(
            "What a card has used of its limits differs from its payments",
            stored: "SELECT card_id || ' ' || day, amount FROM card_days",
            with: "SELECT card_id || ' ' || day, held + captured FROM authorizations"),
        comparing(
            "The refunds owed differ from their list",
            stored: "SELECT name, balance FROM accounts WHERE name = 'refundsOwed'",
            with: "SELECT 'refundsOwed', amount FROM refunds WHERE state IN ('owed', 'sending')"),
        comparing(
            "A payout's hold is not its amount",
            stored:
                "SELECT subject, amount FROM holds WHERE state = 'pending' AND reason IN ('payout', 'refundPayment')",
            with: "SELECT id, amount FROM payouts WHERE state IN ('requested', 'batched')"),
        comparing(
            "A payout differs from its bank lines",
            stored: "SELECT id, amount - returned FROM payouts WHERE state IN ('paid', 'returned')",
            with: """
                SELECT target_id, CASE WHEN line.amount < 0 THEN assignments.amount ELSE -assignments.amount END
                FROM assignments JOIN bank_lines AS line ON line.id = line_id WHERE kind = 'payout' AND reversed_at IS NULL
                """),
        comparing(
            "The balance at Stripe differs from what it reported and paid out",
            stored: "SELECT name, -balance FROM accounts WHERE name = 'stripe'",
            with: """
                SELECT 'stripe', amount FROM provider_movements WHERE kind NOT IN ('payout', 'failedPayout')
                UNION ALL SELECT 'stripe', CASE WHEN line.amount < 0 THEN assignments.amount ELSE -assignments.amount END
                FROM assignments JOIN bank_lines AS line ON line.id = line_id WHERE kind = 'stripe' AND reversed_at IS NULL
                """),
        comparing(
            "The bitcoin's value differs from the payments and sales",
            stored: "SELECT 'bitcoin', -balance FROM accounts WHERE name IN ('bitcoin', 'gains')",
            with: """
                SELECT 'bitcoin', amount FROM bitcoin_outputs WHERE is_credited = 1
                UNION ALL SELECT 'bitcoin', -amount FROM assignments WHERE kind = 'bitcoin' AND reversed_at IS NULL
                """),
        comparing(
            "The bank account differs from the statements",
            stored: "SELECT name, -balance FROM accounts WHERE name = 'bank'",
            with: """
                SELECT 'bank', opening_balance FROM installation
                UNION ALL SELECT 'bank', amount FROM bank_lines WHERE state IN ('unmatched', 'assigned') AND asset = 'bank'
                """),
        comparing(
            "A day's net differs from its bank lines", stored: "SELECT day, net FROM bank_days",
            with: "SELECT day, amount FROM bank_lines WHERE state IN ('unmatched', 'assigned') AND asset = 'bank'"),
        comparing(
            "The bank account's entries are not on the days of its lines", stored: "SELECT day, net FROM bank_days",
            with: """
                SELECT day, amount FROM journal WHERE debit = 'bank' AND reason <> 'openingBalance'
                UNION ALL SELECT day, -amount FROM journal WHERE credit = 'bank' AND reason <> 'openingBalance'
                """),
        comparing(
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
