import CollettaAPI
import Storage

extension ProblemCode: SQLConvertible {}

extension WriteContext {
    package func audit(_ operation: String, path: String, input: String?, refusal: ProblemCode?) throws {
        let input = withholdsInput ? nil : auditedInput ?? input
        let origin = actor.member?.key.map { "\(call.address) (API key “\($0.name)”)" } ?? call.address
        let (name, address) =
            isAnonymous ? ("anonymous", "") : ((actor.id ?? signedInMember)?.description ?? actor.name, origin)
        try db.execute(
            """
            INSERT INTO audit (at, actor, operation, path, created, input, refusal, address)
            VALUES (\(now), \(name), \(operation), \(path), \(firstCreatedID), \(input), \(refusal),
                \(address))
            """)
    }
}
