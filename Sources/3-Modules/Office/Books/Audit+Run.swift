import CollettaAPI
import Foundation
import Kernel
import Languages
import Storage

extension ListAuditRecords: Query {
    package func run(in context: ReadContext) throws -> Page<AuditRecord> {
        let window = try window()
        let rows: [(id: Int, record: AuditRecord)] = try context.db.all(
            """
            SELECT audit.id, at, COALESCE('@' || username, actor) AS actor, operation, path, created, input, refusal, address
            FROM audit LEFT JOIN members ON members.id = actor
            WHERE audit.id < \(try window.numberCursor() ?? Int.max) ORDER BY audit.id DESC \(window.limit)
            """
        ) { row in
            try (
                row["id"],
                AuditRecord(
                    at: row["at"], actor: row["actor"], operation: row["operation"], path: row["path"],
                    created: row["created"],
                    input: row["input"], refusal: row["refusal"], address: row["address"])
            )
        }
        let language = context.language
        let worded = rows.map { row -> (id: Int, record: AuditRecord) in
            var record = row.record
            record.summary = Self.summary(of: record.operation, in: context).map { language($0) }
            return (id: row.id, record: record)
        }
        return window.page(worded, key: \.id, item: \.record)
    }

    /// The first sentence of its route's summary. `check-translations.py` cuts it alike.
    private static func summary(of operation: String, in context: ReadContext) -> Message? {
        guard let route = context.registry.operation(named: operation)?.route else { return nil }
        return Message(stringLiteral: String(route.summary.prefix { $0 != "." }))
    }
}
