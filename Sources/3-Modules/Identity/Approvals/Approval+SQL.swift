import CollettaAPI
import Formats
import Foundation
import Kernel
import Storage

struct ApprovalRecord: Sendable {
    enum State: String, SQLConvertible {
        case pending
        /// Approved, and about to run.
        case granted
        /// Its member's part is done, and it waits for other owners.
        case shared
        case accepted, declined, error
    }

    /// Stored as JSON.
    struct Details: Codable, Sendable {
        var need: ApprovalRequest.Need
        /// A keyed hash.
        var binding: Data
        var payee: PayeeKey?
        var minor: Int?
        var isPrivate: Bool
        var reasons: [String]
        /// For a message with a code.
        var summary: String
        /// Of the call that asked.
        var address: String
        var userAgent: String
        var isFromApp: Bool?
        /// In which its terms were spelt and bound. What 0.1 stored has none.
        var language: String?
        /// For what other owners may be shown.
        var subject: Subject?
    }

    struct Subject: Codable, Sendable {
        struct Fact: Codable, Sendable {
            var label: Message
            var value: String
        }

        var action: Message
        var facts: [Fact]
        var receipt: ID<Receipt>?
        var loser: ID<Member>?
    }

    struct Failure: Codable, Sendable {
        var code: ProblemCode
        var message: Message
    }

    var id: ID<Approval>
    var member: ID<Member>
    /// The sign-in that asked, and as which it runs. The approval of a sign-in has a key instead.
    var session: ID<Session>?
    var keyHash: Data?
    /// The hash of its idempotency key.
    var sentWith: Data?
    var state = State.pending
    var risk: Approval.Risk
    var reminders = 0
    var isRenewal = false
    var renewedAs: ID<Approval>?
    var codeMethod: Approval.Method?
    var codeHash: Data?
    var createdAt: Timestamp
    var decideBy: Timestamp
    var operation: String
    var statement: String
    var details: Details
    var failure: Failure?
    /// Both are encrypted, since they may hold a password or a link, and are erased after a day.
    var input: Data?
    var result: Data?
    /// Once it was shared with this organisation's owners.
    var organisation: ID<Organisation>?

    static let lifeSeconds = 300

    func isOpen(at now: Timestamp) -> Bool { state == .pending && now < decideBy }

    static func topic(of member: ID<Member>) -> String { "approvals \(member)" }
}

extension Approval.Risk: SQLConvertible {}
extension Approval.Method: SQLConvertible {}

private let columns: SQL = """
    id, member_id, session_id, key_hash, sent_with, state, risk, reminders, is_renewal, renewed_as, code_method, code_hash,
    created_at, decide_by, operation, statement, details, failure, input, result, organisation_id
    """

extension Reading {
    func approvals(where condition: SQL) throws -> [ApprovalRecord] {
        try all("SELECT \(columns) FROM approvals WHERE \(condition)") {
            try ApprovalRecord(
                id: $0.next(), member: $0.next(), session: $0.next(), keyHash: $0.next(), sentWith: $0.next(),
                state: $0.next(),
                risk: $0.next(), reminders: $0.next(), isRenewal: $0.next(), renewedAs: $0.next(),
                codeMethod: $0.next(), codeHash: $0.next(),
                createdAt: $0.next(), decideBy: $0.next(), operation: $0.next(), statement: $0.next(),
                details: JSON.decoding($0.next()),
                failure: ($0.next() as String?).map(JSON.decoding), input: $0.next(), result: $0.next(),
                organisation: $0.next())
        }
    }

    func approval(_ id: ID<Approval>) throws -> ApprovalRecord {
        try approvals(where: "id = \(id)").first.orNotFound()
    }
}

extension Writing {
    /// Stores a new approval, or what can change of a stored one. Its statement and details cannot.
    func save(_ record: ApprovalRecord) throws {
        try execute(
            """
            INSERT INTO approvals (\(columns), expires_at)
            VALUES (\(record.id), \(record.member), \(record.session), \(record.keyHash), \(record.sentWith), \(record.state),
                \(record.risk), \(record.reminders), \(record.isRenewal), \(record.renewedAs), \(record.codeMethod),
                \(record.codeHash), \(record.createdAt), \(record.decideBy), \(record.operation), \(record.statement),
                \(try JSON.text(encoding: record.details)), \(try record.failure.map { try JSON.text(encoding: $0) }),
                \(record.input), \(record.result), \(record.organisation), \(record.createdAt.adding(days: 31)))
            ON CONFLICT (id) DO UPDATE SET session_id = excluded.session_id, state = excluded.state,
                reminders = excluded.reminders, is_renewal = excluded.is_renewal, renewed_as = excluded.renewed_as,
                code_method = excluded.code_method, code_hash = excluded.code_hash, failure = excluded.failure,
                input = excluded.input, result = excluded.result, organisation_id = excluded.organisation_id,
                decide_by = excluded.decide_by
            """)
    }

    /// A row outlives the idempotency key that may name it. What it holds in secret goes after a day.
    func eraseApprovalSecrets(at now: Timestamp, limit: Int) throws -> Int {
        try countChanges(
            """
            UPDATE approvals SET input = NULL, result = NULL WHERE id IN (
                SELECT id FROM approvals WHERE (input IS NOT NULL OR result IS NOT NULL)
                AND decide_by < \(now.adding(days: -1)) AND state <> 'granted' LIMIT \(limit))
            """)
    }
}
