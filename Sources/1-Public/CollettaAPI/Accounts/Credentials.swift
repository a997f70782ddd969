public struct ChangePassword: APIOperation {
    public typealias Output = Done
    package static let operationName = "ChangePassword"
    public static let route = Route(
        .put, "/v1/me/password", .member, "Change one's password, which ends all other sign-ins",
        problems: [.lockedOut], traits: .guarded)

    public var currentPassword: String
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

    public var email: String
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

    public var token: String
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

    public var token: String

    public init(token: String) {
        self.token = token
    }
}
