import Banking
import CollettaAPI
import Giving
import Identity
import Kernel
import Storage

/// An event that other software may learn of. It holds ids and an amount; all words are read when it is shown.
struct OutsideEventRecord: Sendable {
    var number: Int
    var id: ID<WebhookEvent>
    var at: Timestamp
    var kind: EventKind
    var subject: String
    var pot: ID<Pot>?
    var minor: Int?
}

extension EventKind: SQLConvertible {}

extension OutsideEventRecord: Record {
    static let table = Table<Self>(
        "outside_events",
        blank: OutsideEventRecord(number: 0, id: .blank, at: .blank, kind: .test, subject: ""),
        [
            .key("number", \.number),
            .fixed("id", \.id),
            .fixed("at", \.at),
            .fixed("kind", \.kind),
            .fixed("subject_id", \.subject),
            .fixed("pot_id", \.pot),
            .fixed("amount", \.minor),
        ])
}

/// What the site tells other software. Several of the staff share it, so it holds nothing that only one of them may see.
struct OutsideEvents<DB: Reading>: Owner {
    let context: Context<DB>

    func presented(_ event: OutsideEventRecord) throws -> WebhookEvent {
        var data = WebhookEvent.Subject(id: event.subject, amount: event.minor.map(money))
        if event.kind == .memberJoined { data.member = try db.person(ID(event.subject)) }
        if let pot = event.pot, try isTold(of: pot) {
            let guest = context.asGuest()
            let shown = try guest.pots.presented(pot)
            data.pot = shown
            switch event.kind {
            case .giftPaid, .giftRefunded, .giftAmended:
                data.gift = try guest.gifts.presented(db.gift(ID(event.subject)), pot: guest.pots.label(of: pot))
            case .updatePosted: data.update = try db.updates(of: pot, "AND id = \(event.subject)").first
            default: break
            }
        }
        return WebhookEvent(id: event.id, type: event.kind, timestamp: event.at, data: data)
    }

    /// What anyone finds in a list, and the club's own campaigns that anyone with the address can open.
    func isTold(of pot: ID<Pot>) throws -> Bool {
        let isClubs: SQL = "pots.organisation_id = \(ID<Organisation>.club) AND \(Viewer.guest.sees(.direct))"
        return try db.exists(
            .remembered("SELECT 1 FROM pots WHERE id = \(pot) AND (\(Viewer.guest.sees(.listed)) OR (\(isClubs)))"))
    }
}

extension OutsideEvents where DB == Writing {
    /// Stores it and queues it for its webhooks, unless it is about a private pot.
    func tell(_ kind: EventKind, about subject: ID<some Any>, pot: ID<Pot>? = nil, minor: Int? = nil) throws {
        if let pot, try !isTold(of: pot) { return }
        try announce(kind, about: subject, pot: pot, minor: minor)
    }

    func announce(_ kind: EventKind, about subject: ID<some Any>, pot: ID<Pot>?, minor: Int? = nil) throws {
        let event = try store(kind, about: subject, pot: pot, minor: minor)
        for webhook in try webhooks.all() where webhook.kinds.contains(kind) {
            try deliveries.queue(event, for: webhook.id)
        }
    }

    func store(_ kind: EventKind, about subject: ID<some Any>, pot: ID<Pot>? = nil, minor: Int? = nil) throws
        -> OutsideEventRecord
    {
        let number = try db.number("SELECT MAX(number) FROM outside_events") + 1
        let event = OutsideEventRecord(
            number: number, id: newID(), at: now, kind: kind, subject: subject.description, pot: pot, minor: minor)
        try OutsideEventRecord.table.insert(event, in: db)
        return event
    }
}

extension Sweep {
    /// The last listed event before the 30 days stays, so that a reader who is up to date keeps a cursor that works.
    /// So does all from the first that still waits for a webhook.
    static let outsideEvents = Sweep { context, limit in
        let db = context.db
        let oldest = try db.number("SELECT MIN(number) FROM outside_events")
        let waiting: Int? = try db.value(
            "SELECT event_number FROM webhook_deliveries WHERE due_at IS NOT NULL ORDER BY event_number LIMIT 1")
        let kept = try db.number(
            """
            SELECT MAX(number) FROM outside_events
            WHERE number <= \(min(oldest + limit, waiting ?? .max)) AND at < \(context.now.adding(days: -30))
            AND kind <> \(EventKind.test)
            """)
        try db.execute(
            "DELETE FROM webhook_deliveries WHERE webhook_id IN (SELECT id FROM webhooks) AND event_number < \(kept)")
        return try db.countChanges("DELETE FROM outside_events WHERE number < \(kept)")
    }
}
