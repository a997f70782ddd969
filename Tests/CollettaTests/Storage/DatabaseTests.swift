import Foundation
import Storage
import Testing

@Suite(.serialized) struct DatabaseTests {
    private static let notes = Migration("notes", [.table("notes", "number INTEGER, words TEXT, bytes BLOB")])

    private func withNotes(_ backend: Backend, _ body: (Database, Database.Location) async throws -> Void) async throws
    {
        try await withFolder { folder in
            let location = try backend.location(in: folder)
            let database = try Database(location, migrations: [Self.notes], readers: 2)
            defer { database.close() }
            try await body(database, location)
        }
    }

    @Test(arguments: Backend.all) func `values come back as they went in, and never become SQL`(backend: Backend)
        async throws
    {
        try await withNotes(backend) { database, _ in
            let rows: [(Int?, String?, Data?)] = [
                (nil, nil, nil), (.max, "'); DROP TABLE notes; -- ? $1 Žluťoučký 🚣", Data([0, 255, 0])),
                (.min, "", Data()),
            ]
            for row in rows {
                let read: (Int?, String?, Data?)? = try await database.write { db in
                    try db.execute("DELETE FROM notes")
                    try db.execute("INSERT INTO notes VALUES (\(row.0), \(row.1), \(row.2))")
                    return try db.first("SELECT number, words, bytes FROM notes") {
                        try ($0.next(), $0.next(), $0.next())
                    }
                }
                #expect(try #require(read) == row)
            }
        }
    }

    @Test(arguments: Backend.all) func `a failing command takes nothing from the others in its batch`(backend: Backend)
        async throws
    {
        try await withNotes(backend) { database, _ in
            let acknowledged = await withTaskGroup(of: Int?.self) { group in
                for number in 0..<300 {
                    group.addTask {
                        try? await database.write { db in
                            try db.execute("INSERT INTO notes (number) VALUES (\(number))")
                            if number % 3 == 1 { throw CancellationError() }
                            if number % 3 == 2 { try db.execute("INSERT INTO missing_table VALUES (1)") }
                            return number
                        }
                    }
                }
                return await group.reduce(into: Set<Int>()) { if let number = $1 { $0.insert(number) } }
            }
            let stored: [Int] = try await database.read { try $0.values("SELECT number FROM notes ORDER BY number") }
            #expect(stored == Array(stride(from: 0, to: 300, by: 3)))
            #expect(acknowledged == Set(stored))
        }
    }

    @Test(arguments: Backend.all) func `two processes' writers take turns`(backend: Backend) async throws {
        try await withNotes(backend) { first, location in
            let second = try Database(location, migrations: [Self.notes], readers: 1)
            defer { second.close() }
            try await withThrowingDiscardingTaskGroup { group in
                for index in 0..<100 {
                    group.addTask {
                        _ = try await (index % 2 == 0 ? first : second).write { db in
                            try db.execute(
                                "INSERT INTO notes (number) VALUES (\(try db.number("SELECT MAX(number) FROM notes") + 1))"
                            )
                        }
                    }
                }
            }
            let stored: [Int] = try await first.read { try $0.values("SELECT number FROM notes ORDER BY number") }
            #expect(stored == Array(1...100))
        }
    }

    @Test(arguments: Backend.all) func `a migration that fails leaves no trace, and unknown ones are refused`(
        backend: Backend
    ) async throws {
        try await withNotes(backend) { _, location in
            let half = Migration.Step.table("more", "number INTEGER")
            #expect(throws: StorageError.self) {
                try Database(
                    location, migrations: [Self.notes, Migration("more", [half, .sql("NONSENSE")])], readers: 1)
            }
            try Database(location, migrations: [Self.notes, Migration("more", [half])], readers: 1).close()
            let refusal = #expect(throws: StorageError.self) {
                try Database(location, migrations: [Self.notes], readers: 1)
            }
            #expect(refusal?.description.contains("newer Colletta") == true)
        }
    }
}
