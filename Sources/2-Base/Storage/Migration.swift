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
        /// What SQL cannot say, such as the day of a time in a zone. It may fill a new column of the log that it names.
        case filling(log: String?, @Sendable (Writing) throws -> Void)
    }

    package let name: String
    let steps: [Step]

    package init(_ name: String, _ steps: [Step]) {
        self.name = name
        self.steps = steps
    }
}

extension StorageError {
    package static let noData = StorageError("This database holds no Colletta data.")
}

extension Reading {
    func appliedMigrations(of known: [Migration]) throws -> Set<String> {
        let applied = Set<String>(try values("SELECT name FROM migrations"))
        if let unknown = applied.subtracting(known.map(\.name)).min() {
            throw StorageError("This data was written by a newer Colletta (it has \"\(unknown)\"). It was not changed.")
        }
        return applied
    }
}

extension Connection {
    func apply(_ migrations: [Migration]) throws {
        for migration in migrations {
            for step in migration.steps { try apply(step) }
            try run("INSERT INTO migrations (name) VALUES (\(migration.name))")
        }
    }

    private func apply(_ step: Migration.Step) throws {
        guard case .filling(let log, let fill) = step else { return try run(script: script(for: step)) }
        if let log { try run(script: script(allowingUpdates: true, of: log)) }
        try fill(Writing(self))
        try catchUp()
        if let log { try run(script: script(allowingUpdates: false, of: log)) }
    }

    /// Applies the missing migrations, all or none.
    func migrate(_ migrations: [Migration]) throws {
        try beginWriting()
        do {
            try run(script: "CREATE TABLE IF NOT EXISTS migrations (name TEXT NOT NULL PRIMARY KEY)")
            let applied = try Reading(self).appliedMigrations(of: migrations)

            try apply(migrations.filter { !applied.contains($0.name) })
            try commit()
        } catch {
            try? run("ROLLBACK")
            throw error
        }
    }
}

extension [Migration] {
    /// In the order of their making, so that a row comes after those that it refers to.
    package var tables: [(name: String, isLog: Bool)] {
        flatMap(\.steps).reduce(into: []) { tables, step in
            switch step {
            case .table(let name, _), .keyedTable(let name, _): tables.append((name, false))
            case .log(let name, _): tables.append((name, true))
            case .sql(let text): tables.removeAll { text == "DROP TABLE " + $0.name }
            case .filling: break
            }
        }
    }
}
