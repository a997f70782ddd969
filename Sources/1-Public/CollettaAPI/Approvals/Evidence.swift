/// How an approval was decided, for checking a dispute. Bytes are in base64url.
public struct Evidence: Codable, Sendable {
    public var statement: String
    public var decision: Approval.Decision
    public var method: Approval.Method
    public var at: Timestamp
    public var device: ID<Device>?
    /// SubjectPublicKeyInfo in DER.
    public var publicKey: String?
    public var signature: String?
    public var clientDataJSON: String?
    public var authenticatorData: String?

    public init(
        statement: String, decision: Approval.Decision, method: Approval.Method, at: Timestamp,
        device: ID<Device>? = nil, publicKey: String? = nil, signature: String? = nil, clientDataJSON: String? = nil,
        authenticatorData: String? = nil
    ) {
        self.statement = statement
        self.decision = decision
        self.method = method
        self.at = at
        self.device = device
        self.publicKey = publicKey
        self.signature = signature
        self.clientDataJSON = clientDataJSON
        self.authenticatorData = authenticatorData
    }
}

public struct GetEvidence: APIOperation {
    public typealias Output = Evidence
    package static let operationName = "GetEvidence"
    public static let route = Route(.get, "/v1/approvals/{id}/evidence", .member, "Read how one's approval was decided")

    public var id: ID<Approval>

    public init(id: ID<Approval>) {
        self.id = id
    }
}
