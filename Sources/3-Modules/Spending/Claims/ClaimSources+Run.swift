import Banking
import Club
import CollettaAPI
import Giving
import Identity
import Kernel
import Storage

extension ListClaimSources: Query {
    private static let campaignsEach = 30

    package func run(in context: ReadContext) throws -> Page<ClaimSource> {
        if let pot { return Page(items: [try source(of: context.claims.campaign(pot), in: context)]) }
        let me = try context.member().id
        // The one that they last claimed from, then those that they joined, and then the club.
        let last: [ID<Organisation>] = try context.db.values(
            "SELECT organisation_id FROM claims WHERE claimant_id = \(me) AND organisation_id IS NOT NULL ORDER BY id DESC LIMIT 1"
        )
        let joined: [ID<Organisation>] = try context.db.values(
            "SELECT organisation_id FROM memberships WHERE member_id = \(me) AND standing <> 'invited' ORDER BY organisation_id"
        )
        let open = joined.filter { $0 != .club } + [.club]
        let ordered = open.filter(last.contains) + open.filter { !last.contains($0) }
        let sources = try ordered.compactMap(context.db.organisation).flatMap { organisation in
            let own = try ClaimSource(
                organisation: organisation.label,
                mileageRate: context.db.mileageRate(of: organisation.id).map(context.money),
                categories: organisation.id == .club ? context.db.spendingCategories() : [])
            return try [own] + campaigns(of: organisation.id, in: context).map { try source(of: $0, in: context) }
        }
        return Page(items: sources)
    }

    private func campaigns(of organisation: ID<Organisation>, in context: ReadContext) throws -> [PotRecord] {
        let ids: [ID<Pot>] = try context.db.values(
            "SELECT id FROM pots WHERE organisation_id = \(organisation) ORDER BY id DESC LIMIT \(Self.campaignsEach)")
        return try ids.compactMap { try context.db.potRecord($0, visibleTo: context.pots.viewer) }.filter(\.maySpend)
    }

    private func source(of pot: PotRecord, in context: ReadContext) throws -> ClaimSource {
        try ClaimSource(
            organisation: pot.organisation.flatMap(context.db.organisation)?.label, pot: context.pots.label(of: pot.id),
            mileageRate: context.db.mileageRate(of: pot.organisation).map(context.money), categories: [])
    }
}

extension SetMileageRate: Command {
    package var clearance: Clearance { .none(because: "Each claim is still accepted with its own amount.") }

    package func run(in context: WriteContext) throws -> Done {
        let organisation = try context.organisations.own(id).id
        try context.db.execute("DELETE FROM mileage_rates WHERE organisation_id = \(organisation)")
        guard let minor = try rate.map({ try context.minor(of: $0, "rate") }) else { return Done() }
        try context.db.execute("INSERT INTO mileage_rates (organisation_id, rate) VALUES (\(organisation), \(minor))")
        return Done()
    }
}

extension Claims {
    /// Whoever sees a campaign may have spent something for it.
    func campaign(_ id: ID<Pot>) throws -> PotRecord {
        let pot = try pots.visible(id)
        guard pot.maySpend else { throw Problem.notSpendable(field: "pot") }
        return pot
    }

    /// Every member may claim from the club.
    func organisation(_ id: ID<Organisation>) throws -> ID<Organisation> {
        try id == .club ? db.organisation(id).orNotFound().id : organisations.joined(id).id
    }
}
