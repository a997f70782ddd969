/// An operation that has done nothing yet, and runs once if its member approves it within five minutes.
public struct Approval: Codable, Sendable, Equatable {
    public enum State: String, Choice {
        case pending, accepted, expired
        /// It was approved and could no longer run, or its codes were guessed at too often.
        case error
        case declined
    }

    public enum Risk: String, Choice {
        case low, medium, high

        public init(from decoder: any Decoder) throws { try self.init(from: decoder, orIfLenient: .high) }
    }

    /// From the strongest method to the weakest: `device`, `grid`, `sms`, `email` and `signIn`.
    public enum Method: String, Choice {
        case device, grid, sms, email
        /// The password again, or a new sign-in. This does not protect against a stolen password.
        case signIn
    }

    public enum Decision: String, Choice {
        case accept, decline
    }

    /// The id of the approval.
    public var id: ID<Approval>
    /// It is `pending` until it is decided and has run. Then `accepted` means that the operation was done.
    public var state: State
    /// The name of the operation that waits, as in the OpenAPI document.
    /// - Example: "SendTransfer"
    public var operation: String
    /// What a device shows and signs: lines of the form `Label: value`, the first with this approval's id.
    /// - Example: "Approval: 03a5k2vq80w7m9x4c1hjdzr6te\nOperation: Transfer\nAmount: 25.00 EUR\nRisk: low"
    public var statement: String
    /// How risky the policy judges it. It is shown and signed, and does not change the methods.
    public var risk: Risk
    /// What raised its risk, in the member's language.
    /// - Example: []
    public var reasons: [String]
    /// How it can be approved, the strongest first. Empty once the member has nothing left to decide.
    public var methods: [Method]
    /// The cells of the grid card to answer with, such as `B4`. Absent unless `grid` is among its methods.
    public var gridPositions: [String]?
    /// Whether this very sign-in asked for it, or the caller sent its `key`.
    /// - Example: true
    public var isOwn: Bool
    /// When the operation was asked for.
    public var createdAt: Timestamp
    /// When it expires unless it is decided: after five minutes, or a week if it waits for other owners.
    /// - Example: "2027-01-31T18:05:00Z"
    public var expiresAt: Timestamp
    /// Whether it has expired, and the caller can still ask for it anew.
    public var isRenewable: Bool
    /// The id of the approval that replaced it, once it was renewed.
    public var renewedAs: ID<Approval>?
    /// Once it is accepted: the operation's output. One that holds a secret is read only with `key`.
    public var result: JSONValue?
    /// With the state `error`: why, in the caller's language.
    public var error: String?
    /// With the state `error`: the code of the refusal.
    public var errorCode: ProblemCode?
    /// What its asker reads a secret result with, such as a sign-in, a grid card or a link. Only in the reply that
    /// makes or renews such an approval.
    public var key: String?
    /// Once the member's own part is done: how many other owners of their organisation have yet to agree.
    public var awaitedOwners: Int?
    /// The tag of the language that the statement is written in, such as `en` or `pt-BR`.
    public var language: String?

    public init(
        id: ID<Approval>, state: State, operation: String, statement: String, risk: Risk, reasons: [String],
        methods: [Method], gridPositions: [String]? = nil, isOwn: Bool, createdAt: Timestamp, expiresAt: Timestamp,
        isRenewable: Bool, renewedAs: ID<Approval>? = nil, result: JSONValue? = nil, error: String? = nil,
        errorCode: ProblemCode? = nil, key: String? = nil, awaitedOwners: Int? = nil, language: String? = nil
    ) {
        self.id = id
        self.state = state
        self.operation = operation
        self.statement = statement
        self.risk = risk
        self.reasons = reasons
        self.methods = methods
        self.gridPositions = gridPositions
        self.isOwn = isOwn
        self.createdAt = createdAt
        self.expiresAt = expiresAt
        self.isRenewable = isRenewable
        self.renewedAs = renewedAs
        self.result = result
        self.error = error
        self.errorCode = errorCode
        self.key = key
        self.awaitedOwners = awaitedOwners
        self.language = language
    }

    /// The statement, cut into what a screen shows.
    public var lines: [(label: String, value: String)] { Self.lines(of: statement) }

    package static func lines(of statement: String) -> [(label: String, value: String)] {
        statement.unicodeScalars.split(separator: "\n").map { line in
            let label = line.prefix { $0 != ":" }
            return (String(label), String(line.dropFirst(label.count + 2)))
        }
    }

    /// What a device signs, in UTF-8, with ECDSA on P-256 and SHA-256.
    public func textToSign(_ decision: Decision) -> String { statement + "\n" + decision.rawValue }
}

/// The body of a reply with the status 202.
public struct ApprovalRequired: Codable, Sendable {
    /// What the member must approve. The operation then runs by itself, and need not be sent again.
    public var approval: Approval

    public init(approval: Approval) {
        self.approval = approval
    }
}
