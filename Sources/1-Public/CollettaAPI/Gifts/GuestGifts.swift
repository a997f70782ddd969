/// Whether a pot's updates are mailed to a guest who gave to it.
public struct GiftUpdates: Codable, Sendable {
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

    public var id: ID<Gift>
    /// A guest's key to the gift, or the one in an update's last link.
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

    public var id: ID<Gift>
    /// A guest's key to the gift, or the one in an update's last link.
    public var key: String
    public var isOn: Bool

    public init(id: ID<Gift>, key: String, isOn: Bool) {
        self.id = id
        self.key = key
        self.isOn = isOn
    }
}

/// The gift is not in the path, which the audit log would show right after its giver's sign-up.
public struct AdoptGift: APIOperation {
    public typealias Output = Gift
    package static let operationName = "AdoptGift"
    public static let route = Route(
        .post, "/v1/me/adopted-gifts", .member, "Take a gift that one made as a guest into one's account",
        problems: [.wrongState])

    public var gift: ID<Gift>
    /// The one that its guest got on making it.
    public var key: String

    public init(gift: ID<Gift>, key: String) {
        self.gift = gift
        self.key = key
    }
}
