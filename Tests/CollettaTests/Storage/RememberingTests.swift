import Storage
import Testing

@Suite(.serialized) struct RememberingTests {
    private static let schema = Migration(
        "shelves",
        [
            .table("shelves", "id INTEGER NOT NULL PRIMARY KEY, label TEXT"),
            .table("books", "shelf_id INTEGER NOT NULL REFERENCES shelves (id) ON DELETE CASCADE, pages INTEGER"),
        ])

    private static func pages(on shelf: Int) -> SQL {
        "SELECT pages FROM shelves, books WHERE shelves.id = shelf_id AND id = \(shelf) AND label <> 'shut' ORDER BY pages"
    }

    private func withShelves(_ backend: Backend, _ body: (Database, _ other: Database) async throws -> Void)
        async throws
    {
        try await withFolder { folder in
            let location = try backend.location(in: folder)
            let database = try Database(location, migrations: [Self.schema], readers: 1)
            defer { database.close() }
            let other = try Database(location, migrations: [Self.schema], readers: 1, isServer: false)
            defer { other.close() }
            try await body(database, other)
        }
    }

    private static func change(_ kind: Int, shelf: Int, pages: Int, in db: Writing) throws {
        let adding: SQL = "INSERT INTO books SELECT id, \(pages) FROM shelves WHERE id = \(shelf)"
        switch kind {
        case 0:
            try db.execute(
                "INSERT INTO shelves VALUES (\(shelf), 'open') ON CONFLICT (id) DO UPDATE SET label = 'open'")
        case 1, 2: try db.execute(adding)
        case 3: try db.execute("UPDATE books SET pages = pages + 1 WHERE shelf_id = \(shelf)")
        case 4: _ = try db.countChanges("UPDATE shelves SET label = 'shut' WHERE id = \(shelf)")
        case 5: try db.execute("DELETE FROM shelves WHERE id = \(shelf)")
        case 6:
            try db.rehearse {
                try db.execute(adding)
                _ = try db.values(.remembered(Self.pages(on: shelf))) as [Int]
            }
        default:
            try db.execute(adding)
            _ = try db.values(.remembered(Self.pages(on: shelf))) as [Int]
            throw CancellationError()
        }
    }

    @Test(arguments: Backend.all) func `remembered rows are the stored ones, whoever has changed or undone what`(
        backend: Backend
    ) async throws {
        try await withShelves(backend) { database, other in
            var random = SeededGenerator(state: 7)
            var rowsSeen = 0
            for pages in 0..<300 {
                let kind = Int.random(in: 0...7, using: &random)
                let shelf = Int.random(in: 1...2, using: &random)
                let writer = Int.random(in: 0...3, using: &random) == 0 ? other : database
                try? await writer.write { try Self.change(kind, shelf: shelf, pages: pages, in: $0) }
                let (remembered, stored): ([Int], [Int]) = try await database.write { db in
                    try (db.values(.remembered(Self.pages(on: shelf))), db.values(Self.pages(on: shelf)))
                }
                #expect(remembered == stored, "step \(pages) of kind \(kind)")
                rowsSeen += stored.count
            }
            #expect(rowsSeen > 50)
        }
    }

    @Test func `a remembered read is run again only after its table has changed`() async throws {
        try await withShelves(.sqlite) { database, _ in
            @Sendable func draw(after change: SQL) async throws -> Int {
                try await database.write { db in
                    try db.execute(change)
                    return try db.number(.remembered("SELECT random() FROM shelves"))
                }
            }
            let first = try await draw(after: "INSERT INTO shelves VALUES (1, 'open')")
            #expect(try await draw(after: "INSERT INTO books VALUES (1, 80)") == first)
            #expect(try await draw(after: "UPDATE shelves SET label = 'shut'") != first)
        }
    }
}
