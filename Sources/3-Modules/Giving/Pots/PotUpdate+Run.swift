import CollettaAPI
import Kernel
import Storage

extension PostUpdate: Command {
    package var clearance: Clearance { .none(because: "It only changes words.") }

    package func run(in context: WriteContext) throws -> PotUpdate {
        let pot = try context.pots.own(id)
        guard pot.removal == nil else { throw Problem.potEnded }
        try context.quotas.require(.updatesPerDay, for: pot.id)
        let update = PotUpdate(
            id: context.newID(), text: try Input.requiredParagraphs(text, "text", atMost: 5000), createdAt: context.now)
        try context.db.execute(
            """
            INSERT INTO pot_updates (id, pot_id, created_at, text)
            VALUES (\(update.id), \(pot.id), \(update.createdAt), \(update.text))
            """)
        try context.publish(UpdatePosted(pot: pot.id, update: update.id))
        return update
    }
}

extension ListUpdates: Query {
    package func run(in context: ReadContext) throws -> Page<PotUpdate> {
        let pot = try context.pots.visible(id)
        let window = try window()
        return window.page(try context.db.updates(of: pot.id, window.newestFirst(by: "id")), key: \.id)
    }
}

extension DeleteUpdate: Command {
    package var clearance: Clearance { .none(because: "It only changes words.") }

    package func run(in context: WriteContext) throws -> Done {
        let pot = try context.pots.own(id)
        guard try context.db.countChanges("DELETE FROM pot_updates WHERE id = \(update) AND pot_id = \(pot.id)") == 1
        else {
            throw Problem.notFound
        }
        return Done()
    }
}

extension Reading {
    package func updates(of pot: ID<Pot>, _ rest: SQL) throws -> [PotUpdate] {
        try all("SELECT id, text, created_at FROM pot_updates WHERE pot_id = \(pot) \(rest)") { row in
            try PotUpdate(id: row["id"], text: row["text"], createdAt: row["created_at"])
        }
    }
}

extension Writing {
    func deleteUpdates(of pot: ID<Pot>) throws {
        try execute("DELETE FROM pot_updates WHERE pot_id = \(pot)")
    }
}
