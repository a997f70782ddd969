import CollettaAPI
import Formats
import Foundation
import Identity
import Kernel
import Storage

extension ImportPeople: StagedCommand {
    package var clearance: Clearance { .none(because: "It only changes words.") }

    package func prepare(on stage: Stage) async throws -> PlannedImport {
        try await PlannedImport(upload: file, on: stage)
    }

    package func run(_ planned: PlannedImport, in context: WriteContext) throws -> Outcome<PeopleImport> {
        .done(try context.people.take(planned))
    }

    package func finish(_ output: PeopleImport, on stage: Stage) async throws -> PeopleImport {
        try await StorePeople.runAll(on: stage)
        return output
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

    package func prepare(on stage: Stage) async throws -> PlannedImport {
        let file: Data? = try await stage.read { try $0.db.value("SELECT content FROM people_files WHERE id = \(id)") }
        return try await PlannedImport(upload: file.orNotFound(), on: stage)
    }

    package func run(_ planned: PlannedImport, in context: WriteContext) throws -> Outcome<PeopleImport> {
        guard try context.db.countChanges("DELETE FROM people_files WHERE id = \(id)") == 1 else {
            throw Problem.notFound
        }
        return .done(try context.people.take(planned))
    }

    package func finish(_ output: PeopleImport, on stage: Stage) async throws -> PeopleImport {
        try await StorePeople.runAll(on: stage)
        return output
    }
}

/// What a list changes, worked out before the transaction so that the writer stays free.
package struct PlannedImport: Sendable {
    fileprivate let list: PeopleFile
    fileprivate let summary: PeopleImport
    fileprivate let parts: [StorePeople]
    fileprivate let register: RegisterMark
}

extension PlannedImport {
    fileprivate init(upload file: Data, on stage: Stage) async throws {
        let list = try await PeopleFile(upload: file, on: stage)
        try await StorePeople.runAll(on: stage)
        self = try await stage.readLong { try $0.people.planImport(of: list) }
    }
}

/// It changes whenever someone is added to the register or leaves it.
private struct RegisterMark: Equatable, Sendable {
    let count: Int
    let newest: ID<Contact>?

    init(in db: Reading) throws {
        count = try db.number("SELECT COUNT(*) FROM people WHERE standing = 'listed'")
        newest = try db.value("SELECT MAX(id) FROM people WHERE standing = 'listed'")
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

    fileprivate func planImport(of list: PeopleFile) throws -> PlannedImport {
        let steps = try plan(list)
        return try PlannedImport(
            list: list, summary: PeopleImport(steps, of: list), parts: StorePeople.parts(of: steps),
            register: RegisterMark(in: db))
    }
}

extension People where DB == Writing {
    /// Stores the first part, and leaves the rest as jobs, so that all of it follows once this commits.
    fileprivate func take(_ planned: PlannedImport) throws -> PeopleImport {
        // Only an import that has raced another has to do the long work here.
        while try context.runNextStored(StorePeople.self) {}
        let isCurrent = try RegisterMark(in: db) == planned.register
        let current = isCurrent ? planned : try planImport(of: planned.list)

        try current.parts.first?.run(in: context)
        for part in current.parts.dropFirst() { try enqueue(part) }
        return current.summary
    }
}
