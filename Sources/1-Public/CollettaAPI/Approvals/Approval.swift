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
    }

    /// The strongest first.
    public enum Method: String, Choice {
        case device, grid, sms, email
        /// The password again, or a new sign-in. This does not protect against a stolen password.
        case signIn
    }

    public enum Decision: String, Choice {
        case accept, decline
    }

    public var id: ID<Approval>
    public var state: State
    /// The name of the operation, as in the OpenAPI document.
    public var operation: String
    /// What a device shows and signs: lines of the form `Label: value`, the first with this approval's id.
    public var statement: String
    public var risk: Risk
    public var reasons: [String]
    /// While it is pending: how it can be approved.
    public var methods: [Method]
    /// The cells of the grid card to answer with, such as `B4`.
    public var gridPositions: [String]?
    /// Whether this very sign-in asked for it.
    public var isOwn: Bool
    public var createdAt: Timestamp
    public var expiresAt: Timestamp
    public var isRenewable: Bool
    public var renewedAs: ID<Approval>?
    /// Once it is accepted: the operation's output. One that holds a secret is read only with `key`.
    public var result: JSONValue?
    /// Why it ended as an error.
    public var error: String?
    public var errorCode: ProblemCode?
    /// Once, where the result is a secret, such as a sign-in, a grid card or a link: what its asker reads it with.
    public var key: String?
    /// Once the member's own part is done: how many other owners of their organisation have yet to agree.
    public var awaitedOwners: Int?

    public init(
        id: ID<Approval>, state: State, operation: String, statement: String, risk: Risk, reasons: [String],
        methods: [Method], gridPositions: [String]? = nil, isOwn: Bool, createdAt: Timestamp, expiresAt: Timestamp,
        isRenewable: Bool, renewedAs: ID<Approval>? = nil, result: JSONValue? = nil, error: String? = nil,
        errorCode: ProblemCode? = nil, key: String? = nil, awaitedOwners: Int? = nil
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
    public var approval: Approval

    public init(approval: Approval) {
        self.approval = approval
    }
}
