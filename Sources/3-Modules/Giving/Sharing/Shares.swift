import Addresses
import CollettaAPI
import Cryptography
import Kernel
import Storage

/// A link's secret is stored as it is, since its owner is shown it again. It opens only what the database holds anyway.
extension Shares {
    func link(to subject: ID<some Any>) throws -> String? {
        let secret: String? = try db.value("SELECT secret FROM shares WHERE subject_id = \(subject)")
        return secret.map { link(.shared(key: $0)) }
    }

    func subject(of key: String) throws -> String? {
        try db.value("SELECT subject_id FROM shares WHERE secret = \(key)")
    }

    /// Of a link that the member has opened, to the pot itself if there is one.
    func heldKey(to pot: ID<Pot>) throws -> String? {
        guard let member = actor.id else { return nil }
        return try db.value(
            """
            SELECT secret FROM shares JOIN share_holders AS held ON held.subject_id = shares.subject_id
            WHERE member_id = \(member) AND shares.subject_id IN (
                SELECT list_id FROM wish_list_items WHERE pot_id = \(pot) UNION ALL SELECT id FROM pots WHERE id = \(pot))
            ORDER BY shares.subject_id = \(pot) DESC LIMIT 1
            """)
    }

    /// The key, if it is that of a link to this pot or to a list that holds it.
    func key(_ key: String?, ifItOpens pot: ID<Pot>) throws -> String? {
        guard let key, let subject = try subject(of: key) else { return nil }
        let isOnList = try db.exists("SELECT 1 FROM wish_list_items WHERE list_id = \(subject) AND pot_id = \(pot)")
        return subject == pot.description || isOnList ? key : nil
    }
}

extension Shares where DB == Writing {
    /// Letters and digits alone, since chat apps cut a link at a final dash. That leaves 95 random bits.
    private func newSecret() -> String {
        String(environment.randomness.token().filter { $0.isLetter || $0.isNumber }.prefix(16))
    }

    /// Does nothing if it has one.
    func issue(for subject: ID<some Any>) throws {
        try db.execute(
            "INSERT INTO shares (subject_id, secret) VALUES (\(subject), \(newSecret())) ON CONFLICT (subject_id) DO NOTHING"
        )
    }

    /// Those who have opened it lose their access too.
    func void(of subject: ID<some Any>) throws {
        try db.execute("DELETE FROM shares WHERE subject_id = \(subject)")
        try db.execute("DELETE FROM share_holders WHERE subject_id = \(subject)")
    }

    func admit(_ member: ID<Member>, to subject: String) throws {
        try db.execute(
            "INSERT INTO share_holders (subject_id, member_id) VALUES (\(subject), \(member)) ON CONFLICT DO NOTHING")
    }

    func dismiss(_ member: ID<Member>, from subject: ID<some Any>) throws {
        try db.execute("DELETE FROM share_holders WHERE subject_id = \(subject) AND member_id = \(member)")
    }

    func forget(_ member: ID<Member>) throws {
        try db.execute("DELETE FROM share_holders WHERE member_id = \(member)")
    }

    /// After a restore, since any of them may have been voided since the backup.
    func renewAll() throws {
        try db.execute("DELETE FROM shares")
        try db.execute("DELETE FROM share_holders")
        try IssueShareLinks().run(in: context)
    }
}

/// Gives a link to each pot and list that needs one and has none, some at a time.
struct IssueShareLinks: DatabaseJob {
    static let kind = "issue-share-links"

    var afterPot: ID<Pot>?
    var afterList: ID<WishList>?

    private static let batch = 200

    func run(in context: WriteContext) throws {
        let pots: [PotRecord] = try context.db.records(
            where: "id > \(afterPot?.description ?? "") ORDER BY id LIMIT \(Self.batch)")
        let lists: [WishListRecord] = try context.db.records(
            where: "id > \(afterList?.description ?? "") ORDER BY id LIMIT \(Self.batch)")
        for pot in pots where pot.needsShareLink { try context.shares.issue(for: pot.id) }
        for list in lists { try context.wishLists.share(list) }

        guard max(pots.count, lists.count) == Self.batch else { return }
        try context.enqueue(Self(afterPot: pots.last?.id ?? afterPot, afterList: lists.last?.id ?? afterList))
    }
}
