import Schema

@testable import Kernel
@testable import Storage

extension World {
    /// The tables in which some text holds these words, in any case.
    func tables(holding words: String) async throws -> Set<String> {
        let tables = migrations.tables.map(\.name)
        return try await dispatcher.database.read { db in
            var found: Set<String> = []
            for table in tables {
                let cells = try db.all(SQL(schemaText: "SELECT * FROM \(table)")) { row in
                    try (0..<row.source.columnCount).compactMap { String(sqlValue: try row.source.value(at: $0)) }
                }
                if cells.joined().contains(where: { $0.lowercased().contains(words) }) { found.insert(table) }
            }
            return found
        }
    }
}
