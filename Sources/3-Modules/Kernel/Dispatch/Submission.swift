import CollettaAPI
import Cryptography
import Formats
import Foundation
import Storage

/// What the dispatcher keeps about a command: its audit record, and its reply if it came with an idempotency key.
///
/// This is worked out before the transaction, to keep the one writer free.
struct Submission<Operation: Runnable>: Sendable {
    let operation: Operation
    private let name = Operation.operationName
    private let path: String
    /// Kept for an operator's steps alone. Members' input is theirs to erase, and may hold a password.
    private let auditedInput: String?
    private let idempotency: (key: String, fingerprint: Data)?

    static var keptDays: Int { 30 }

    init(_ operation: Operation, on stage: Stage) throws {
        func input(of operation: Operation) throws -> Data {
            try JSON.data(encoding: operation) { "blake2b:" + digest($0).base64URL }
        }
        self.operation = operation
        path = operation.path
        auditedInput =
            Operation.route.access == .operator
            ? String(decoding: try input(of: operation.withoutSecrets), as: UTF8.self) : nil
        idempotency = try stage.call.idempotencyKey.map { key in
            // Guests share one namespace, so a guest's key must be too long to guess.
            let shortest = stage.call.credential == .guest ? 22 : 1
            guard (shortest...255).contains(key.utf8.count) else {
                throw Problem.invalid("Idempotency-Key", "An idempotency key must have \(shortest) to 255 characters.")
            }
            return (key, stage.environment.secretKey.fingerprint(try input(of: operation)))
        }
    }

    func earlierOutcome(in context: Context<some Reading>) throws -> Outcome<Operation.Output>? {
        guard let idempotency else { return nil }
        let stored: (fingerprint: Data, reply: Data, isRefusal: Bool)? = try context.db.first(
            "SELECT fingerprint, reply, is_refusal FROM replies WHERE key_hash = \(keyHash(idempotency.key, context.actor))"
        ) { row in try (row["fingerprint"], row["reply"], row["is_refusal"]) }
        guard let stored else { return nil }
        guard stored.fingerprint == idempotency.fingerprint,
            let reply = context.environment.secretKey.open(stored.reply)
        else { throw Problem.keyReused }
        let json = try JSON(parsing: reply)
        guard stored.isRefusal else { return .done(try json.decoded()) }
        let refusal: StoredRefusal = try json.decoded()
        if let id = refusal.approval {
            var approval = try context.registry.gatekeeper.approval(id, key: refusal.approvalKey, in: context)
            approval.key = refusal.approvalKey
            return .refused(Problem(awaiting: approval))
        }
        return .refused(Problem(refusal.code, refusal.message, field: refusal.field))
    }

    func record(_ outcome: Outcome<Operation.Output>, in context: WriteContext) throws {
        let refusal: Problem? = if case .refused(let problem) = outcome { problem } else { nil }
        try audit(refusal: refusal, in: context)
        guard let idempotency else { return }
        let reply =
            if let refusal {
                try JSON.data(
                    encoding: StoredRefusal(
                        code: refusal.code, message: refusal.message, field: refusal.field,
                        approval: refusal.approval?.id, approvalKey: refusal.approval?.key))
            } else {
                try JSON.reply(outcome.get())
            }
        try context.db.execute(
            """
            INSERT INTO replies (key_hash, fingerprint, reply, is_refusal, expires_at)
            VALUES (\(keyHash(idempotency.key, context.actor)), \(idempotency.fingerprint),
                \(context.environment.secretKey.seal(reply)), \(refusal != nil),
                    \(context.now.adding(days: Self.keptDays)))
            """)
    }

    func audit(refusal: Problem?, in context: WriteContext) throws {
        try context.audit(name, path: path, input: auditedInput, refusal: refusal?.code)
    }

    /// Whether its idempotency key came with other input before.
    func reusesKey(in context: ReadContext) throws -> Bool {
        guard let idempotency else { return false }
        let key = keyHash(idempotency.key, context.actor)
        return try context.db.exists(
            "SELECT 1 FROM replies WHERE key_hash = \(key) AND fingerprint <> \(idempotency.fingerprint)")
    }

    /// The key stays used, and no input matches it any more.
    func voidReply(in context: WriteContext) throws {
        guard let idempotency else { return }
        try context.db.execute(
            "UPDATE replies SET fingerprint = \(Data([0])) WHERE key_hash = \(keyHash(idempotency.key, context.actor))")
    }

    private func keyHash(_ key: String, _ actor: Actor) -> Data {
        // Two programs of one member may number their requests alike.
        let caller = actor.isKey ? actor.member?.session.description : nil
        return digest("\(caller ?? actor.name) \(name) \(key)")
    }
}

private struct StoredRefusal: Codable {
    var code: ProblemCode
    var message: Message
    var field: String?
    var approval: ID<Approval>?
    var approvalKey: String?
}

extension APIOperation {
    /// The route's path with this operation's own values in it.
    fileprivate var path: String {
        let template = Self.route.path
        guard template.utf8.contains(UInt8(ascii: "{")) else { return template }
        let fields = Mirror(reflecting: self).children
        return template.utf8.split { $0 == UInt8(ascii: "{") || $0 == UInt8(ascii: "}") }.map { piece in
            let text = String(Substring(piece))
            guard piece.first != UInt8(ascii: "/"), let field = fields.first(where: { $0.label == text }) else {
                return text
            }
            let value = (field.value as? any TextValue)?.description ?? String(describing: field.value)
            return value.cut(toScalars: 100)
        }.joined()
    }
}
