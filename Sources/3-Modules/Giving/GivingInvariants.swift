import Foundation
import Ledger
import Storage

extension Invariant {
    /// Stored balances are credits less debits.
    static let ofGiving = [
        Invariant(
            "A pot's total differs from its gifts", stored: "SELECT id, raised FROM pots",
            with: "SELECT pot_id, amount - refunded FROM gifts WHERE position IS NOT NULL"),
        Invariant(
            "A pot's money is not what it raised less what it spent",
            stored: "SELECT name, balance FROM accounts WHERE kind = 'pot'",
            with: """
                SELECT 'pot:' || id, raised FROM pots
                UNION ALL SELECT 'pot:' || pot_id, -amount FROM spendings
                UNION ALL SELECT debit, -amount FROM journal WHERE reason = 'wish' AND debit LIKE 'pot:%'
                UNION ALL SELECT credit, amount FROM journal WHERE reason = 'wish' AND credit LIKE 'pot:%'
                """),
        Invariant(
            "A pot that has given its money back still holds some",
            exceptions: """
                SELECT pots.id, balance - held, 0 FROM pots JOIN accounts ON name = 'pot:' || pots.id
                WHERE balance > held AND is_refunding = 0
                    AND (removal IS NOT NULL OR state = 'unfulfilled' OR (state = 'closed' AND all_or_nothing = 1)
                        OR (pots.kind = 'wish' AND state = 'fulfilled' AND is_secret = 0))
                """),
        Invariant(
            "What a member has given differs from their gifts", stored: "SELECT member_id, given FROM karma",
            with: "SELECT giver_id, amount - refunded FROM gifts WHERE position IS NOT NULL AND giver_id IS NOT NULL"),
        Invariant(
            "What a member has received differs from their pots", stored: "SELECT member_id, received FROM karma",
            with:
                "SELECT COALESCE(surprise_for, owner_id), raised FROM pots WHERE is_secret = 0 AND organisation_id IS NULL"
        ),
        Invariant(
            "What a member has given openly differs from their gifts",
            stored: "SELECT member_id, given_openly FROM karma",
            with: """
                SELECT giver_id, amount - refunded FROM gifts JOIN pots ON pots.id = pot_id
                WHERE position IS NOT NULL AND giver_id IS NOT NULL AND is_anonymous = 0 AND visibility = 'public' AND is_secret = 0
                """),
        Invariant(
            "What a member has received openly differs from their pots",
            stored: "SELECT member_id, received_openly FROM karma",
            with: """
                SELECT COALESCE(surprise_for, owner_id), raised FROM pots
                WHERE visibility = 'public' AND is_secret = 0 AND organisation_id IS NULL
                """),
        Invariant(
            "The refunds owed differ from their list",
            stored: "SELECT name, balance FROM accounts WHERE name = 'refundsOwed'",
            with: "SELECT 'refundsOwed', amount FROM refunds WHERE state IN ('owed', 'sending')"),
    ]
}
