/// Something that holds a key with which its member's approvals are signed.
public struct Device: Codable, Sendable {
    /// The id of the paired device.
    public var id: ID<Device>
    /// What its member called it when pairing.
    /// - Example: "Alex's phone"
    public var name: String
    /// The key that checks its signatures: SubjectPublicKeyInfo in DER, in base64url.
    /// - Example: "MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEexample"
    public var publicKey: String
    /// For a passkey: its id, in base64url.
    public var credential: String?
    /// When it was paired.
    public var createdAt: Timestamp
    /// A bearer token that can read and decide approvals, and is no sign-in. Only in the reply that pairs it.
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
    /// The member whose steps the device would approve.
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

    /// The pairing's `token`, which is `payload` in its link. It pairs one device, within five minutes.
    /// - Example: "ZXhhbXBsZS10b2tlbi0wMTIzNDU2Nzg5"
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

    /// The pairing's `token`, which is `payload` in its link. It pairs one device, within five minutes.
    /// - Example: "ZXhhbXBsZS10b2tlbi0wMTIzNDU2Nzg5"
    public var token: String
    /// What the member's list of devices calls it, in at most 60 characters.
    /// - Example: "Alex's phone"
    public var name: String
    /// The device's P-256 key: SubjectPublicKeyInfo in DER, in base64url. It is needed unless a passkey is paired.
    /// - Example: "MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEexample"
    public var publicKey: String?
    /// From a new passkey, in base64url. Its challenge is the token, read as base64url.
    public var clientDataJSON: String?
    /// From a new passkey, in base64url.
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

    /// The id of the paired device.
    public var id: ID<Device>

    public init(id: ID<Device>) {
        self.id = id
    }
}
