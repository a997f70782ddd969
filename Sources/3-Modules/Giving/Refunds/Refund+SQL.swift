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

    var awaitsClaim: Bool { state == .owed && iban == nil }
}

package let isPayableRefund: SQL = "state = 'owed' AND iban IS NOT NULL"

private let columns: SQL = "id, gift_id, pot_id, amount, state, name, account, iban, created_at, address"

extension Reading {
    package func refunds(where condition: SQL) throws -> [RefundRecord] {
        try all("SELECT \(columns) FROM refunds WHERE \(condition)") {
            try RefundRecord(
                id: $0.next(), gift: $0.next(), pot: $0.next(), amount: $0.next(), state: $0.next(), name: $0.next(),
                account: $0.next(), iban: $0.next(), createdAt: $0.next(), address: $0.next())
        }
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
    /// Stores a new refund, or all that can change of a stored one but its state.
    func save(_ refund: RefundRecord) throws {
        try execute(
            """
            INSERT INTO refunds (\(columns))
            VALUES (\(refund.id), \(refund.gift), \(refund.pot), \(refund.amount), \(refund.state), \(refund.name),
                \(refund.account), \(refund.iban), \(refund.createdAt), \(refund.address))
            ON CONFLICT (id) DO UPDATE SET amount = excluded.amount, name = excluded.name, iban = excluded.iban,
                address = excluded.address
            """)
    }

    package func moveRefund(_ id: ID<Refund>, from old: RefundRecord.State, to new: RefundRecord.State) throws {
        guard try countChanges("UPDATE refunds SET state = \(new) WHERE id = \(id) AND state = \(old)") == 1 else {
            throw Problem(.wrongState, "This refund is no longer owed, or is already on its way.")
        }
    }
}
