import CollettaAPI
import Storage

/// Money that the operator owes to someone without a wallet. A refund into a wallet needs no record but the journal's.
struct RefundRecord: Sendable {
    enum State: String, SQLConvertible {
        case owed, paid, cancelled
    }

    var id: ID<Refund>
    var gift: ID<Gift>?
    var pot: ID<Pot>?
    var amount: Int
    var state: State = .owed
    var name: String?
    var account: String?
    var createdAt: Timestamp
}

extension Reading {
    func refunds(where condition: SQL) throws -> [RefundRecord] {
        try all("SELECT id, gift_id, pot_id, amount, state, name, account, created_at FROM refunds WHERE \(condition)")
        {
            try RefundRecord(
                id: $0.next(), gift: $0.next(), pot: $0.next(), amount: $0.next(), state: $0.next(), name: $0.next(),
                account: $0.next(), createdAt: $0.next())
        }
    }

    func refund(_ id: ID<Refund>) throws -> RefundRecord {
        try refunds(where: "id = \(id)").first.orNotFound()
    }

    /// With those of further payments to the same pledge.
    func owedRefunds(ofGift id: ID<Gift>) throws -> Int {
        try number(
            """
            SELECT CAST(SUM(amount) AS BIGINT) FROM refunds
            WHERE state = 'owed' AND gift_id IN (SELECT \(id) UNION ALL SELECT id FROM gifts WHERE pledge_id = \(id))
            """)
    }
}

extension Writing {
    func insert(_ refund: RefundRecord) throws {
        try execute(
            """
            INSERT INTO refunds (id, gift_id, pot_id, amount, state, name, account, created_at)
            VALUES (\(refund.id), \(refund.gift), \(refund.pot), \(refund.amount), \(refund.state), \(refund.name),
                \(refund.account), \(refund.createdAt))
            """)
    }

    func moveRefund(_ id: ID<Refund>, from old: RefundRecord.State, to new: RefundRecord.State) throws {
        guard try execute("UPDATE refunds SET state = \(new) WHERE id = \(id) AND state = \(old)") == 1 else {
            throw Problem(.wrongState, "This refund is no longer owed.")
        }
    }
}
