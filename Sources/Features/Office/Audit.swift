import CollettaAPI
import Storage

extension ProblemCode: SQLConvertible {}

extension WriteContext {
    func audit(_ operation: String, path: String, input: String?, refusal: ProblemCode?) throws {
        let input = withholdsInput ? nil : input
        let (name, address) = isAnonymous ? ("anonymous", "") : (actor.name, call.address)
        try db.execute(
            """
            INSERT INTO audit (at, actor, operation, path, created, input, refusal, address)
            VALUES (\(now), \(name), \(operation), \(path), \(firstCreatedID), \(input), \(refusal),
                \(address))
            """)
    }
}

extension ListAuditRecords: Query {
    func run(in context: ReadContext) throws -> Page<AuditRecord> {
        let window = try window()
        let rows: [(id: Int, record: AuditRecord)] = try context.db.all(
            """
            SELECT audit.id, at, COALESCE('@' || username, actor), operation, path, created, input, refusal, address
            FROM audit LEFT JOIN members ON members.id = actor
            WHERE audit.id < \(try window.numberCursor() ?? Int.max) ORDER BY audit.id DESC \(window.limit)
            """
        ) {
            try (
                $0.next(),
                AuditRecord(
                    at: $0.next(), actor: $0.next(), operation: $0.next(), path: $0.next(), created: $0.next(),
                    input: $0.next(), refusal: $0.next(), address: $0.next())
            )
        }
        return window.page(rows, key: \.id, item: \.record)
    }
}
