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
                    return try db.first("SELECT number, words, bytes FROM notes") { row in
                        try (row["number"], row["words"], row["bytes"])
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

    @Test(arguments: Backend.all) func `a broken constraint fails its own command, wherever in it`(backend: Backend)
        async throws
    {
        try await withNotes(backend) { database, _ in
            try await database.write {
                try $0.execute("CREATE UNIQUE INDEX once ON notes (number)")
                try $0.execute("INSERT INTO notes (number) VALUES (-1)")
            }
            let length = 40
            let acknowledged = await withTaskGroup(of: [Int]?.self) { group in
                for command in 0..<2 * length {
                    group.addTask {
                        let numbers = (0..<length).map { 2 * $0 + 1 == command ? -1 : command * length + $0 }
                        do {
                            try await database.write { db in
                                for number in numbers {
                                    try db.execute("INSERT INTO notes (number) VALUES (\(number))")
                                }
                            }
                            return numbers
                        } catch {
                            #expect("\(error)".lowercased().contains("unique"))
                            return nil
                        }
                    }
                }
                return await group.reduce(into: [Int]()) { $0 += $1 ?? [] }
            }
            let stored: [Int] = try await database.read { try $0.values("SELECT number FROM notes ORDER BY number") }
            #expect(acknowledged.count == length * length)
            #expect(stored == [-1] + acknowledged.sorted())
        }
    }

    @Test(arguments: Backend.all) func `a rehearsal leaves nothing, and throws its own failure`(backend: Backend)
        async throws
    {
        try await withNotes(backend) { database, _ in
            try await database.write { db in
                func add(_ number: Int) throws { try db.execute("INSERT INTO notes (number) VALUES (\(number))") }
                try db.execute("CREATE UNIQUE INDEX once ON notes (number)")
                try add(1)
                try db.rehearse { try add(2) }
                #expect(throws: StorageError.self) { try db.rehearse { try add(1) } }
                try add(3)
            }
            let stored: [Int] = try await database.read { try $0.values("SELECT number FROM notes ORDER BY number") }
            #expect(stored == [1, 3])
        }
    }

    @Test(arguments: Backend.all.filter { $0 != .sqlite }) func `a connection that ends amid a command is replaced`(
        backend: Backend
    ) async throws {
        try await withNotes(backend) { database, _ in
            @Sendable func add(_ number: Int, ending: Int) async throws {
                try await database.write { db in
                    try db.execute("SELECT pg_terminate_backend(pg_backend_pid()) WHERE \(ending) = 1")
                    try db.execute("INSERT INTO notes (number) VALUES (\(number))")
                }
            }
            try await add(1, ending: 0)
            let failure = await #expect(throws: StorageError.self) { try await add(2, ending: 1) }
            #expect(failure?.isTransient == true)
            try await add(3, ending: 0)
            let stored: [Int] = try await database.read { try $0.values("SELECT number FROM notes ORDER BY number") }
            #expect(stored == [1, 3])
        }
    }

    @Test(arguments: Backend.all) func `a change that fails late takes nothing from its batch`(backend: Backend)
        async throws
    {
        try await withNotes(backend) { database, _ in
            let acknowledged = await withTaskGroup(of: Int?.self) { group in
                for number in 0..<90 {
                    group.addTask {
                        try? await database.write { db in
                            try db.execute("INSERT INTO notes (number) VALUES (\(number))")
                            if number % 3 == 1 { try db.execute("INSERT INTO migrations (name) VALUES ('notes')") }
                            if number % 3 == 2 { throw CancellationError() }
                            return number
                        }
                    }
                }
                return await group.reduce(into: Set<Int>()) { if let number = $1 { $0.insert(number) } }
            }
            let stored: [Int] = try await database.read { try $0.values("SELECT number FROM notes ORDER BY number") }
            #expect(stored == Array(stride(from: 0, to: 90, by: 3)))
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
                        try await (index % 2 == 0 ? first : second).write { db in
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
