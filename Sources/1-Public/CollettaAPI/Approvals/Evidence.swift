/// How an approval was decided, for checking a dispute. Bytes are in base64url.
public struct Evidence: Codable, Sendable {
    /// The text that the member was shown.
    /// - Example: "Approval: 03a5k2vq80w7m9x4c1hjdzr6te\nOperation: Transfer\nAmount: 25.00 EUR\nRisk: low"
    public var statement: String
    /// What the member chose.
    public var decision: Approval.Decision
    /// How they decided. Only `device` leaves a signature.
    public var method: Approval.Method
    /// When they decided.
    public var at: Timestamp
    /// The id of the device that signed. Absent for any other method.
    /// - Example: "03a5k2vq80w7m9x4c1hjdzr6te"
    public var device: ID<Device>?
    /// That device's key, as SubjectPublicKeyInfo in DER.
    /// - Example: "MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEexample"
    public var publicKey: String?
    /// The device's signature over the statement, a line feed and the decision.
    /// - Example: "MEUCIQDexampleSignature"
    public var signature: String?
    /// For a passkey: its client data, whose challenge is the SHA-256 of the signed text.
    public var clientDataJSON: String?
    /// For a passkey: what it signed, followed by the SHA-256 of `clientDataJSON`.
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

    /// The id of the approval.
    public var id: ID<Approval>

    public init(id: ID<Approval>) {
        self.id = id
    }
}
