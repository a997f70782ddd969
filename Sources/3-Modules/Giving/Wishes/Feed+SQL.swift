import CollettaAPI
import Kernel
import Storage

/// A wish is noted for each of its owner's friends when it is made, so that reading a feed follows one index.
/// Who may see it is still decided when it is read.
extension Writing {
    func addToFriendsFeeds(_ wish: ID<Pot>, of owner: ID<Member>) throws {
        try execute(
            """
            INSERT INTO feed_items (member_id, pot_id, owner_id, is_hidden)
            SELECT other_id, \(wish), \(owner), 0 FROM relations WHERE member_id = \(owner) AND relation = 'friend'
            ON CONFLICT DO NOTHING
            """)
    }

    /// A new friend's latest 100.
    func addToFeed(of member: ID<Member>, wishesOf friend: ID<Member>) throws {
        try execute(
            """
            INSERT INTO feed_items (member_id, pot_id, owner_id, is_hidden)
            SELECT \(member), id, owner_id, 0 FROM pots WHERE owner_id = \(friend) AND kind <> 'campaign'
                AND removal IS NULL
            ORDER BY id DESC LIMIT 100
            ON CONFLICT DO NOTHING
            """)
    }

    func removeFromFeed(of member: ID<Member>, wishesOf friend: ID<Member>? = nil) throws {
        try execute("DELETE FROM feed_items WHERE member_id = \(member) \(friend.sql { "AND owner_id = \($0)" })")
    }

    func setHidden(_ isHidden: Bool, wish: ID<Pot>, for member: ID<Member>) throws {
        try execute("UPDATE feed_items SET is_hidden = \(isHidden) WHERE member_id = \(member) AND pot_id = \(wish)")
    }
}

extension Wishes {
    func feed(hidden: Bool, _ rest: SQL) throws -> [Pot] {
        let me = try member().id
        let ofShownFriend: SQL = """
            AND EXISTS (SELECT 1 FROM relations WHERE member_id = \(me) AND other_id = feed_items.owner_id
                AND is_hidden = 0)
            """
        return try pots.list(
            .listed, from: "feed_items CROSS JOIN pots",
            where: """
                feed_items.member_id = \(me) AND pots.id = feed_items.pot_id AND feed_items.is_hidden = \(hidden)
                \(hidden ? "" : ofShownFriend) \(rest)
                """
        ).map(\.pot)
    }
}
