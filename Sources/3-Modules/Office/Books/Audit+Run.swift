import CollettaAPI
import Formats
import Identity
import Kernel
import Storage

extension ListAuditRecords: Query {
    /// How many records one page of a search looks through.
    private static let searchedRecords = 5000

    package func run(in context: ReadContext) throws -> Page<AuditRecord> {
        let window = try window()
        let words = SearchText.words(try Input.optionalLine(q, "q", atMost: 200) ?? "").prefix(10)
        var wording = AuditWording(context: context)
        var before = try window.numberCursor() ?? Int.max
        var found: [(id: Int, record: AuditRecord)] = []
        for _ in stride(from: 0, to: Self.searchedRecords, by: window.size + 1) {
            let rows = try context.db.auditRecords(before: before, window.limit)
            for row in rows {
                let record = try wording.worded(row.record)
                if words.isEmpty || words.allSatisfy(record.searchText.contains) { found.append((row.id, record)) }
            }
            guard found.count <= window.size, rows.count > window.size, let last = rows.last else {
                return window.page(found, key: \.id, item: \.record)
            }
            before = last.id
        }
        return Page(items: found.map(\.record), next: String(before))
    }
}

extension AuditRecord {
    fileprivate var searchText: String {
        SearchText.words(([actor, summary ?? operation, address] + (details ?? [])).joined(separator: " ")).joined(
            separator: " ")
    }
}

extension Reading {
    fileprivate func auditRecords(before: Int, _ limit: SQL) throws -> [(id: Int, record: AuditRecord)] {
        try all(
            """
            SELECT audit.id, at, COALESCE('@' || username, actor) AS actor, operation, path, created, input, refusal, address
            FROM audit LEFT JOIN members ON members.id = actor WHERE audit.id < \(before) ORDER BY audit.id DESC \(limit)
            """
        ) { row in
            let record = try AuditRecord(
                at: row["at"], actor: row["actor"], operation: row["operation"], path: row["path"],
                created: row["created"], input: row["input"], refusal: row["refusal"], address: row["address"])
            return (try row["id"], record)
        }
    }
}
