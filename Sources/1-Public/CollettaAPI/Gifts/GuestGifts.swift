public struct SetGiftUpdates: APIOperation {
    public typealias Output = Gift
    package static let operationName = "SetGiftUpdates"
    public static let route = Route(
        .put, "/v1/gifts/{id}/updates", .anyone, "Start or stop the updates that are mailed to a guest")

    public var id: ID<Gift>
    /// A guest's key to the gift.
    public var key: String?
    public var isOn: Bool

    public init(id: ID<Gift>, key: String? = nil, isOn: Bool) {
        self.id = id
        self.key = key
        self.isOn = isOn
    }
}

public struct AdoptGift: APIOperation {
    public typealias Output = Gift
    package static let operationName = "AdoptGift"
    public static let route = Route(
        .post, "/v1/gifts/{id}/adoption", .member, "Take a gift that one made as a guest into one's account",
        problems: [.wrongState])

    public var id: ID<Gift>
    public var key: String

    public init(id: ID<Gift>, key: String) {
        self.id = id
        self.key = key
    }
}
