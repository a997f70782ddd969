/// Someone's word that they will bring a wish themselves.
public struct Reservation: Codable, Sendable {
    /// Who brings it. Absent if a guest gave no name, and for a guest who reads it without the share link.
    /// - Example: "Robin Example"
    public var name: String?
    /// Whether the member who reads it made it.
    /// - Example: true
    public var isOwn: Bool
    /// For a guest: the secret that takes it back. Only in the reply that makes it.
    public var key: String?

    public init(name: String? = nil, isOwn: Bool, key: String? = nil) {
        self.name = name
        self.isOwn = isOwn
        self.key = key
    }
}

/// The wish is named in the body, since the audit log shows paths to an owner who is on the staff.
public struct ReserveWish: APIOperation {
    public typealias Output = Reservation
    package static let operationName = "ReserveWish"
    public static let route = Route(
        .post, "/v1/reservations", .anyone, "Say that one will bring a wish oneself",
        problems: [.forbidden, .wrongState, .potEnded], traits: .guarded)

    /// The id of someone else's wish that has no gift, pledge or reservation yet.
    public var wish: ID<Pot>
    /// A guest's name, for the other givers, in at most 100 characters. It is ignored for a member.
    public var name: String?

    public init(wish: ID<Pot>, name: String? = nil) {
        self.wish = wish
        self.name = name
    }
}

public struct CancelReservation: APIOperation {
    public typealias Output = Done
    package static let operationName = "CancelReservation"
    public static let route = Route(
        .post, "/v1/reservations/cancellation", .anyone, "Take back one's word to bring a wish")

    /// The id of the wish that the caller reserved.
    public var wish: ID<Pot>
    /// A guest's key to the reservation. A member who made it needs none.
    public var key: String?

    public init(wish: ID<Pot>, key: String? = nil) {
        self.wish = wish
        self.key = key
    }
}

public struct ClearReservation: APIOperation {
    public typealias Output = Done
    package static let operationName = "ClearReservation"
    public static let route = Route(
        .delete, "/v1/pots/{id}/reservation", .member,
        "Free one's wish, without learning whether anyone meant to bring it", problems: [.forbidden])

    /// The id of the wish.
    public var id: ID<Pot>

    public init(id: ID<Pot>) {
        self.id = id
    }
}
