public struct ExportMyData: APIOperation {
    public typealias Output = Download
    package static let operationName = "ExportMyData"
    public static let route = Route(.get, "/v1/me/export", .member, "Download one's data as JSON", traits: .guarded)

    public init() {}
}

public struct DeleteAccount: APIOperation {
    public typealias Output = Done
    package static let operationName = "DeleteAccount"
    public static let route = Route(
        .post, "/v1/me/deletion", .member,
        "Delete one's account, once no money is left in it. The books keep the amounts",
        problems: [.wrongState, .lockedOut, .forbidden], traits: .guarded)

    /// The caller's password. One who has none sends any text, within ten minutes of signing in.
    /// - Example: "a few unrelated words"
    public var currentPassword: String

    public init(currentPassword: String) {
        self.currentPassword = currentPassword
    }
}
