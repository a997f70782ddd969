import CollettaAPI
import Identity
import Kernel
import Storage

extension PostUpdate: Command {
    package var clearance: Clearance { .none(because: "It only changes words.") }

    package func run(in context: WriteContext) throws -> PotUpdate {
        try context.pots.post(text, pictures: pictures, on: context.pots.own(id), thanker: nil)
    }
}

extension ThankGivers: Command {
    package var clearance: Clearance { .none(because: "It only changes words.") }

    package func run(in context: WriteContext) throws -> PotUpdate {
        try context.pots.post(
            text, pictures: pictures, on: context.pots.ownOrReceived(id), thanker: context.member().person)
    }
}

extension ListUpdates: Query {
    package func run(in context: ReadContext) throws -> Page<PotUpdate> {
        try context.pots.requireVisible(id)
        let window = try window()
        return window.page(try context.db.updates(of: id, window.newestFirst(by: "id")), key: \.id)
    }
}

extension DeleteUpdate: Command {
    package var clearance: Clearance { .none(because: "It only changes words.") }

    package func run(in context: WriteContext) throws -> Done {
        let pot = try context.pots.ownOrReceived(id)
        let found = try context.db.updates(of: pot.id, "AND id = \(update)").first.orNotFound()
        guard try found.thanker?.id == context.actor.id || context.pots.manages(pot) else { throw Problem.notTheOwner }
        try context.pots.deleteUpdates(where: "id = \(update)")
        return Done()
    }
}

extension Reading {
    package func updates(of pot: ID<Pot>, _ rest: SQL) throws -> [PotUpdate] {
        try updates(where: "pot_id = \(pot) \(rest)")
    }

    func updates(where condition: SQL) throws -> [PotUpdate] {
        try all("SELECT id, text, created_at, pictures, thanker_id, is_markdown FROM pot_updates WHERE \(condition)") {
            row in
            try PotUpdate(
                id: row["id"], text: row["text"], createdAt: row["created_at"],
                pictures: (row["pictures"] as PictureList).ids,
                thanker: (row["thanker_id"] as ID<Member>?).flatMap(person),
                isPlainText: row["is_markdown"] ? nil : true)
        }
    }
}

extension Pots where DB == Writing {
    fileprivate func post(_ text: String, pictures ids: [ID<Picture>]?, on pot: PotRecord, thanker: Person?) throws
        -> PotUpdate
    {
        guard pot.removal == nil else { throw Problem.potEnded }
        try quotas.require(.updatesPerDay, for: pot.id)
        let shown = try Input.pictures(ids ?? [])
        let update = PotUpdate(
            id: newID(), text: try Input.requiredParagraphs(text, "text", atMost: 5000), createdAt: now,
            pictures: shown, thanker: thanker)
        try pictures.replace([], with: shown, of: pot.id, "pictures")
        try db.execute(
            """
            INSERT INTO pot_updates (id, pot_id, created_at, text, pictures, thanker_id, is_markdown)
            VALUES (\(update.id), \(pot.id), \(now), \(update.text), \(PictureList(ids: shown)), \(thanker?.id), 1)
            """)
        try publish(UpdatePosted(pot: pot.id, update: update.id))
        return update
    }

    func deleteUpdates(where condition: SQL) throws {
        let lists: [PictureList] = try db.values("SELECT pictures FROM pot_updates WHERE \(condition)")
        try pictures.replace(lists.flatMap(\.ids), with: [], of: nil, "pictures")
        try db.execute("DELETE FROM pot_updates WHERE \(condition)")
    }
}
