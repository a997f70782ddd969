import CollettaAPI
import Kernel
import Storage

extension ListNotifications: Query {
    package func dispatch(on stage: Stage) async throws -> Page<Notice> {
        try await stage.events.read(run)
    }

    package func run(in context: ReadContext) throws -> Page<Notice> {
        let window = try window()
        return window.page(try context.notices.list(window.newestFirst(by: "id")), key: \.id)
    }
}

extension CountUnreadNotifications: Query {
    package func dispatch(on stage: Stage) async throws -> UnreadCount {
        try await stage.events.read(run)
    }

    package func run(in context: ReadContext) throws -> UnreadCount {
        let me = try context.member().id
        let unread: SQL = """
            member_id = \(me) AND id > \(try context.db.readMark(of: me)) AND is_read = 0
                AND NOT \(context.notices.isSettled)
            """
        return UnreadCount(
            unread: try context.db.number(
                "SELECT COUNT(*) FROM (SELECT 1 FROM notifications WHERE \(unread) LIMIT 100) AS unread"))
    }
}

extension ReadNotification: Command {
    package var clearance: Clearance { .none(because: "It only changes what the caller is shown or sent.") }

    package func run(in context: WriteContext) throws -> Notice {
        try context.db.execute(
            "UPDATE notifications SET is_read = 1 WHERE member_id = \(try context.member().id) AND id = \(id)")
        return try context.notices.list("AND id = \(id)").first.orNotFound()
    }
}

extension ReadAllNotifications: StagedCommand {
    package var clearance: Clearance { .none(because: "It only changes what the caller is shown or sent.") }

    package func prepare(on stage: Stage) async throws {
        try await stage.events.catchUp()
    }

    package func run(_: Void, in context: WriteContext) throws -> Outcome<Done> {
        try context.db.execute(
            """
            INSERT INTO inboxes (member_id, read_through) VALUES (\(try context.member().id),
                \(context.newID() as ID<Notice>))
            ON CONFLICT (member_id) DO UPDATE SET read_through = excluded.read_through
            """)
        return .done(Done())
    }
}

extension HideNotification: Command {
    package var clearance: Clearance { .none(because: "It only changes what the caller is shown or sent.") }

    package func run(in context: WriteContext) throws -> Done {
        guard
            try context.notices.list("AND id = \(id)").allSatisfy({
                !$0.kind.isWarning || $0.createdAt < context.now.adding(days: -30)
            })
        else {
            throw Problem(.wrongState, "A warning can be hidden only after 30 days.")
        }
        guard
            try context.db.countChanges(
                "DELETE FROM notifications WHERE member_id = \(try context.member().id) AND id = \(id)") == 1
        else {
            throw Problem.notFound
        }
        return Done()
    }
}

extension Notices {
    fileprivate func list(_ rest: SQL) throws -> [Notice] {
        let me = try member().id
        let records = try db.all(
            """
            SELECT id, kind, actor_id, pot_id, amount, is_read = 1 OR id <= \(try db.readMark(of: me)) AS is_read, created_at,
                approval_id, subject_id, \(isSettled) AS is_settled
            FROM notifications WHERE member_id = \(me) \(rest)
            """
        ) { row in
            try NoticeRecord(
                id: row["id"], kind: row["kind"], actor: row["actor_id"], pot: row["pot_id"], minor: row["amount"],
                isRead: row["is_read"],
                createdAt: row["created_at"], approval: row["approval_id"], subject: row["subject_id"],
                isSettled: row["is_settled"])
        }
        return try records.map { try presented($0, to: me, in: language) }
    }
}

extension Reading {
    /// Everything up to this id counts as read, so that marking all is one write.
    fileprivate func readMark(of member: ID<Member>) throws -> String {
        try value("SELECT read_through FROM inboxes WHERE member_id = \(member)") ?? ""
    }
}

extension Writing {
    func deleteNotifications(of member: ID<Member>) throws {
        try execute("DELETE FROM notifications WHERE member_id = \(member)")
        try execute("DELETE FROM inboxes WHERE member_id = \(member)")
        try execute("DELETE FROM delivery_choices WHERE member_id = \(member)")
        try execute("DELETE FROM reminders WHERE member_id = \(member)")
    }
}
