import CollettaAPI
import Kernel
import Storage

extension AddBookmark: Command {
    package var clearance: Clearance { .none(because: "It only changes what the caller is shown or sent.") }

    package func run(in context: WriteContext) throws -> Done {
        let member = try context.member()
        let pot = try context.pots.visible(id)
        try context.db.execute(
            """
            INSERT INTO bookmarks (member_id, pot_id, id) VALUES (\(member.id), \(pot.id),
                \(context.newID() as ID<Self>))
            ON CONFLICT DO NOTHING
            """)
        return Done()
    }
}

extension RemoveBookmark: Command {
    package var clearance: Clearance { .none(because: "It only changes what the caller is shown or sent.") }

    package func run(in context: WriteContext) throws -> Done {
        try context.db.execute("DELETE FROM bookmarks WHERE member_id = \(try context.member().id) AND pot_id = \(id)")
        return Done()
    }
}

extension ListBookmarks: Query {
    package func run(in context: ReadContext) throws -> Page<Pot> {
        let member = try context.member()
        let window = try window()
        let (pots, keys) = try context.pots.list(
            .direct, from: "bookmarks CROSS JOIN pots", key: "bookmarks.id",
            where:
                "bookmarks.member_id = \(member.id) AND pots.id = bookmarks.pot_id \(window.newestFirst(by: "bookmarks.id"))"
        )
        return window.page(pots, keyAt: { String(sqlValue: keys[$1]) ?? "" })
    }
}

extension Writing {
    func deleteBookmarks(by member: ID<Member>) throws {
        try execute("DELETE FROM bookmarks WHERE member_id = \(member)")
    }

    func deleteBookmarks(of pot: ID<Pot>) throws {
        try execute("DELETE FROM bookmarks WHERE pot_id = \(pot)")
    }
}
