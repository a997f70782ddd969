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

    public var id: ID<Pairing>
    public var state: State
    public var channel: Channel?
    /// Whether the member has a device already.
    public var isSubscribed: Bool
    /// While it awaits the device, and only for the client that began it. It works once.
    public var token: String?
    /// The address for a QR code, which holds the token.
    public var deepLink: String?
    public var expiresAt: Timestamp
    public var isRenewable: Bool
    public var device: Device?
    /// In the replies that start and validate it. Reading its token again, or renewing it, takes this.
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

    public var termsAccepted: Bool
    /// Keeps its token from the home-banking routes, which have no key and go by the caller's address and user agent.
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

    public var id: ID<Pairing>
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

    public var id: ID<Pairing>
    /// While it awaits the device, the reply waits up to this many seconds, at most 60.
    public var wait: Int?
    /// Without it, the reply has no token.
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

    public var id: ID<Pairing>
    public var key: String?

    public init(id: ID<Pairing>, key: String? = nil) {
        self.id = id
        self.key = key
    }
}

public struct PairingCode: Codable, Sendable {
    public var code: String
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

    public var username: String

    public init(username: String) {
        self.username = username
    }
}
