import CollettaAPI
import Kernel
import Storage

extension Gift.Method: SQLConvertible {}
extension Gift.State: SQLConvertible {}

private let columns: SQL = """
    id, pot_id, giver_id, method, rail, state, amount, refunded, is_anonymous, created_at, paid_at, position, pledged,
    pledge_id, key_hash, name, email, sender_name, sender_account, message, language
    """

/// Gifts by when they were paid, and the others by when they were made. Spelt as in its index.
let giftOrder: SQL = "COALESCE(position, id)"

extension Reading {
    package func gifts(where condition: SQL) throws -> [GiftRecord] {
        try all("SELECT \(columns) FROM gifts WHERE \(condition)") {
            try GiftRecord(
                id: $0.next(), pot: $0.next(), giver: $0.next(), method: $0.next(), rail: $0.next(), state: $0.next(),
                amount: $0.next(),
                refunded: $0.next(), isAnonymous: $0.next(), createdAt: $0.next(), paidAt: $0.next(),
                position: $0.next(),
                pledged: $0.next(), pledge: $0.next(), keyHash: $0.next(), name: $0.next(), email: $0.next(),
                senderName: $0.next(), senderAccount: $0.next(), message: $0.next(), language: $0.next())
        }
    }

    package func gift(_ id: ID<Gift>) throws -> GiftRecord {
        try gifts(where: "id = \(id)").first.orNotFound()
    }

    /// Oldest first.
    func gifts(to pot: ID<Pot>, after position: ID<Gift>?, limit: Int) throws -> [GiftRecord] {
        try gifts(
            where: "pot_id = \(pot) AND position > \(position?.description ?? "") ORDER BY position LIMIT \(limit)")
    }

    /// Newest first.
    package func pendingPledges(amount: Int? = nil, limit: Int) throws -> [GiftRecord] {
        let ofAmount: SQL = amount.map { "pledged = \($0)" } ?? "pledged IS NOT NULL"
        return try gifts(where: "\(ofAmount) AND state = 'pending' ORDER BY id DESC LIMIT \(limit)")
    }

    package func pendingPledgeAmounts(of pot: ID<Pot>) throws -> Set<Int> {
        Set(try values("SELECT DISTINCT pledged FROM gifts WHERE \(isPending(for: pot)) AND pledged IS NOT NULL"))
    }

    package func hasPendingGift(to pot: ID<Pot>, on rail: String) throws -> Bool {
        try exists("SELECT 1 FROM gifts WHERE \(isPending(for: pot)) AND rail = \(rail)")
    }

    /// A pledge counts only if it was made since that time.
    func hasPendingGift(to pot: ID<Pot>, pledgedSince time: Timestamp) throws -> Bool {
        try exists("SELECT 1 FROM gifts WHERE \(isPending(for: pot)) AND (pledged IS NULL OR created_at >= \(time))")
    }

    /// Spelt as in its index.
    private func isPending(for pot: ID<Pot>) -> SQL { "pot_id = \(pot) AND position IS NULL AND state = 'pending'" }

    func repeatedPayments(of pledge: ID<Gift>) throws -> Int {
        try number(
            "SELECT CAST(SUM(amount) AS BIGINT) FROM gifts WHERE pledge_id = \(pledge) AND state IN ('paid', 'refunded')"
        )
    }

    func largestKeptGift(to pot: ID<Pot>) throws -> Int {
        try number("SELECT MAX(amount - refunded) FROM gifts WHERE pot_id = \(pot) AND position IS NOT NULL")
    }

    package func membersWhoGave(to pot: ID<Pot>, after: ID<Member>?, limit: Int) throws -> [ID<Member>] {
        try values(
            """
            SELECT DISTINCT giver FROM pot_givers JOIN members ON members.id = giver
            WHERE pot_id = \(pot) AND giver > \(after?.description ?? "") AND gifts > 0 ORDER BY giver LIMIT \(limit)
            """)
    }
}

extension Writing {
    /// Stores a new gift, or what can change of a stored one.
    package func save(_ gift: GiftRecord) throws {
        try execute(
            """
            INSERT INTO gifts (\(columns))
            VALUES (\(gift.id), \(gift.pot), \(gift.giver), \(gift.method), \(gift.rail), \(gift.state), \(gift.amount),
                \(gift.refunded), \(gift.isAnonymous), \(gift.createdAt), \(gift.paidAt), \(gift.position),
                \(gift.pledged), \(gift.pledge), \(gift.keyHash), \(gift.name), \(gift.email), \(gift.senderName),
                    \(gift.senderAccount), \(gift.message), \(gift.language))
            ON CONFLICT (id) DO UPDATE SET state = excluded.state, amount = excluded.amount,
                refunded = excluded.refunded, paid_at = excluded.paid_at, position = excluded.position,
                sender_name = excluded.sender_name, sender_account = excluded.sender_account
            """)
    }

    func eraseMessages(ofGiftsBy member: ID<Member>) throws {
        try execute("UPDATE gifts SET message = NULL WHERE giver_id = \(member) AND message IS NOT NULL")
    }

    func eraseMessages(ofGiftsTo pot: ID<Pot>) throws {
        // Each half has an index of its own.
        for half in ["position IS NULL", "position IS NOT NULL"] as [SQL] {
            try execute("UPDATE gifts SET message = NULL WHERE pot_id = \(pot) AND \(half) AND message IS NOT NULL")
        }
    }
}
