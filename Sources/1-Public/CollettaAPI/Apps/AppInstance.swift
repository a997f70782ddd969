/// One installed copy of an app, which signs its member in with a PIN that is useless anywhere else.
public struct AppInstance: Codable, Sendable {
    public enum State: String, Choice {
        case active
        /// After five wrong PINs in a row. A new activation replaces it.
        case suspended
        case blocked
    }

    public var id: ID<AppInstance>
    public var name: String
    public var state: State
    public var hasFingerprint: Bool
    public var createdAt: Timestamp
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

    /// A member's e-mail address.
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

public struct AppActivation: Codable, Sendable {
    /// A secret that the app keeps. It is shown once.
    public var instance: String

    public init(instance: String) {
        self.instance = instance
    }
}

public struct ActivateApp: APIOperation {
    public typealias Output = AppActivation
    package static let operationName = "ActivateApp"
    public static let route = Route(
        .post, "/v1/app-instances", .anyone, "Activate an app with its one-time code, and set its PIN",
        problems: [.wrongCredentials, .suspended, .wrongState],
        traits: .guarded)

    public var user: String
    public var otp: String
    /// Four to twelve digits.
    public var pin: String
    public var pinAgain: String
    /// What the member's list calls it.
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

    public var user: String
    public var instance: String?
    public var pin: String

    public init(user: String, instance: String? = nil, pin: String) {
        self.user = user
        self.instance = instance
        self.pin = pin
    }
}

public struct FingerprintToken: Codable, Sendable {
    /// For the app to keep behind the phone's fingerprint or face check. It voids the last one.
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

    public var user: String
    public var instance: String?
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

    public var pin: String
    public var newPIN: String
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

    public var username: String

    public init(username: String) {
        self.username = username
    }
}
