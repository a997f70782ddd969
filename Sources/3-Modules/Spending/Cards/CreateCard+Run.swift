import Banking
import CollettaAPI
import Cryptography
import Giving
import Identity
import Kernel
import Languages
import Storage

extension CreateCard: Command {
    package var clearance: Clearance { .owners(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> Card {
        try context.installation.require(.cards)
        var card = try card(named: context.newID(), in: context)
        try context.quotas.require(.cardsPerDay, for: context.member().id)
        if context.installation.isSandbox {
            if card.issuer == .sandbox {
                card.token = card.id.description
                card.last4 = card.last4 ?? context.environment.randomness.number(in: 0..<10_000).padded(to: 4)
            }
            if card.token != nil { try context.cards.confirm(&card) }
        }
        try context.db.save(card)
        if isMadeAtStripe(in: context) { try context.madeCards.open(for: card) }
        return try context.cards.presented(card)
    }

    func card(named id: ID<Card>, in context: WriteContext) throws -> CardRecord {
        let me = try context.members.vouchedCaller().id
        let pot = try funding.kind == .pot ? context.pots.own(funding.pot.orRequired("funding.pot")) : nil
        let owner = try (organisation ?? pot?.organisation).map(context.organisations.own)
        if let pot {
            guard pot.organisation == owner?.id else {
                throw Problem.invalid("funding.pot", "This campaign is not the organisation's.")
            }
            guard pot.maySpend else { throw Problem.notSpendable(field: "funding.pot") }
        }
        let issuer = try context.cards.checked(
            issuer ?? usualIssuer(in: context), for: funding.kind)
        var card = try CardRecord(
            id: id, organisation: owner?.id, holder: me, label: Input.cardText(label, "label", atMost: 60),
            state: .requested, issuer: issuer,
            token: token.map(Input.cardToken), isConfirmed: false,
            brand: brand.map { try Input.cardText($0, "brand", atMost: 30) },
            last4: last4.map(Input.last4), funding: Card.Funding(kind: funding.kind, pot: pot?.id), virtual: virtual,
            timeZone: owner?.timeZone ?? Input.timeZone(timeZone ?? context.installation.timeZone),
            country: owner?.country ?? Input.country(country ?? context.organisations.homeCountry(), "country"),
            createdAt: context.now)
        if let virtual {
            guard funding.kind != .linked else {
                throw Problem.invalid("virtual", "A virtual card is paid from a wallet or a campaign.")
            }
            _ = try context.minor(of: virtual.cap, "virtual.cap")
            _ = try PotRecord.Terms.checked(deadline: virtual.expiresAt, at: context.now, field: "virtual.expiresAt")
        }
        if holder != nil || group != nil {
            card = try AssignCard(id: id, holder: holder ?? pinnedUsernamePrefix + me.description, group: group)
                .assigned(card, in: context)
        }
        return card
    }

    private func usualIssuer(in context: WriteContext) -> Card.Issuer {
        if isMadeAtStripe(in: context) { return .stripe }
        return context.installation.isSandbox && token == nil ? .sandbox : .webhook
    }

    /// One whose last digits are given exists already.
    private func isMadeAtStripe(in context: WriteContext) -> Bool {
        let isNew = token == nil && last4 == nil && funding.kind != .linked
        return context.environment.cardMaker != nil && isNew && issuer ?? .stripe == .stripe
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        guard funding.kind != .linked else { return nil }
        let card = try card(named: ID(""), in: context)
        var request = try context.cards.request(Message("Issue a card"), about: card)
        request.minor = card.virtual?.cap.minor
        request.terms.append(
            Fact(Message("Valid until"), card.virtual.map { context.language.spell($0.expiresAt, in: context.zone) }))
        return request
    }

    func jointStep(in context: WriteContext) throws -> JointStep? {
        funding.kind == .linked ? nil : try card(named: ID(""), in: context).jointStep
    }

    package func pinned(in context: WriteContext) throws -> Self {
        var pinned = self
        pinned.holder = try holder.map(context.members.pin)
        return pinned
    }
}
