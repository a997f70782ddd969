import CollettaAPI
import Formats
import Foundation
import Identity
import Kernel
import Storage

extension ImportPeople: StagedCommand {
    package var clearance: Clearance { .none(because: "It only changes words.") }

    package func prepare(on stage: Stage) async throws -> PeopleFile { try await PeopleFile(upload: file, on: stage) }

    package func run(_ list: PeopleFile, in context: WriteContext) throws -> Outcome<PeopleImport> {
        .done(try context.people.take(list))
    }
}

extension PreviewPeopleImport: StagedCommand {
    private static let shownRows = 200

    package var clearance: Clearance { .none(because: "It only stores a file.") }

    package func prepare(on stage: Stage) async throws -> PeopleImport {
        let list = try await PeopleFile(upload: file, on: stage)
        return try await stage.readLong { context in
            let steps = try context.people.plan(list)
            var preview = PeopleImport(steps, of: list)
            let ordered = [ImportedContact.Effect.updated, .added, .unchanged].flatMap { effect in
                steps.filter { $0.effect == effect }
            }
            preview.rows = ordered.prefix(Self.shownRows).map {
                ImportedContact(row: $0.row, effect: $0.effect, details: $0.person.details, former: $0.overwritten)
            }
            return preview
        }
    }

    package func run(_ prepared: PeopleImport, in context: WriteContext) throws -> Outcome<PeopleImport> {
        var preview = prepared
        preview.id = context.newID()
        try context.db.execute(
            "INSERT INTO people_files (id, expires_at, content) VALUES (\(preview.id), \(context.now.adding(days: 1)), \(file))"
        )
        return .done(preview)
    }
}

extension ConfirmPeopleImport: StagedCommand {
    package var clearance: Clearance { .none(because: "It only changes words.") }

    package func prepare(on stage: Stage) async throws -> PeopleFile {
        let file: Data? = try await stage.read { try $0.db.value("SELECT content FROM people_files WHERE id = \(id)") }
        return try await PeopleFile(upload: file.orNotFound(), on: stage)
    }

    package func run(_ list: PeopleFile, in context: WriteContext) throws -> Outcome<PeopleImport> {
        guard try context.db.countChanges("DELETE FROM people_files WHERE id = \(id)") == 1 else {
            throw Problem.notFound
        }
        return .done(try context.people.take(list))
    }
}

extension PeopleFile {
    fileprivate init(upload file: Data, on stage: Stage) async throws {
        guard file.count <= ImportPeople.maximumFileBytes else {
            throw Problem.tooLarge(limitBytes: ImportPeople.maximumFileBytes, field: "file")
        }
        self = try await stage.compute { try PeopleFile(reading: file) }
    }
}

extension PeopleImport {
    fileprivate init(_ steps: [ImportPlan.Step], of list: PeopleFile) {
        self.init(
            added: steps.count { $0.effect == .added }, updated: steps.count { $0.effect == .updated },
            unchanged: steps.count { $0.effect == .unchanged }, ignoredColumns: list.ignoredColumns, rows: [])
    }
}

extension People {
    fileprivate func plan(_ list: PeopleFile) throws -> [ImportPlan.Step] {
        let pairs: [(person: ID<Contact>, account: String)] = try db.all(
            "SELECT person_id, account FROM person_accounts"
        ) {
            row in try (row["person_id"], row["account"])
        }
        let accounts = Dictionary(grouping: pairs, by: \.person).mapValues { $0.map(\.account) }
        let register = try db.people(where: "1 = 1 ORDER BY id").map {
            ImportPlan.Entry($0, accounts: accounts[$0.id] ?? [])
        }
        return try ImportPlan(list.rows, register: register, homeCountry: organisations.homeCountry(), in: language)
            .steps
    }
}

extension People where DB == Writing {
    fileprivate func take(_ list: PeopleFile) throws -> PeopleImport {
        let steps = try plan(list)
        for step in steps where step.effect != .unchanged {
            var person = step.person
            if step.effect == .added { person.id = newID() }
            try storeAndLink(&person)
            if let account = step.account { try db.add(account: account, to: person.id) }
        }
        return PeopleImport(steps, of: list)
    }
}
