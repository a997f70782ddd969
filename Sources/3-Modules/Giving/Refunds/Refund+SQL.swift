import CollettaAPI
import Kernel
import Storage

/// Money that goes back to a card or a bank account. A refund into a wallet needs no record but the journal's.
package struct RefundRecord: Sendable {
    package enum State: String, SQLConvertible {
        case owed
        /// In a batch of payouts, or on its way to the card's provider. It is still owed.
        case sending
        case paid, cancelled
    }

    package var id: ID<Refund>
    package var gift: ID<Gift>?
    package var pot: ID<Pot>?
    package var amount: Int
    package var state: State = .owed
    package var name: String?
    /// Where the money came from, as the bank spelt it.
    package var account: String?
    /// Where it can be sent.
    package var iban: String?
    package var createdAt: Timestamp
    package var address: PostalAddress?
    /// For an account that a member has named without a settled second factor.
    package var waitsUntil: Timestamp?

    package init(
        id: ID<Refund>, gift: ID<Gift>? = nil, pot: ID<Pot>? = nil, amount: Int, state: State = .owed,
        name: String? = nil, account: String? = nil, iban: String? = nil, createdAt: Timestamp,
        address: PostalAddress? = nil
    ) {
        self.id = id
        self.gift = gift
        self.pot = pot
        self.amount = amount
        self.state = state
        self.name = name
        self.account = account
        self.iban = iban
        self.createdAt = createdAt
        self.address = address
    }

    package func isWaiting(at now: Timestamp) -> Bool { state == .owed && waitsUntil.map { now < $0 } == true }

    var awaitsClaim: Bool { state == .owed && iban == nil }
}

package let isPayableRefund: SQL = "state = 'owed' AND iban IS NOT NULL"

extension RefundRecord: Record {
    package static let table = Table<Self>(
        "refunds",
        blank: RefundRecord(id: .blank, amount: 0, createdAt: .blank),
        [
            .key("id", \.id),
            .fixed("gift_id", \.gift),
            .fixed("pot_id", \.pot),
            .changing("amount", \.amount),
            // Only `moveRefund` changes it.
            .fixed("state", \.state),
            .changing("name", \.name),
            .fixed("account", \.account),
            .changing("iban", \.iban),
            .fixed("created_at", \.createdAt),
            .changing("address", \.address),
            .changing("waits_until", \.waitsUntil),
        ])
}

extension Reading {
    package func refunds(where condition: SQL) throws -> [RefundRecord] {
        try records(where: condition)
    }

    package func refund(_ id: ID<Refund>) throws -> RefundRecord {
        try refunds(where: "id = \(id)").first.orNotFound()
    }

    /// With those of further payments to the same pledge.
    func unpaidRefunds(ofGift id: ID<Gift>) throws -> [RefundRecord] {
        try refunds(
            where: """
                gift_id IN (SELECT \(id) UNION ALL SELECT id FROM gifts WHERE pledge_id = \(id))
                AND state IN ('owed', 'sending') ORDER BY id
                """)
    }
}

extension Writing {
    package func moveRefund(_ id: ID<Refund>, from old: RefundRecord.State, to new: RefundRecord.State) throws {
        guard try countChanges("UPDATE refunds SET state = \(new) WHERE id = \(id) AND state = \(old)") == 1 else {
            throw Problem(.wrongState, "This refund is no longer owed, or is already on its way.")
        }
    }
}
