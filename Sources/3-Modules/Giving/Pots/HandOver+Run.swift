import CollettaAPI
import Identity
import Kernel
import Ledger
import Storage

extension HandOverPot: Command {
    private static let offerDays = 14

    package var clearance: Clearance { .owners(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> Pot {
        let pot = try context.pots.own(id)
        let offer = try offer(in: context)
        try context.pots.requireFitToHandOver(pot, by: offer)
        if try context.pots.mayAccept(offer) {
            try context.pots.handOver(pot, by: offer)
        } else {
            try context.quotas.require(.friendRequestsPerDay, for: offer.giver)
            try context.db.save(offer)
            let receivers = try offer.organisation.map(context.db.owners) ?? [offer.member].compactMap { $0 }
            try context.publish(PotOffered(pot: id, giver: offer.giver, receivers: receivers))
        }
        return try context.pots.presented(id)
    }

    private func offer(in context: WriteContext) throws -> OfferRecord {
        var offer = try OfferRecord(
            pot: id, giver: context.member().id, expiresAt: context.now.adding(days: Self.offerDays))
        if let organisation, username == nil {
            offer.organisation = try organisation == .club ? .club : context.organisations.joined(organisation).id
            return offer
        }
        guard organisation == nil, let member = try username.flatMap(context.db.memberID),
            try member == offer.giver || context.friends.mayBefriend(offer.giver, member)
        else { throw Problem.invalid("username", "Choose a person.") }
        offer.member = member
        return offer
    }

    /// Of its money only the allotments are bound, or any gift of a cent would void the approval.
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let pot = try context.pots.own(id)
        let offer = try offer(in: context)
        let allotted = try context.db.number(
            "SELECT CAST(SUM(amount) AS BIGINT) FROM gifts WHERE pot_id = \(id) AND method = 'allotment' AND state = 'paid'"
        )
        return try ApprovalRequest(
            need: .step(.organisation), action: Message("Hand a campaign over, with its money"),
            terms: [
                context.pots.fact(about: id), Fact(Message("Member"), person: offer.member.flatMap(context.db.person)),
                context.organisations.fact(about: offer.organisation),
            ],
            unshownTerms: String(allotted), presentMinor: context.db.balance(of: .pot(id)).total,
            isPrivate: context.pots.isHidden(pot))
    }

    func jointStep(in context: WriteContext) throws -> JointStep? {
        try context.pots.own(id).organisation.map { JointStep(organisation: $0) }
    }

    package func pinned(in context: WriteContext) throws -> Self {
        Self(id: id, username: try username.map(context.members.pin), organisation: organisation)
    }
}

extension GetPotOffer: Query {
    package func run(in context: ReadContext) throws -> PotOffer {
        let (pot, offer) = try context.pots.ownOffer(of: id)
        let receiver =
            try offer.organisation.flatMap(context.db.organisation)?.name
            ?? offer.member.flatMap(context.db.person)?.name
        return try PotOffer(
            pot: pot.label, giver: context.db.person(offer.giver), receiver: receiver.orNotFound(),
            balance: context.money(context.db.balance(of: .pot(id)).total), mayAccept: context.pots.mayAccept(offer),
            expiresAt: offer.expiresAt)
    }
}

extension AcceptPotOffer: Command {
    package var clearance: Clearance { .none(because: "Whoever gives the campaign up has approved its offer.") }

    package func run(in context: WriteContext) throws -> Pot {
        let (pot, offer) = try context.pots.ownOffer(of: id)
        guard try context.pots.mayAccept(offer) else { throw Problem.notFound }
        _ = try context.members.vouchedCaller()
        try context.pots.requireFitToHandOver(pot, by: offer)
        try context.pots.handOver(pot, by: offer)
        return try context.pots.presented(id)
    }
}

extension EndPotOffer: Command {
    package var clearance: Clearance { .none(because: "It only stops a step.") }

    package func run(in context: WriteContext) throws -> Done {
        let pot = try context.pots.ownOffer(of: id).pot
        try context.db.deleteOffers(where: "pot_id = \(pot.id)")
        return Done()
    }
}

/// To a member, or else to an organisation.
private struct OfferRecord: Record {
    var pot: ID<Pot>
    var giver: ID<Member>
    var member: ID<Member>?
    var organisation: ID<Organisation>?
    var expiresAt: Timestamp

    static let table = Table<Self>(
        "pot_offers",
        blank: OfferRecord(pot: .blank, giver: .blank, expiresAt: .blank),
        [
            .key("pot_id", \.pot),
            .changing("giver_id", \.giver),
            .changing("member_id", \.member),
            .changing("organisation_id", \.organisation),
            .changing("expires_at", \.expiresAt),
        ])
}

extension Writing {
    func deleteOffers(where condition: SQL) throws {
        try execute("DELETE FROM pot_offers WHERE \(condition)")
    }
}

extension Pots {
    fileprivate func ownOffer(of id: ID<Pot>) throws -> (pot: PotRecord, offer: OfferRecord) {
        let pot = try visible(id)
        let offer: OfferRecord? = try db.record(where: "pot_id = \(id) AND expires_at > \(now)")
        guard let offer, try manages(pot) || mayAccept(offer) else { throw Problem.notFound }
        return (pot, offer)
    }

    fileprivate func mayAccept(_ offer: OfferRecord) throws -> Bool {
        try offer.member == member().id || organisations.owns(offer.organisation)
    }
}

extension Pots where DB == Writing {
    fileprivate func requireFitToHandOver(_ pot: PotRecord, by offer: OfferRecord) throws {
        guard pot.kind == .campaign, pot.removal == nil, pot.visibility == .public || pot.visibility == .link else {
            throw Problem(.wrongState, "Only a campaign that is public or open by link can be handed over.")
        }
        guard pot.organisation != offer.organisation || pot.owner != offer.member ?? pot.owner else {
            throw Problem(.wrongState, "It is theirs already.")
        }
        try pot.requireNotRefunding()
        let balance = try db.balance(of: .pot(pot.id))
        guard balance.held == 0, balance.total >= 0 else {
            throw Problem(.wrongState, "Wait until its payouts and card payments are settled, and it owes nothing.")
        }
    }

    /// The caller is the receiver, or one of its owners.
    fileprivate func handOver(_ pot: PotRecord, by offer: OfferRecord) throws {
        let owner = try member().id
        let openly = pot.isPublic ? pot.raised : 0
        if pot.organisation == nil { try db.add(Karma(received: -pot.raised, receivedOpenly: -openly), to: pot.owner) }
        if offer.organisation == nil { try db.add(Karma(received: pot.raised, receivedOpenly: openly), to: owner) }
        try publish(PotAudienceChanging(pot: pot.id))
        try db.execute(
            "UPDATE pots SET owner_id = \(owner), organisation_id = \(offer.organisation) WHERE id = \(pot.id)")
        try db.deleteOffers(where: "pot_id = \(pot.id)")
        try publish(PotHandedOver(pot: pot.id, from: pot.organisation, to: offer.organisation))
    }
}
