/// A way to sign in besides the password.
public struct Identity: Codable, Sendable {
    public var id: ID<Identity>
    /// `passkey`, or a provider's id.
    public var provider: String
    public var name: String
    public var createdAt: Timestamp

    public init(id: ID<Identity>, provider: String, name: String, createdAt: Timestamp) {
        self.id = id
        self.provider = provider
        self.name = name
        self.createdAt = createdAt
    }
}

/// An outside service that people can sign in with.
public struct SignInProvider: Codable, Sendable {
    public var id: String
    public var name: String

    public init(id: String, name: String) {
        self.id = id
        self.name = name
    }
}

public struct ListIdentities: APIOperation {
    public typealias Output = Page<Identity>
    package static let operationName = "ListIdentities"
    public static let route = Route(.get, "/v1/me/identities", .member, "List one's passkeys and linked accounts")

    public init() {}
}

public struct RemoveIdentity: APIOperation {
    public typealias Output = Done
    package static let operationName = "RemoveIdentity"
    public static let route = Route(
        .delete, "/v1/me/identities/{id}", .member, "Remove a passkey or linked account",
        problems: [.wrongState, .forbidden])

    public var id: ID<Identity>

    public init(id: ID<Identity>) {
        self.id = id
    }
}

/// What WebAuthn needs. Bytes are in base64url.
public struct PasskeyChallenge: Codable, Sendable {
    /// It works once, within ten minutes.
    public var challenge: String
    public var relyingParty: String
    /// For a member, who may use the challenge to add a passkey.
    public var userHandle: String?

    public init(challenge: String, relyingParty: String, userHandle: String? = nil) {
        self.challenge = challenge
        self.relyingParty = relyingParty
        self.userHandle = userHandle
    }
}

public struct CreatePasskeyChallenge: APIOperation {
    public typealias Output = PasskeyChallenge
    package static let operationName = "CreatePasskeyChallenge"
    public static let route = Route(
        .post, "/v1/passkey-challenges", .anyone, "Start adding or using a passkey", traits: .guarded)

    public init() {}
}

public struct AddPasskey: APIOperation {
    public typealias Output = Identity
    package static let operationName = "AddPasskey"
    public static let route = Route(
        .post, "/v1/me/passkeys", .member, "Add a passkey", problems: [.wrongCredentials, .alreadyTaken],
        traits: .guarded)

    public var clientDataJSON: String
    public var attestationObject: String
    public var name: String?

    public init(clientDataJSON: String, attestationObject: String, name: String? = nil) {
        self.clientDataJSON = clientDataJSON
        self.attestationObject = attestationObject
        self.name = name
    }
}

public struct SignInWithPasskey: APIOperation {
    public typealias Output = SignedIn
    package static let operationName = "SignInWithPasskey"
    public static let route = Route(
        .post, "/v1/passkey-sessions", .anyone, "Sign in with a passkey", problems: [.wrongCredentials, .suspended],
        traits: .guarded)

    public var credential: String
    public var clientDataJSON: String
    public var authenticatorData: String
    public var signature: String

    public init(credential: String, clientDataJSON: String, authenticatorData: String, signature: String) {
        self.credential = credential
        self.clientDataJSON = clientDataJSON
        self.authenticatorData = authenticatorData
        self.signature = signature
    }
}

public struct ProviderRedirect: Codable, Sendable {
    /// Starts the secret and the state of a sign-in that an app began.
    package static let appPrefix = "app."
    /// Where to send the person. They come back to `/sign-in/return` with `code` and `state`.
    public var link: String
    /// Keep it on the device that started, for `FinishProviderSignIn`.
    public var secret: String

    public init(link: String, secret: String) {
        self.link = link
        self.secret = secret
    }
}

public struct StartProviderSignIn: APIOperation {
    public typealias Output = ProviderRedirect
    package static let operationName = "StartProviderSignIn"
    public static let route = Route(
        .post, "/v1/provider-sign-ins", .anyone, "Start signing in with a provider or, as a member, linking it",
        problems: [.unreachable, .forbidden, .invalidLink],
        traits: .guarded)

    public var provider: String
    /// For someone who has no account yet.
    public var invitation: String?
    /// Has the browser end at `colletta://sign-in/return` with the `state`, the `code` and the `server` that they are for.
    public var inApp: Bool?

    public init(provider: String, invitation: String? = nil, inApp: Bool? = nil) {
        self.provider = provider
        self.invitation = invitation
        self.inApp = inApp
    }
}

public struct FinishProviderSignIn: APIOperation {
    public typealias Output = SignedIn
    package static let operationName = "FinishProviderSignIn"
    public static let route = Route(
        .post, "/v1/provider-sign-ins/completion", .anyone, "Finish signing in with a provider, or linking it",
        problems: [.wrongCredentials, .unreachable, .alreadyTaken, .invitationRequired, .invalidLink, .suspended],
        traits: .guarded)

    public var secret: String
    public var state: String
    public var code: String
    public var language: String?

    public init(secret: String, state: String, code: String, language: String? = nil) {
        self.secret = secret
        self.state = state
        self.code = code
        self.language = language
    }
}
