public struct GetApproval: APIOperation {
    public typealias Output = Approval
    package static let operationName = "GetApproval"
    public static let route = Route(
        .get, "/v1/approvals/{id}", .anyone, "Read one's approval, or wait for its outcome", traits: .forDevices)

    /// The id of the approval.
    public var id: ID<Approval>
    /// While it is pending, the reply waits up to this many seconds, at most 60.
    /// - Example: 30
    public var wait: Int?
    /// The approval's `key`, if it came with one. It stands in for a sign-in, and shows a secret result.
    public var key: String?
    /// If given, it must be the idempotency key that the operation was sent with.
    public var sentWith: String?

    public init(id: ID<Approval>, wait: Int? = nil, key: String? = nil, sentWith: String? = nil) {
        self.id = id
        self.wait = wait
        self.key = key
        self.sentWith = sentWith
    }
}

public struct ListPendingApprovals: APIOperation {
    public typealias Output = Page<Approval>
    package static let operationName = "ListPendingApprovals"
    public static let route = Route(
        .get, "/v1/approvals", .member, "List one's pending approvals, oldest first, or wait for one",
        traits: .forDevices)

    /// The id of an approval. Only those that were made later are listed.
    public var after: ID<Approval>?
    /// While there is none, the reply waits up to this many seconds, at most 60.
    /// - Example: 30
    public var wait: Int?

    public init(after: ID<Approval>? = nil, wait: Int? = nil) {
        self.after = after
        self.wait = wait
    }
}

public struct DecideApproval: APIOperation {
    public typealias Output = Approval
    package static let operationName = "DecideApproval"
    public static let route = Route(
        .post, "/v1/approvals/{id}/decision", .anyone, "Accept or decline with a paired device's signature",
        problems: [.forbidden, .wrongState, .lockedOut], traits: .forDevices)

    /// The id of the approval.
    public var id: ID<Approval>
    /// The id of the paired device that signed.
    public var device: ID<Device>
    /// What the member chose. It is the last line of the signed text.
    public var decision: Approval.Decision
    /// ECDSA on P-256 with SHA-256, over the approval's `statement`, a line feed and the decision. In base64url, as DER
    /// or as r and s side by side.
    /// - Example: "MEUCIQDexampleSignature"
    public var signature: String
    /// From a passkey, in base64url. Its challenge is the SHA-256 of the text that any other device signs.
    public var clientDataJSON: String?
    /// From a passkey, in base64url.
    public var authenticatorData: String?

    public init(
        id: ID<Approval>, device: ID<Device>, decision: Approval.Decision, signature: String,
        clientDataJSON: String? = nil, authenticatorData: String? = nil
    ) {
        self.id = id
        self.device = device
        self.decision = decision
        self.signature = signature
        self.clientDataJSON = clientDataJSON
        self.authenticatorData = authenticatorData
    }
}

public struct ConfirmApproval: APIOperation {
    public typealias Output = Approval
    package static let operationName = "ConfirmApproval"
    public static let route = Route(
        .post, "/v1/approvals/{id}/confirmation", .anyone, "Accept with a one-time code, the grid card or the password",
        problems: [.forbidden, .wrongState, .lockedOut], traits: .guarded)

    /// The id of the approval.
    public var id: ID<Approval>
    /// One of the approval's `methods`, other than `device`.
    /// - Example: "email"
    public var method: Approval.Method
    /// The code, the grid card's cells in their order, or the password. A new sign-in needs none.
    /// - Example: "123456"
    public var code: String?
    /// The approval's `key`, if it came with one. It stands in for a sign-in, and shows a secret result.
    public var key: String?

    public init(id: ID<Approval>, method: Approval.Method, code: String? = nil, key: String? = nil) {
        self.id = id
        self.method = method
        self.code = code
        self.key = key
    }
}

public struct RemindOfApproval: APIOperation {
    public typealias Output = Approval
    package static let operationName = "RemindOfApproval"
    public static let route = Route(
        .post, "/v1/approvals/{id}/reminders", .anyone, "Notify the devices again, or have a new code sent",
        problems: [.forbidden, .wrongState, .lockedOut], traits: .guarded)

    /// The id of the approval.
    public var id: ID<Approval>
    /// How to remind: `device`, `sms` or `email`. The first of those that the approval offers, unless given.
    public var method: Approval.Method?
    /// The approval's `key`, if it came with one. It stands in for a sign-in, and shows a secret result.
    public var key: String?

    public init(id: ID<Approval>, method: Approval.Method? = nil, key: String? = nil) {
        self.id = id
        self.method = method
        self.key = key
    }
}

public struct WithdrawApproval: APIOperation {
    public typealias Output = Approval
    package static let operationName = "WithdrawApproval"
    public static let route = Route(
        .delete, "/v1/approvals/{id}", .anyone, "Decline one's pending approval without a signature",
        problems: [.wrongState])

    /// The id of the approval.
    public var id: ID<Approval>
    /// The approval's `key`, if it came with one. It stands in for a sign-in, and shows a secret result.
    public var key: String?

    public init(id: ID<Approval>, key: String? = nil) {
        self.id = id
        self.key = key
    }
}

public struct RenewApproval: APIOperation {
    public typealias Output = Approval
    package static let operationName = "RenewApproval"
    public static let route = Route(
        .post, "/v1/approvals/{id}/renewal", .member, "Ask anew for an approval that expired, once and within a day",
        problems: [.wrongState, .lockedOut, .deviceRequired])

    /// The id of the approval that expired.
    public var id: ID<Approval>

    public init(id: ID<Approval>) {
        self.id = id
    }
}
