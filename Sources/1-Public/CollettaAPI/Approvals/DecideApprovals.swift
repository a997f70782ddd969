public struct GetApproval: APIOperation {
    public typealias Output = Approval
    package static let operationName = "GetApproval"
    public static let route = Route(
        .get, "/v1/approvals/{id}", .anyone, "Read one's approval, or wait for its outcome", traits: .forDevices)

    public var id: ID<Approval>
    /// While it is pending, the reply waits up to this many seconds, at most 60.
    public var wait: Int?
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

    /// Only those that were made later.
    public var after: ID<Approval>?
    /// While there is none, the reply waits up to this many seconds, at most 60.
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

    public var id: ID<Approval>
    public var device: ID<Device>
    public var decision: Approval.Decision
    /// Over the statement, a line feed and the decision. In base64url, as DER or as r and s side by side.
    public var signature: String
    /// From a passkey, whose challenge is the SHA-256 of that text.
    public var clientDataJSON: String?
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

    public var id: ID<Approval>
    public var method: Approval.Method
    /// The code, the grid card's cells in their order, or the password. A new sign-in needs none.
    public var code: String?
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

    public var id: ID<Approval>
    /// The first of its methods that sends something, unless given.
    public var method: Approval.Method?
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

    public var id: ID<Approval>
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

    public var id: ID<Approval>

    public init(id: ID<Approval>) {
        self.id = id
    }
}
