import Storage
import Testing

struct TableTests {
    private struct Note: Record, Equatable {
        struct Heading: Equatable {
            var isBold = false
            var words: String?
        }

        var number: Int
        var heading = Heading()
        var author = ""
        var halves = 0

        var wholes: Int {
            get { halves / 2 }
            set { halves = newValue * 2 }
        }

        static let table = Table<Self>(
            "notes", blank: Note(number: 0),
            [
                .key("number", \.number),
                .changing("words", \.heading.words),
                .changing("is_bold", \.heading.isBold),
                .fixed("author", \.author),
                .changing("wholes", \.wholes),
                .derived("twice") { $0.number * 2 },
            ])
    }

    private static let columns =
        "number INTEGER PRIMARY KEY, words TEXT, is_bold INTEGER, author TEXT, wholes INTEGER, twice INTEGER"

    private func read(on backend: Backend, after fill: @escaping @Sendable (Writing) throws -> Void) async throws
        -> [Note]
    {
        var read: [Note] = []
        try await withFolder { folder in
            let notes = Migration("notes", [.table("notes", Self.columns)])
            let database = try Database(backend.location(in: folder), migrations: [notes], readers: 1)
            defer { database.close() }
            try await database.write(fill)
            read = try await database.read { try $0.records(where: "twice = 14") }
        }
        return read
    }

    @Test(arguments: Backend.all)
    func `nested and computed fields come back, and a fixed one keeps its first value`(backend: Backend) async throws {
        let heading = Note.Heading(isBold: true, words: "Longer than a string holds in itself")
        let notes = try await read(on: backend) { db in
            try db.save(Note(number: 7, author: "first"))
            try db.save(Note(number: 7, heading: heading, author: "second", halves: 10))
        }
        #expect(notes == [Note(number: 7, heading: heading, author: "first", halves: 10)])
    }

    @Test(arguments: Backend.all) func `a missing value is refused`(backend: Backend) async throws {
        let error = await #expect(throws: StorageError.self) {
            try await read(on: backend) { try $0.execute("INSERT INTO notes (number, twice) VALUES (7, 14)") }
        }
        #expect(error?.description.contains("is_bold") == true)
    }
}
