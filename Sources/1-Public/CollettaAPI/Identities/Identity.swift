/// A way to sign in besides the password.
public struct Identity: Codable, Sendable {
    /// The id of the passkey or linked account.
    public var id: ID<Identity>
    /// `passkey`, or a provider's id.
    /// - Example: "passkey"
    public var provider: String
    /// What its member called the passkey, or the provider's name.
    /// - Example: "Alex's laptop"
    public var name: String
    /// When it was added.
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
    /// What a sign-in names it by: `openid` or `facebook`.
    /// - Example: "openid"
    public var id: String
    /// The name to show on its button.
    /// - Example: "Example ID"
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

    /// The id of the passkey or linked account.
    public var id: ID<Identity>

    public init(id: ID<Identity>) {
        self.id = id
    }
}

/// What WebAuthn needs. Bytes are in base64url.
public struct PasskeyChallenge: Codable, Sendable {
    /// What the passkey is to sign. It works once, within ten minutes.
    /// - Example: "ZXhhbXBsZS10b2tlbi0wMTIzNDU2Nzg5"
    public var challenge: String
    /// The relying party's id: this server's host name.
    /// - Example: "give.example.org"
    public var relyingParty: String
    /// For a member, who may use the challenge to add a passkey: the user's id for WebAuthn. Absent for a guest.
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

    /// From the new passkey, in base64url. It holds a challenge that the caller got while signed in.
    /// - Example: "eyJ0eXBlIjoid2ViYXV0aG4uexample"
    public var clientDataJSON: String
    /// From the new passkey, in base64url. It must have verified its user.
    /// - Example: "o2NmbXRkbm9uZWdexample"
    public var attestationObject: String
    /// What the member's list calls it, in at most 60 characters: "Passkey" unless given.
    /// - Example: "Alex's laptop"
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

    /// The passkey's id, in base64url.
    /// - Example: "ZXhhbXBsZS1wYXNza2V5"
    public var credential: String
    /// From the passkey's assertion, in base64url. It holds a challenge from this server.
    /// - Example: "eyJ0eXBlIjoid2ViYXV0aG4uexample"
    public var clientDataJSON: String
    /// From the passkey's assertion, in base64url. It must have verified its user.
    /// - Example: "ZXhhbXBsZS1hdXRoZW50aWNhdG9y"
    public var authenticatorData: String
    /// From the passkey's assertion, in base64url.
    /// - Example: "MEUCIQDexampleSignature"
    public var signature: String

    public init(credential: String, clientDataJSON: String, authenticatorData: String, signature: String) {
        self.credential = credential
        self.clientDataJSON = clientDataJSON
        self.authenticatorData = authenticatorData
        self.signature = signature
    }
}

/// A sign-in that has begun, and goes on at its provider.
public struct ProviderRedirect: Codable, Sendable {
    /// Starts the secret and the state of a sign-in that an app began.
    package static let appPrefix = "app."
    /// Where to send the person. They come back to `/sign-in/return` with `code` and `state`.
    /// - Example: "https://id.example.org/authorize?state=ZXhhbXBsZS1zdGF0ZQ"
    public var link: String
    /// Keep it on the device that started, and send it to finish the sign-in within ten minutes.
    /// - Example: "ZXhhbXBsZS1zZWNyZXQta2V5LTAxMjM0"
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

    /// The `id` of one of the installation's `signInProviders`.
    /// - Example: "openid"
    public var provider: String
    /// For someone who has no account yet: the token of an operator's invitation.
    public var invitation: String?
    /// True has the browser end at `colletta://sign-in/return`, with the `state`, the `code` and the `server` that they
    /// are for.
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

    /// The `secret` from the reply that started it.
    /// - Example: "ZXhhbXBsZS1zZWNyZXQta2V5LTAxMjM0"
    public var secret: String
    /// The `state` that the person came back with.
    /// - Example: "ZXhhbXBsZS1zdGF0ZQ"
    public var state: String
    /// The `code` that the person came back with.
    /// - Example: "ZXhhbXBsZS1jb2Rl"
    public var code: String
    /// If this makes an account: its language, as a tag such as `de` or `pt-BR`. It is `en` unless given.
    public var language: String?

    public init(secret: String, state: String, code: String, language: String? = nil) {
        self.secret = secret
        self.state = state
        self.code = code
        self.language = language
    }
}
