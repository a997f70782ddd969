import CollettaAPI
import Languages
import Storage

extension ProblemCode: SQLConvertible {}

extension WriteContext {
    func audit(_ operation: String, path: String, input: String?, refusal: ProblemCode?) throws {
        let input = withholdsInput ? nil : auditedInput ?? input
        let (name, address) =
            isAnonymous ? ("anonymous", "") : ((actor.id ?? signedInMember)?.description ?? actor.name, call.address)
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
        let language = context.language
        let worded = rows.map { row -> (id: Int, record: AuditRecord) in
            var record = row.record
            record.summary = summaries[record.operation].map { language($0) }
            return (id: row.id, record: record)
        }
        return window.page(worded, key: \.id, item: \.record)
    }
}

/// The first sentence of each route's summary, by the operation's name. `check-translations.py` cuts it alike.
private let summaries: [String: Message] = {
    var byName: [String: Message] = [:]
    for operation in operationTable {
        let sentence = operation.route.summary.prefix(while: { $0 != "." })
        byName[String(describing: operation)] = Message(stringLiteral: String(sentence))
    }
    return byName
}()
