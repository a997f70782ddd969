/// One installed copy of an app, which signs its member in with a PIN that is useless anywhere else.
public struct AppInstance: Codable, Sendable {
    public enum State: String, Choice {
        case active
        /// After five wrong PINs in a row. A new activation replaces it.
        case suspended
        case blocked
    }

    /// The id of the app instance. It is not the secret that the app keeps.
    public var id: ID<AppInstance>
    /// What it was called when it was activated.
    /// - Example: "Alex's phone"
    public var name: String
    /// Whether it can sign in. `blocked` means that the member or an operator has stopped it for good.
    public var state: State
    /// Whether it has a fingerprint token that stands in for its PIN.
    public var hasFingerprint: Bool
    /// When it was activated.
    public var createdAt: Timestamp
    /// When it last signed in. Absent if it never has.
    public var lastUsedAt: Timestamp?

    public init(
        id: ID<AppInstance>, name: String, state: State, hasFingerprint: Bool, createdAt: Timestamp,
        lastUsedAt: Timestamp? = nil
    ) {
        self.id = id
        self.name = name
        self.state = state
        self.hasFingerprint = hasFingerprint
        self.createdAt = createdAt
        self.lastUsedAt = lastUsedAt
    }
}

public struct RequestAppCode: APIOperation {
    public typealias Output = Done
    package static let operationName = "RequestAppCode"
    public static let route = Route(
        .post, "/v1/app-codes", .anyone,
        "Have a six-digit code sent that activates an app. The answer is the same for an unknown address",
        traits: .guarded)

    /// The member's e-mail address.
    /// - Example: "alex@example.org"
    public var user: String

    public init(user: String) {
        self.user = user
    }
}

public struct CreateAppCode: APIOperation {
    public typealias Output = PairingCode
    package static let operationName = "CreateAppCode"
    public static let route = Route(
        .post, "/v1/me/app-code", .member, "Have an activation code shown, as where no mail or SMS is sent")

    public init() {}
}

/// What an app gets for being activated.
public struct AppActivation: Codable, Sendable {
    /// A secret that the app keeps, and sends with each sign-in. It is shown once.
    /// - Example: "ZXhhbXBsZS1zZWNyZXQta2V5LTAxMjM0"
    public var instance: String
    /// What the list of app instances knows it by. A server before 0.2 leaves it out.
    public var id: ID<AppInstance>?

    public init(instance: String, id: ID<AppInstance>? = nil) {
        self.instance = instance
        self.id = id
    }
}

public struct ActivateApp: APIOperation {
    public typealias Output = AppActivation
    package static let operationName = "ActivateApp"
    public static let route = Route(
        .post, "/v1/app-instances", .anyone, "Activate an app with its one-time code, and set its PIN",
        problems: [.wrongCredentials, .suspended, .wrongState],
        traits: .guarded)

    /// The member's e-mail address.
    /// - Example: "alex@example.org"
    public var user: String
    /// The six-digit activation code. It works once, for ten minutes, and allows five guesses.
    /// - Example: "123456"
    public var otp: String
    /// The PIN that the member chooses for this copy of the app: 4 to 12 digits.
    /// - Example: "482916"
    public var pin: String
    /// The same PIN, typed again.
    /// - Example: "482916"
    public var pinAgain: String
    /// What the member's list of apps calls it, in at most 60 characters. Taken from the `User-Agent` unless given.
    /// - Example: "Alex's phone"
    public var name: String?

    public init(user: String, otp: String, pin: String, pinAgain: String, name: String? = nil) {
        self.user = user
        self.otp = otp
        self.pin = pin
        self.pinAgain = pinAgain
        self.name = name
    }
}

public struct SignInWithPIN: APIOperation {
    public typealias Output = SignedIn
    package static let operationName = "SignInWithPIN"
    public static let route = Route(
        .post, "/v1/app-sessions", .anyone, "Sign in with an app's PIN",
        problems: [.activationRequired, .userNotFound, .wrongCredentials, .suspended, .appBlocked],
        traits: .guarded)

    /// The member's e-mail address.
    /// - Example: "alex@example.org"
    public var user: String
    /// The secret from the app's activation. Without it, the answer is `activation_required`.
    /// - Example: "ZXhhbXBsZS1zZWNyZXQta2V5LTAxMjM0"
    public var instance: String?
    /// This instance's PIN. The fifth wrong one in a row suspends the instance.
    /// - Example: "482916"
    public var pin: String

    public init(user: String, instance: String? = nil, pin: String) {
        self.user = user
        self.instance = instance
        self.pin = pin
    }
}

/// What stands in for the PIN of one app instance.
public struct FingerprintToken: Codable, Sendable {
    /// A secret for the app to keep behind the phone's fingerprint or face check. It voids the last one.
    /// - Example: "ZXhhbXBsZS10b2tlbi0wMTIzNDU2Nzg5"
    public var token: String

    public init(token: String) {
        self.token = token
    }
}

public struct EnableFingerprint: APIOperation {
    public typealias Output = FingerprintToken
    package static let operationName = "EnableFingerprint"
    public static let route = Route(
        .post, "/v1/me/app-fingerprint", .member, "In an app's sign-in: get a token that stands in for its PIN",
        problems: [.activationRequired, .wrongState])

    public init() {}
}

public struct SignInWithFingerprint: APIOperation {
    public typealias Output = SignedIn
    package static let operationName = "SignInWithFingerprint"
    public static let route = Route(
        .post, "/v1/app-sessions/fingerprint", .anyone, "Sign in with an app's fingerprint token",
        problems: [.activationRequired, .userNotFound, .wrongCredentials, .suspended, .appBlocked], traits: .guarded)

    /// The member's e-mail address.
    /// - Example: "alex@example.org"
    public var user: String
    /// The secret from the app's activation. Without it, the answer is `activation_required`.
    /// - Example: "ZXhhbXBsZS1zZWNyZXQta2V5LTAxMjM0"
    public var instance: String?
    /// The fingerprint token that this instance got last.
    /// - Example: "ZXhhbXBsZS10b2tlbi0wMTIzNDU2Nzg5"
    public var token: String

    public init(user: String, instance: String? = nil, token: String) {
        self.user = user
        self.instance = instance
        self.token = token
    }
}

public struct ChangePIN: APIOperation {
    public typealias Output = Done
    package static let operationName = "ChangePIN"
    public static let route = Route(
        .put, "/v1/me/app-pin", .member, "In an app's sign-in: change its PIN",
        problems: [.activationRequired, .wrongCredentials, .suspended], traits: .guarded)

    /// The present PIN. The fifth wrong one in a row suspends the instance.
    /// - Example: "482916"
    public var pin: String
    /// The new PIN: 4 to 12 digits. It voids the fingerprint token, and ends the instance's other sign-ins.
    /// - Example: "730518"
    public var newPIN: String
    /// The new PIN, typed again.
    /// - Example: "730518"
    public var pinAgain: String

    public init(pin: String, newPIN: String, pinAgain: String) {
        self.pin = pin
        self.newPIN = newPIN
        self.pinAgain = pinAgain
    }
}

public struct ListAppInstances: APIOperation {
    public typealias Output = Page<AppInstance>
    package static let operationName = "ListAppInstances"
    public static let route = Route(.get, "/v1/app-instances", .member, "List one's app instances")

    public init() {}
}

public struct BlockAppInstance: APIOperation {
    public typealias Output = Done
    package static let operationName = "BlockAppInstance"
    public static let route = Route(
        .post, "/v1/app-instances/{id}/block", .member, "Block an app instance for good, and sign it out")

    /// The id of the app instance. It is not the secret that the app keeps.
    public var id: ID<AppInstance>

    public init(id: ID<AppInstance>) {
        self.id = id
    }
}

public struct BlockMembersApps: APIOperation {
    public typealias Output = Done
    package static let operationName = "BlockMembersApps"
    public static let route = Route(
        .post, "/v1/office/members/{username}/app-block", .operator, "Block all of a member's app instances")

    /// The member's username, in any case.
    /// - Example: "robin"
    public var username: String

    public init(username: String) {
        self.username = username
    }
}
