import CollettaAPI
import Identity
import Kernel
import Storage

/// A wish is noted for each of its owner's friends when it is made, so that reading a feed follows one index.
/// Who may see it is still decided when it is read.
extension Writing {
    /// A surprise also reaches the friends of those that it is for, unless a stranger has made it.
    func addToFriendsFeeds(_ wish: PotRecord) throws {
        let befriended = try wish.recipients.filter { try storedRelation(of: $0, to: wish.owner) == .friend }
        for member in befriended + [wish.owner] {
            try execute(
                """
                INSERT INTO feed_items (member_id, pot_id, owner_id, is_hidden)
                SELECT other_id, \(wish.id), \(member), 0 FROM relations
                WHERE member_id = \(member) AND relation = 'friend' AND other_id <> \(wish.owner)
                ON CONFLICT DO NOTHING
                """)
        }
    }

    /// A new friend's latest 100 wishes, and as many of the surprises that their friends have made for them.
    func addToFeed(of member: ID<Member>, wishesOf friend: ID<Member>) throws {
        let isSurpriseByFriend: SQL = """
            (surprise_for = \(friend) OR partner_id = \(friend)) AND owner_id <> \(member)
                AND EXISTS (SELECT 1 FROM relations
                    WHERE member_id = \(friend) AND other_id = pots.owner_id AND relation = 'friend')
            """
        for condition in ["owner_id = \(friend) AND kind <> 'campaign'", isSurpriseByFriend] {
            try execute(
                """
                INSERT INTO feed_items (member_id, pot_id, owner_id, is_hidden)
                SELECT \(member), id, \(friend), 0 FROM pots WHERE \(condition) AND removal IS NULL
                ORDER BY id DESC LIMIT 100
                ON CONFLICT DO NOTHING
                """)
        }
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
        ).pots
    }
}
