public struct ClosePot: APIOperation {
    public typealias Output = Pot
    package static let operationName = "ClosePot"
    public static let route = Route(
        .post, "/v1/pots/{id}/closure", .member, "Close one's campaign or wish. All or nothing refunds every gift",
        problems: [.forbidden, .potEnded])

    /// The id of the campaign or wish.
    public var id: ID<Pot>

    public init(id: ID<Pot>) {
        self.id = id
    }
}

public struct DeletePot: APIOperation {
    public typealias Output = Done
    package static let operationName = "DeletePot"
    public static let route = Route(
        .delete, "/v1/pots/{id}", .member, "Erase one's campaign or wish and refund the money still in it",
        problems: [.forbidden])

    /// The id of the campaign or wish.
    public var id: ID<Pot>

    public init(id: ID<Pot>) {
        self.id = id
    }
}
