extension Snapshot {
    /// How much of a disk the database takes.
    package func sizeBytes() throws -> Int {
        guard connection is SQLiteConnection else { return try number("SELECT pg_database_size(current_database())") }
        return try number("PRAGMA page_count") * number("PRAGMA page_size")
    }

    /// Reads every page of SQLite's file, and holds each index against its table. PostgreSQL has no such check.
    package func requireUndamaged() throws {
        guard connection is SQLiteConnection else { return }
        let findings: [String] = try values("PRAGMA integrity_check(1)")
        guard findings != ["ok"] else { return }
        let words = findings.flatMap { $0.split(separator: "\n") }.joined(separator: " ")
        throw StorageError("The database file is damaged: \(words)")
    }
}
