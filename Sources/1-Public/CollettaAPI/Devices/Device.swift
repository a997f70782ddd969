/// Something that holds a key with which its member's approvals are signed.
public struct Device: Codable, Sendable {
    public var id: ID<Device>
    public var name: String
    /// SubjectPublicKeyInfo in DER, in base64url.
    public var publicKey: String
    /// For a passkey: its id, in base64url.
    public var credential: String?
    public var createdAt: Timestamp
    /// Once, when it is paired: a bearer token that can read and decide approvals, and nothing else.
    public var token: String?

    public init(
        id: ID<Device>, name: String, publicKey: String, credential: String? = nil, createdAt: Timestamp,
        token: String? = nil
    ) {
        self.id = id
        self.name = name
        self.publicKey = publicKey
        self.credential = credential
        self.createdAt = createdAt
        self.token = token
    }
}

/// Whose device a pairing token would make.
public struct PairingOffer: Codable, Sendable {
    public var member: Person

    public init(member: Person) {
        self.member = member
    }
}

public struct GetPairingOffer: APIOperation {
    public typealias Output = PairingOffer
    package static let operationName = "GetPairingOffer"
    public static let route = Route(
        .get, "/v1/pairing-offers", .anyone, "Ask whether a pairing token still works, without using it",
        problems: [.invalidLink], traits: .guarded)

    public var token: String

    public init(token: String) {
        self.token = token
    }
}

public struct PairDevice: APIOperation {
    public typealias Output = Device
    package static let operationName = "PairDevice"
    public static let route = Route(
        .post, "/v1/devices", .anyone, "Pair a device with a pairing's token, by its P-256 key or as a passkey",
        problems: [.invalidLink, .wrongCredentials, .wrongState], traits: .guarded)

    public var token: String
    public var name: String
    /// SubjectPublicKeyInfo in DER, in base64url.
    public var publicKey: String?
    /// From a new passkey, whose challenge is the token read as base64url.
    public var clientDataJSON: String?
    public var attestationObject: String?

    public init(
        token: String, name: String, publicKey: String? = nil, clientDataJSON: String? = nil,
        attestationObject: String? = nil
    ) {
        self.token = token
        self.name = name
        self.publicKey = publicKey
        self.clientDataJSON = clientDataJSON
        self.attestationObject = attestationObject
    }
}

public struct ListDevices: APIOperation {
    public typealias Output = Page<Device>
    package static let operationName = "ListDevices"
    public static let route = Route(.get, "/v1/devices", .member, "List one's paired devices", traits: .forDevices)

    public init() {}
}

public struct RemoveDevice: APIOperation {
    public typealias Output = Done
    package static let operationName = "RemoveDevice"
    public static let route = Route(.delete, "/v1/devices/{id}", .member, "Revoke a device")

    public var id: ID<Device>

    public init(id: ID<Device>) {
        self.id = id
    }
}
