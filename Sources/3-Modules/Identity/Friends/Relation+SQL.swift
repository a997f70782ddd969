import CollettaAPI
import Storage

extension Relation: SQLConvertible {}

/// A row says how its member stands to the other: `requested`, `friend` (always both ways) or `blocked`.
extension Reading {
    package func storedRelation(of member: ID<Member>, to other: ID<Member>) throws -> Relation? {
        try value("SELECT relation FROM relations WHERE member_id = \(member) AND other_id = \(other)")
    }

    package func relation(of member: ID<Member>, to other: ID<Member>) throws -> Relation {
        try storedRelation(of: member, to: other)
            ?? (storedRelation(of: other, to: member) == .requested ? .asking : .stranger)
    }

    package func people(related relation: Relation, to member: ID<Member>, _ rest: SQL) throws -> [Person] {
        let condition: SQL =
            relation == .asking
            ? """
            other_id = \(member) AND members.id = member_id AND relation = 'requested' AND NOT EXISTS (
                SELECT 1 FROM relations AS own WHERE own.member_id = \(member) AND own.other_id = members.id)
            """
            : "member_id = \(member) AND members.id = other_id AND relation = \(relation)"
        return try all(
            "SELECT \(Person.columns) FROM relations CROSS JOIN members WHERE \(condition) \(rest)", Person.init)
    }

    package func friends(of member: ID<Member>) throws -> [ID<Member>] {
        try values("SELECT other_id FROM relations WHERE member_id = \(member) AND relation = 'friend'")
    }
}

extension Writing {
    func setRelation(of member: ID<Member>, to other: ID<Member>, _ relation: Relation) throws {
        try execute(
            """
            INSERT INTO relations (member_id, other_id, relation, is_hidden)
            VALUES (\(member), \(other), \(relation), 0)
            ON CONFLICT (member_id, other_id) DO UPDATE SET relation = excluded.relation, is_hidden = 0
            """)
    }

    package func setHidden(_ isHidden: Bool, friend: ID<Member>, for member: ID<Member>) throws -> Bool {
        try countChanges(
            "UPDATE relations SET is_hidden = \(isHidden) WHERE member_id = \(member) AND other_id = \(friend) AND relation = 'friend'"
        ) == 1
    }

    func deleteRelations(of member: ID<Member>) throws {
        try execute("DELETE FROM relations WHERE member_id = \(member) OR other_id = \(member)")
    }
}
