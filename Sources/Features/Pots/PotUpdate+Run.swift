import CollettaAPI
import Storage

extension PostUpdate: Command {
    func run(in context: WriteContext) throws -> PotUpdate {
        let pot = try context.ownPot(id)
        guard pot.removal == nil else { throw Problem.potEnded }
        try context.require(.updatesPerDay, for: pot.id)
        let update = PotUpdate(
            id: context.newID(), text: try Input.requiredParagraphs(text, "text", atMost: 5000), createdAt: context.now)
        try context.db.execute(
            """
            INSERT INTO pot_updates (id, pot_id, created_at, text)
            VALUES (\(update.id), \(pot.id), \(update.createdAt), \(update.text))
            """)
        if context.canSendMail { try SendUpdateToGivers(pot: pot.id, update: update.id).run(in: context) }
        return update
    }
}

extension ListUpdates: Query {
    func run(in context: ReadContext) throws -> Page<PotUpdate> {
        let (pot, window) = try (context.pot(id), window())
        return window.page(try context.db.updates(of: pot.id, window.newestFirst(by: "id")), key: \.id)
    }
}

extension DeleteUpdate: Command {
    func run(in context: WriteContext) throws -> Done {
        let pot = try context.ownPot(id)
        guard try context.db.execute("DELETE FROM pot_updates WHERE id = \(update) AND pot_id = \(pot.id)") == 1 else {
            throw Problem.notFound
        }
        return Done()
    }
}

/// Mails an update to the members who gave, some at a time. Guests find it behind their private link.
struct SendUpdateToGivers: DatabaseJob {
    static let kind = "send-update-to-givers"

    var pot: ID<Pot>
    var update: ID<PotUpdate>
    var after: ID<Member>?

    private static let batch = 25

    func run(in context: WriteContext) throws {
        let record = try context.db.potRecord(pot)
        guard record.removal == nil, let news = try context.db.updates(of: pot, "AND id = \(update)").first else {
            return
        }
        let letter = Letter(
            subject: Message("News from “\(record.title)”"), paragraphs: [Message(verbatim: news.text)],
            link: context.link("/p/\(pot)"))
        let givers = try context.db.membersWhoGave(to: pot, after: after, limit: Self.batch)
        for member in try givers.map(context.member) where member.id != record.owner && !member.isSuspended {
            if member.isEmailVerified || context.installation.isSandbox { try context.send(letter, to: member) }
        }
        if givers.count == Self.batch { try context.enqueue(Self(pot: pot, update: update, after: givers.last)) }
    }
}

extension Reading {
    fileprivate func updates(of pot: ID<Pot>, _ rest: SQL) throws -> [PotUpdate] {
        try all("SELECT id, text, created_at FROM pot_updates WHERE pot_id = \(pot) \(rest)") {
            try PotUpdate(id: $0.next(), text: $0.next(), createdAt: $0.next())
        }
    }
}

extension Writing {
    func deleteUpdates(of pot: ID<Pot>) throws {
        try execute("DELETE FROM pot_updates WHERE pot_id = \(pot)")
    }
}
