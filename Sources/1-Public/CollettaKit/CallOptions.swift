import CollettaAPI

public struct CallOptions: Sendable {
    /// The idempotency key, a random one unless given. A call that is sent again with the same one never acts twice.
    public var rid: String?
    /// With this, a call that needs approval waits for it instead of failing. It can tell the member where to look.
    public var onApproval: (@Sendable (Approval) async -> Void)?

    public init(rid: String? = nil, onApproval: (@Sendable (Approval) async -> Void)? = nil) {
        self.rid = rid
        self.onApproval = onApproval
    }
}
