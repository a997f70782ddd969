/// The steps by which a member adds a device.
public struct Pairing: Codable, Sendable {
    public enum State: String, Choice {
        /// The member has yet to enter the one-time code.
        case awaitingCode
        /// The device has yet to bring the token.
        case awaitingDevice
        case paired
        /// Once the code was entered, it can be renewed for an hour.
        case expired
    }

    /// How the one-time code reaches the member.
    public enum Channel: String, Choice {
        case sms, email
        /// An operator hands it out.
        case `operator`
    }

    /// The id of the pairing.
    public var id: ID<Pairing>
    /// Which step it has reached.
    /// - Example: "awaitingDevice"
    public var state: State
    /// How the one-time code reaches the member. Absent where their approval stood in for a code.
    /// - Example: "email"
    public var channel: Channel?
    /// Whether the member has a device already.
    public var isSubscribed: Bool
    /// What the device pairs with, once. Present while it awaits the device, and only with the pairing's `key`.
    /// - Example: "ZXhhbXBsZS10b2tlbi0wMTIzNDU2Nzg5"
    public var token: String?
    /// The address for a QR code, which holds the token. Present when the token is.
    /// - Example: "https://give.example.org/register?payload=ZXhhbXBsZS10b2tlbi0wMTIzNDU2Nzg5"
    public var deepLink: String?
    /// When the present step's code or token stops working.
    /// - Example: "2027-01-31T18:05:00Z"
    public var expiresAt: Timestamp
    /// Whether a new token can be had without another code.
    /// - Example: true
    public var isRenewable: Bool
    /// The new device, once it is paired.
    public var device: Device?
    /// The secret that reads its token again, or renews it. In the replies that start and validate it, and to calls
    /// that send it.
    /// - Example: "ZXhhbXBsZS1zZWNyZXQta2V5LTAxMjM0"
    public var key: String?

    public init(
        id: ID<Pairing>, state: State, channel: Channel? = nil, isSubscribed: Bool, token: String? = nil,
        deepLink: String? = nil, expiresAt: Timestamp, isRenewable: Bool, device: Device? = nil
    ) {
        self.id = id
        self.state = state
        self.channel = channel
        self.isSubscribed = isSubscribed
        self.token = token
        self.deepLink = deepLink
        self.expiresAt = expiresAt
        self.isRenewable = isRenewable
        self.device = device
    }
}

public struct StartPairing: APIOperation {
    public typealias Output = Pairing
    package static let operationName = "StartPairing"
    public static let route = Route(
        .post, "/v1/pairings", .member, "Accept the terms, and have a six-digit code sent", problems: [.lockedOut],
        traits: .guarded)

    /// Must be true: the member accepts the terms of approving with a device.
    /// - Example: true
    public var termsAccepted: Bool
    /// True keeps its token from the home-banking routes, which have no key and go by the caller's address and user
    /// agent. Set it unless you use those.
    /// - Example: true
    public var needsKey: Bool?

    public init(termsAccepted: Bool, needsKey: Bool? = nil) {
        self.termsAccepted = termsAccepted
        self.needsKey = needsKey
    }
}

public struct ValidatePairing: APIOperation {
    public typealias Output = Pairing
    package static let operationName = "ValidatePairing"
    public static let route = Route(
        .post, "/v1/pairings/{id}/validation", .member, "Enter the one-time code, and get the token for the device",
        problems: [.wrongState, .lockedOut], traits: .guarded)

    /// The id of the pairing.
    public var id: ID<Pairing>
    /// The six digits that the member was sent or handed.
    /// - Example: "123456"
    public var code: String

    public init(id: ID<Pairing>, code: String) {
        self.id = id
        self.code = code
    }
}

public struct GetPairing: APIOperation {
    public typealias Output = Pairing
    package static let operationName = "GetPairing"
    public static let route = Route(
        .get, "/v1/pairings/{id}", .member,
        "Read a pairing that this sign-in started. The id `latest` names the last one")

    /// The id of the pairing, or `latest`.
    public var id: ID<Pairing>
    /// While it awaits the device, the reply waits up to this many seconds, at most 60.
    public var wait: Int?
    /// The pairing's `key`. Without it, the reply has no token.
    /// - Example: "ZXhhbXBsZS1zZWNyZXQta2V5LTAxMjM0"
    public var key: String?

    public init(id: ID<Pairing>, wait: Int? = nil, key: String? = nil) {
        self.id = id
        self.key = key
        self.wait = wait
    }
}

public struct RenewPairing: APIOperation {
    public typealias Output = Pairing
    package static let operationName = "RenewPairing"
    public static let route = Route(
        .post, "/v1/pairings/{id}/renewal", .member, "Get a new token, which voids the last one",
        problems: [.wrongState])

    /// The id of the pairing.
    public var id: ID<Pairing>
    /// The pairing's `key`, from the reply that started or validated it. Without it, the call is refused.
    /// - Example: "ZXhhbXBsZS1zZWNyZXQta2V5LTAxMjM0"
    public var key: String?

    public init(id: ID<Pairing>, key: String? = nil) {
        self.id = id
        self.key = key
    }
}

/// A one-time code that is shown instead of being sent, for pairing a device or activating an app.
public struct PairingCode: Codable, Sendable {
    /// Its six digits.
    /// - Example: "123456"
    public var code: String
    /// When it stops working: after an hour for a pairing, and ten minutes for an app.
    /// - Example: "2027-01-31T18:10:00Z"
    public var expiresAt: Timestamp

    public init(code: String, expiresAt: Timestamp) {
        self.code = code
        self.expiresAt = expiresAt
    }
}

public struct CreatePairingCode: APIOperation {
    public typealias Output = PairingCode
    package static let operationName = "CreatePairingCode"
    public static let route = Route(
        .post, "/v1/office/members/{username}/pairing-code", .operator,
        "Make the one-time code for a member whom neither SMS nor mail can reach", problems: [.wrongState])

    /// The username of a member who has started pairing, and waits for a code.
    /// - Example: "robin"
    public var username: String

    public init(username: String) {
        self.username = username
    }
}
