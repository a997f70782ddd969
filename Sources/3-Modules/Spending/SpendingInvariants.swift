import Foundation
import Ledger
import Storage

extension Invariant {
    /// Stored balances are credits less debits.
    static let ofSpending = [
        Invariant(
            "A card payment's hold is not what it holds",
            stored: "SELECT subject, amount FROM holds WHERE state = 'pending' AND reason = 'cardPayment'",
            with:
                "SELECT payment.id, held FROM authorizations AS payment JOIN cards ON cards.id = card_id WHERE funding <> 'linked'"
        ),
        Invariant(
            "A card payment differs from its entries",
            stored:
                "SELECT payment.id, captured - refunded FROM authorizations AS payment JOIN cards ON cards.id = card_id WHERE funding <> 'linked'",
            with: """
                SELECT subject, CASE WHEN credit LIKE 'issuer:%' OR credit = 'playMoney' THEN amount ELSE -amount END
                FROM journal AS entry WHERE reason IN ('cardPayment', 'cardRefund')
                    AND NOT EXISTS (SELECT 1 FROM journal WHERE reverses = entry.id)
                """),
        Invariant(
            "What a card has used of its limits differs from its payments",
            stored: "SELECT card_id || ' ' || day, amount FROM card_days",
            with: "SELECT card_id || ' ' || day, held + captured FROM authorizations"),
        Invariant(
            "What a group or an organisation has used of its shared limits differs from its payments",
            stored: "SELECT scope_id || ' ' || day, amount FROM shared_days",
            with: """
                SELECT organisation_id || ' ' || day, held + captured FROM authorizations WHERE organisation_id IS NOT NULL
                UNION ALL
                SELECT budget_group_id || ' ' || day, held + captured FROM authorizations WHERE budget_group_id IS NOT NULL
                """),
        Invariant(
            "What is paid out for a claim is not what was accepted",
            stored: """
                SELECT claims.id, claims.amount FROM claims JOIN payouts ON payouts.id = payout_id
                WHERE stage = 'accepted' AND state IN ('requested', 'batched', 'paid')
                """,
            with: """
                SELECT claim_id, amount FROM payouts
                WHERE claim_id IN (SELECT id FROM claims) AND state IN ('requested', 'batched', 'paid')
                """),
    ]
}
