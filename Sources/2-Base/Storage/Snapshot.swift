/// One moment of a database, which may be in use. Opening it changes nothing, and migrates nothing.
package final class Snapshot: Reading {
    /// Those that it has, in their order.
    package private(set) var migrations: [Migration] = []

    private static let rowsPerStatement = 50

    /// Refuses data of a newer version.
    package init(of location: Database.Location, migrations known: [Migration]) throws {
        super.init(try location.connect(isWriter: false))
        try connection.beginReading()
        try connection.allowIdling()
        let isOurs =
            try connection is PostgresConnection
            ? exists("SELECT 1 WHERE to_regclass('migrations') IS NOT NULL")
            : exists("SELECT 1 FROM sqlite_master WHERE name = 'migrations'")
        let applied = try isOurs ? appliedMigrations(of: known) : []
        guard !applied.isEmpty else { throw StorageError.noData }
        migrations = known.filter { applied.contains($0.name) }
    }

    deinit {
        connection.close()
    }

    /// Copies every row into an empty database of either kind, all or none. `beforeCommit` can still stop it.
    package func copy(to location: Database.Location, beforeCommit: (Writing) throws -> Void) throws {
        let target = try location.connect(isWriter: true)
        defer { target.close() }
        try target.beginWriting()
        try target.allowIdling()
        try target.run(script: "CREATE TABLE IF NOT EXISTS migrations (name TEXT NOT NULL PRIMARY KEY)")
        guard try !Writing(target).exists("SELECT 1 FROM migrations") else {
            throw StorageError("The database to copy into holds Colletta data already. It was not changed.")
        }
        try target.apply(migrations)
        for (table, isLog) in migrations.tables {
            try copy(table, to: target)
            guard isLog, target is PostgresConnection else { continue }
            try target.run(
                script:
                    "SELECT setval(pg_get_serial_sequence('\(table)', 'id'), MAX(id)) FROM \(table) HAVING COUNT(*) > 0"
            )
        }
        try beforeCommit(Writing(target))
        try target.commit()
    }

    private func copy(_ table: String, to target: any Connection) throws {
        var waiting: [[SQLValue]] = []
        func insert(_ rows: [[SQLValue]]) throws {
            let tuples = rows.map { "(" + $0.map { _ in "?" }.joined(separator: ", ") + ")" }.joined(separator: ", ")
            try target.run(SQL(schemaText: "INSERT INTO \(table) VALUES \(tuples)", values: Array(rows.joined())))
        }
        try connection.readAll(of: table) { row in
            waiting.append(try (0..<row.source.columnCount).map(row.source.value))
            guard waiting.count == Self.rowsPerStatement else { return }
            try insert(waiting)
            waiting = []
        }
        for row in waiting { try insert([row]) }
    }
}

extension Database.Location {
    func connect(isWriter: Bool) throws -> any Connection {
        switch self {
        case .sqlite(let path): try SQLiteConnection(path: path, isWriter: isWriter)
        case .postgres(let url): try PostgresConnection(url: url)
        }
    }

    /// Folds SQLite's log into its one file, which works only while no other process has it open.
    package func requireUnused() throws {
        guard case .sqlite = self else { return }
        let connection = try connect(isWriter: true)
        defer { connection.close() }
        try connection.run(script: "PRAGMA busy_timeout = 0")
        guard (try? connection.run(script: "PRAGMA journal_mode = DELETE")) != nil else {
            throw StorageError("A server is using this data. Stop it first.")
        }
    }
}

extension Connection {
    fileprivate func allowIdling() throws {
        if self is PostgresConnection { try run(script: "SET LOCAL idle_in_transaction_session_timeout = 0") }
    }

    /// With little memory, however long the table is.
    fileprivate func readAll(of table: String, each: (Row) throws -> Void) throws {
        guard self is PostgresConnection else {
            try run(SQL(schemaText: "SELECT * FROM \(table)"), each: each)
            return
        }
        try run(script: "DECLARE all_\(table) NO SCROLL CURSOR FOR SELECT * FROM \(table)")
        while try run(SQL(schemaText: "FETCH 1000 FROM all_\(table)"), each: each) > 0 {}
        try run(script: "CLOSE all_\(table)")
    }
}
