/// A named change of the schema. It mentions no type of the app, and never changes once it is released.
package struct Migration: Sendable {
    /// Columns are `INTEGER` (64 bits), `TEXT` or `BLOB`, on both databases.
    package enum Step: Sendable {
        case table(String, String)
        /// A table of small rows that SQLite stores in the order of its primary key.
        case keyedTable(String, String)
        /// A table whose rows get a rising `id`, and which the database refuses to update or delete from.
        case log(String, String)
        case sql(String)
    }

    package let name: String
    let steps: [Step]

    package init(_ name: String, _ steps: [Step]) {
        self.name = name
        self.steps = steps
    }
}

extension Connection {
    /// Applies the missing migrations, all or none.
    func migrate(_ migrations: [Migration], mayCreate: Bool) throws {
        try beginWriting()
        do {
            try run(script: "CREATE TABLE IF NOT EXISTS migrations (name TEXT NOT NULL PRIMARY KEY)")
            let db = Writing(self)
            let applied = Set<String>(try db.values("SELECT name FROM migrations"))
            guard mayCreate || !applied.isEmpty else { throw StorageError("This database holds no Colletta data.") }
            if let unknown = applied.subtracting(migrations.map(\.name)).min() {
                throw StorageError(
                    "This data was written by a newer Colletta (it has \"\(unknown)\"). It was not changed.")
            }
            for migration in migrations where !applied.contains(migration.name) {
                for step in migration.steps { try run(script: script(for: step)) }
                try db.execute("INSERT INTO migrations (name) VALUES (\(migration.name))")
            }
            try commit()
        } catch {
            try? run("ROLLBACK")
            throw error
        }
    }
}
