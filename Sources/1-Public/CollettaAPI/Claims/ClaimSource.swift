/// Something that the caller may claim from.
public struct ClaimSource: Codable, Sendable {
    /// The organisation whose wallet or campaign would pay. Absent for a member's campaign.
    /// - Example: {"id": "club", "name": "Example Rowing Club"}
    public var organisation: OrganisationLabel?
    /// The campaign that would pay. Absent for an organisation's wallet.
    public var pot: PotLabel?
    /// The most that is paid for a kilometre, if the owners have set a rate.
    /// - Example: {"minor": 30, "currency": "EUR"}
    public var mileageRate: Money?
    /// The categories of spending that a claim can name. Only the club's own money has any.
    public var categories: [BookCategory]

    public init(
        organisation: OrganisationLabel? = nil, pot: PotLabel? = nil, mileageRate: Money? = nil,
        categories: [BookCategory]
    ) {
        self.organisation = organisation
        self.pot = pot
        self.mileageRate = mileageRate
        self.categories = categories
    }
}

public struct ListClaimSources: APIOperation {
    public typealias Output = Page<ClaimSource>
    package static let operationName = "ListClaimSources"
    public static let route = Route(
        .get, "/v1/claim-sources", .member, "List what one may claim from, the likeliest first", problems: [.notFound])

    /// The id of a campaign, to list it alone.
    public var pot: ID<Pot>?

    public init(pot: ID<Pot>? = nil) {
        self.pot = pot
    }
}

public struct SetMileageRate: APIOperation {
    public typealias Output = Done
    package static let operationName = "SetMileageRate"
    public static let route = Route(
        .put, "/v1/organisations/{id}/mileage-rate", .member, "Set what an organisation pays back for a kilometre",
        problems: [.forbidden])

    /// The id of the organisation. The club's is `club`.
    public var id: ID<Organisation>
    /// The most that is paid for a kilometre. Without one, each claim names its own.
    /// - Example: {"minor": 30, "currency": "EUR"}
    public var rate: Money?

    public init(id: ID<Organisation>, rate: Money? = nil) {
        self.id = id
        self.rate = rate
    }
}
