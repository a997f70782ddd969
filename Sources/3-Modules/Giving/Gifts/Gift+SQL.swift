import CollettaAPI
import Kernel
import Storage

extension Gift.Method: SQLConvertible {}
extension Gift.State: SQLConvertible {}

/// Gifts by when they were paid, and the others by when they were made. Spelt as in its index.
let giftOrder: SQL = "COALESCE(position, id)"

extension GiftRecord: Record {
    package static let table = Table<Self>(
        "gifts",
        blank: GiftRecord(id: .blank, pot: .blank, method: .wallet, amount: 0, createdAt: .blank),
        [
            .key("id", \.id),
            .fixed("pot_id", \.pot),
            .fixed("giver_id", \.giver),
            .fixed("method", \.method),
            .fixed("rail", \.rail),
            .changing("state", \.state),
            .changing("amount", \.amount),
            .changing("refunded", \.refunded),
            .fixed("is_anonymous", \.isAnonymous),
            .fixed("created_at", \.createdAt),
            .changing("paid_at", \.paidAt),
            .changing("position", \.position),
            .fixed("pledged", \.pledged),
            .fixed("pledge_id", \.pledge),
            .fixed("key_hash", \.keyHash),
            .fixed("name", \.name),
            .fixed("email", \.email),
            .changing("sender_name", \.senderName),
            .changing("sender_account", \.senderAccount),
            .fixed("message", \.message),
            .fixed("language", \.language),
            .fixed("share_key", \.shareKey),
            .fixed("seen_title", \.seenTitle),
            .fixed("is_standing_order", \.isStandingOrder),
            .fixed("gets_updates", \.getsUpdates),
            .fixed("is_adopted", \.isAdopted),
        ])
}

extension Reading {
    package func gifts(where condition: SQL) throws -> [GiftRecord] {
        try records(where: condition)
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
    /// For a guest who asks to be forgotten. The account stays, since a refund may have to go back to it.
    package func eraseGuest(of gift: GiftRecord) throws {
        try execute(
            """
            UPDATE gifts SET name = NULL, email = NULL, sender_name = NULL, message = NULL, gets_updates = 0
            WHERE id IN (\(gift.id), \(gift.order)) AND giver_id IS NULL
            """)
    }

    /// Only where a name is shown already.
    package func renameGuest(of gift: ID<Gift>, to name: String) throws {
        try execute("UPDATE gifts SET name = \(name) WHERE id = \(gift) AND name IS NOT NULL AND is_anonymous = 0")
    }

    func eraseMessages(ofGiftsBy member: ID<Member>) throws {
        try execute("UPDATE gifts SET message = NULL WHERE giver_id = \(member) AND message IS NOT NULL")
    }

    func eraseMessages(ofGiftsTo pot: ID<Pot>) throws {
        // Each half has an index of its own.
        for half in ["position IS NULL", "position IS NOT NULL"] as [SQL] {
            try execute(
                """
                UPDATE gifts SET message = NULL, seen_title = NULL
                WHERE pot_id = \(pot) AND \(half) AND (message IS NOT NULL OR seen_title IS NOT NULL)
                """)
        }
    }
}
