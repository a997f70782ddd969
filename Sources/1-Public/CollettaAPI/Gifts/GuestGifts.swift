/// Whether a pot's updates are mailed to a guest who gave to it.
public struct GiftUpdates: Codable, Sendable {
    /// Whether they are mailed to the address that the guest left.
    /// - Example: true
    public var isOn: Bool

    public init(isOn: Bool) {
        self.isOn = isOn
    }
}

public struct GetGiftUpdates: APIOperation {
    public typealias Output = GiftUpdates
    package static let operationName = "GetGiftUpdates"
    public static let route = Route(
        .get, "/v1/gifts/{id}/updates", .anyone, "See whether updates are mailed to a guest")

    /// The id of the gift.
    public var id: ID<Gift>
    /// A guest's key to the gift, or the one in the link at the end of a mailed update.
    /// - Example: "ZXhhbXBsZS1zZWNyZXQta2V5LTAxMjM0"
    public var key: String

    public init(id: ID<Gift>, key: String) {
        self.id = id
        self.key = key
    }
}

public struct SetGiftUpdates: APIOperation {
    public typealias Output = GiftUpdates
    package static let operationName = "SetGiftUpdates"
    public static let route = Route(
        .put, "/v1/gifts/{id}/updates", .anyone, "Start or stop the updates that are mailed to a guest")

    /// The id of the gift.
    public var id: ID<Gift>
    /// A guest's key to the gift, or the one in the link at the end of a mailed update.
    /// - Example: "ZXhhbXBsZS1zZWNyZXQta2V5LTAxMjM0"
    public var key: String
    /// True starts the mails, and false stops them.
    /// - Example: true
    public var isOn: Bool

    public init(id: ID<Gift>, key: String, isOn: Bool) {
        self.id = id
        self.key = key
        self.isOn = isOn
    }
}

/// The gift is named in the body, since the audit log shows paths and would tie it to its giver's sign-up.
public struct AdoptGift: APIOperation {
    public typealias Output = Gift
    package static let operationName = "AdoptGift"
    public static let route = Route(
        .post, "/v1/me/adopted-gifts", .member, "Take a gift that one made as a guest into one's account",
        problems: [.wrongState])

    /// The id of a gift that was made before the caller's account, and in the last 31 days.
    public var gift: ID<Gift>
    /// The `key` from the reply that made the gift. One from a later mail does not do.
    /// - Example: "ZXhhbXBsZS1zZWNyZXQta2V5LTAxMjM0"
    public var key: String

    public init(gift: ID<Gift>, key: String) {
        self.gift = gift
        self.key = key
    }
}
