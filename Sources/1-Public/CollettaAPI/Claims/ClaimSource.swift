/// Something that the caller may claim from.
public struct ClaimSource: Codable, Sendable {
    public var organisation: OrganisationLabel?
    public var pot: PotLabel?
    /// For each kilometre, if the owners have set one.
    public var mileageRate: Money?
    /// What the club's own money is spent on.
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

    /// For this campaign alone.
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

    public var id: ID<Organisation>
    /// Without one, each claim names its own.
    public var rate: Money?

    public init(id: ID<Organisation>, rate: Money? = nil) {
        self.id = id
        self.rate = rate
    }
}
