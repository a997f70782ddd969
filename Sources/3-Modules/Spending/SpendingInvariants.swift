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
                FROM journal WHERE reason IN ('cardPayment', 'cardRefund')
                """),
        Invariant(
            "What a card has used of its limits differs from its payments",
            stored: "SELECT card_id || ' ' || day, amount FROM card_days",
            with: "SELECT card_id || ' ' || day, held + captured FROM authorizations"),
    ]
}
