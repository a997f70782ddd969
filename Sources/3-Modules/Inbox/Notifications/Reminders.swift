import CollettaAPI
import Identity
import Kernel
import Languages
import Storage

/// What is sent because of the date alone.
private enum Reminder: String, SQLConvertible {
    case weekly, birthday
}

extension Reminders where DB == Writing {
    /// Starts a member's weekly reminders, unless they are running.
    func remindWeekly(_ member: ID<Member>) throws {
        try db.execute(
            """
            INSERT INTO reminders (member_id, kind, due_at) VALUES (\(member), \(Reminder.weekly),
                \(now.adding(days: 7)))
            ON CONFLICT (member_id, kind) DO UPDATE SET due_at = COALESCE(reminders.due_at, excluded.due_at)
            """)
    }

    /// Friends are told a week before a birthday, or at once if it is nearer than that.
    func remindFriends(of member: ID<Member>, birthday: Day?, from firstDay: Day? = nil) throws {
        let due = birthday?.nextAnniversary(from: firstDay ?? today).adding(days: -7).start(in: zone).adding(
            seconds: 9 * 3600)
        try db.execute(
            """
            INSERT INTO reminders (member_id, kind, due_at) VALUES (\(member), \(Reminder.birthday), \(due))
            ON CONFLICT (member_id, kind) DO UPDATE SET due_at = excluded.due_at
            """)
    }

    /// Returns how many it dealt with.
    func sendDue(limit: Int) throws -> Int {
        let due: [(member: ID<Member>, kind: Reminder)] = try db.all(
            "SELECT member_id, kind FROM reminders WHERE due_at <= \(now) ORDER BY due_at LIMIT \(limit)"
        ) { row in try (row["member_id"], row["kind"]) }
        for reminder in due {
            try enqueue(SendReminder(member: reminder.member, isBirthday: reminder.kind == .birthday))
            try db.execute(
                "UPDATE reminders SET due_at = NULL WHERE member_id = \(reminder.member) AND kind = \(reminder.kind)")
        }
        return due.count
    }
}

extension [Part] {
    static let reminders: [Part] = [
        .reaction(to: ClockWentBack.self) { _, context in
            let now = context.now
            let inAWeek = now.adding(days: 7)
            try context.db.execute(
                "UPDATE reminders SET due_at = \(inAWeek) WHERE kind = 'weekly' AND due_at > \(inAWeek)")
            // Each birthday's job finds its next date, and tells of it only if it is near and untold.
            try context.db.execute("UPDATE reminders SET sent_at = NULL WHERE sent_at > \(now)")
            try context.db.execute("UPDATE reminders SET due_at = \(now) WHERE kind = 'birthday' AND due_at > \(now)")
        }
    ]
}

struct SendReminder: DatabaseJob {
    static let kind = "send-reminder"

    var member: ID<Member>
    var isBirthday: Bool
    /// How many friends have been told, or of how many pots.
    var told = 0

    private static let batch = 50

    func run(in context: WriteContext) throws {
        try isBirthday ? announceBirthday(in: context) : sumUpTheWeek(in: context)
    }

    private func sumUpTheWeek(in context: WriteContext) throws {
        let open: [(id: ID<Pot>, title: String, raised: Int)] = try context.db.all(
            """
            SELECT id, title, raised FROM pots WHERE owner_id = \(member) AND state = 'open'
            ORDER BY id DESC LIMIT \(Self.batch) OFFSET \(told)
            """
        ) { row in try (row["id"], row["title"], row["raised"]) }
        // Each has its line in the inbox, but only the first is sent on, with the others in its mail.
        let language = Language.named(try context.members.find(member).language) ?? .english
        let others = open.dropFirst().map {
            language(Message("“\($0.title)” has raised \(context.money($0.raised)) so far."))
        }
        for pot in open {
            try context.notices.notify(
                member, of: .weeklyReminder, pot: pot.id, minor: pot.raised,
                detail: others.joined(separator: "\n").nonEmpty, isQuiet: pot.id != open.first?.id)
        }
        if !open.isEmpty { try context.reminders.remindWeekly(member) }
        if open.count == Self.batch {
            try context.enqueue(Self(member: member, isBirthday: false, told: told + Self.batch))
        }
    }

    private func announceBirthday(in context: WriteContext) throws {
        guard let birthday = try context.members.find(member).birthday else { return }
        if told == 0 {
            let isNear = birthday.nextAnniversary(from: context.today) <= context.today.adding(days: 7)
            try context.reminders.remindFriends(of: member, birthday: birthday, from: context.today.adding(days: 8))
            // Changing the date back and forth must not tell everyone again.
            let isNews: SQL = "sent_at IS NULL OR sent_at < \(context.now.adding(days: -300))"
            guard isNear,
                try context.db.countChanges(
                    "UPDATE reminders SET sent_at = \(context.now) WHERE member_id = \(member) AND kind = 'birthday' AND (\(isNews))"
                ) == 1
            else { return }
        }
        let friends = try context.db.friends(of: member).sorted().dropFirst(told)
        for friend in friends.prefix(Self.batch) { try context.notices.notify(friend, of: .birthday, by: member) }
        if friends.count > Self.batch {
            try context.enqueue(Self(member: member, isBirthday: true, told: told + Self.batch))
        }
    }
}
