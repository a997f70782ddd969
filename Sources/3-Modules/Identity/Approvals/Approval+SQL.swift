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
        var isFromKey: Bool?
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
        var gainer: ID<Member>?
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

extension ApprovalRecord.Details: StoredAsJSON {}
extension ApprovalRecord.Failure: StoredAsJSON {}

extension ApprovalRecord: Record {
    static let table = Table<Self>(
        "approvals",
        blank: ApprovalRecord(
            id: .blank, member: .blank, risk: .high, createdAt: .blank, decideBy: .blank, operation: "", statement: "",
            details: Details(
                need: .office, binding: Data(), isPrivate: true, reasons: [], summary: "", address: "", userAgent: "")),
        [
            .key("id", \.id),
            .fixed("member_id", \.member),
            .changing("session_id", \.session),
            .fixed("key_hash", \.keyHash),
            .fixed("sent_with", \.sentWith),
            .changing("state", \.state),
            .fixed("risk", \.risk),
            .changing("reminders", \.reminders),
            .changing("is_renewal", \.isRenewal),
            .changing("renewed_as", \.renewedAs),
            .changing("code_method", \.codeMethod),
            .changing("code_hash", \.codeHash),
            .fixed("created_at", \.createdAt),
            .changing("decide_by", \.decideBy),
            .fixed("operation", \.operation),
            .fixed("statement", \.statement),
            .fixed("details", \.details),
            .changing("failure", \.failure),
            .changing("input", \.input),
            .changing("result", \.result),
            .changing("organisation_id", \.organisation),
            .initially("expires_at") { $0.createdAt.adding(days: 31) },
        ])
}

extension Reading {
    func approvals(where condition: SQL) throws -> [ApprovalRecord] {
        try records(where: condition)
    }

    func approval(_ id: ID<Approval>) throws -> ApprovalRecord {
        try approvals(where: "id = \(id)").first.orNotFound()
    }
}

extension Writing {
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
