public struct ChangePassword: APIOperation {
    public typealias Output = Done
    package static let operationName = "ChangePassword"
    public static let route = Route(
        .put, "/v1/me/password", .member, "Change one's password, which ends all other sign-ins",
        problems: [.lockedOut], traits: .guarded)

    /// The caller's password. One who has none sends any text, within ten minutes of signing in.
    /// - Example: "a few unrelated words"
    public var currentPassword: String
    /// From the installation's `minimumPasswordLength` to 500 characters. One that is easy to guess is refused.
    /// - Example: "four other unrelated words"
    public var newPassword: String

    public init(currentPassword: String, newPassword: String) {
        self.currentPassword = currentPassword
        self.newPassword = newPassword
    }
}

public struct ChangeEmail: APIOperation {
    public typealias Output = Member
    package static let operationName = "ChangeEmail"
    public static let route = Route(
        .put, "/v1/me/email", .member, "Change one's e-mail address", problems: [.alreadyTaken, .lockedOut],
        traits: .guarded)

    /// The new address. It counts as unconfirmed until the link that is mailed to it is used.
    /// - Example: "alex.new@example.org"
    public var email: String
    /// The caller's password. One who has none sends any text, within ten minutes of signing in.
    /// - Example: "a few unrelated words"
    public var currentPassword: String

    public init(email: String, currentPassword: String) {
        self.email = email
        self.currentPassword = currentPassword
    }
}

public struct RequestPasswordReset: APIOperation {
    public typealias Output = Done
    package static let operationName = "RequestPasswordReset"
    public static let route = Route(
        .post, "/v1/password-resets", .anyone,
        "Have a reset link mailed. The answer is the same whether or not the account exists", traits: .guarded)

    /// The address of the account. The link that is mailed there works for an hour.
    /// - Example: "alex@example.org"
    public var email: String

    public init(email: String) {
        self.email = email
    }
}

public struct CheckLink: APIOperation {
    public typealias Output = Done
    package static let operationName = "CheckLink"
    public static let route = Route(
        .get, "/v1/links", .anyone, "Ask whether an invitation or one-time link still works, without using it",
        problems: [.invalidLink], traits: [.beforeSetUp, .guarded])

    /// The secret from the link's query.
    /// - Example: "ZXhhbXBsZS10b2tlbi0wMTIzNDU2Nzg5"
    public var token: String

    public init(token: String) {
        self.token = token
    }
}

public struct ResetPassword: APIOperation {
    public typealias Output = SignedIn
    package static let operationName = "ResetPassword"
    public static let route = Route(
        .post, "/v1/password-resets/completion", .anyone,
        "Set a new password with a reset link's token, which ends all other sign-ins and removes passkeys and linked accounts",
        problems: [.invalidLink, .suspended], traits: .guarded)

    /// The secret from the reset link's query. It works once.
    /// - Example: "ZXhhbXBsZS10b2tlbi0wMTIzNDU2Nzg5"
    public var token: String
    /// From the installation's `minimumPasswordLength` to 500 characters. One that is easy to guess is refused.
    /// - Example: "four other unrelated words"
    public var password: String

    public init(token: String, password: String) {
        self.token = token
        self.password = password
    }
}

public struct RequestEmailVerification: APIOperation {
    public typealias Output = Done
    package static let operationName = "RequestEmailVerification"
    public static let route = Route(
        .post, "/v1/email-verifications", .member, "Have a link mailed that confirms one's address",
        problems: [.wrongState], traits: .guarded)

    public init() {}
}

public struct VerifyEmail: APIOperation {
    public typealias Output = Done
    package static let operationName = "VerifyEmail"
    public static let route = Route(
        .post, "/v1/email-verifications/completion", .anyone, "Confirm an address with its link's token",
        problems: [.invalidLink], traits: .guarded)

    /// The secret from the confirmation link's query. It works once.
    /// - Example: "ZXhhbXBsZS10b2tlbi0wMTIzNDU2Nzg5"
    public var token: String

    public init(token: String) {
        self.token = token
    }
}
