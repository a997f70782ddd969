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
        var card = try card(named: context.newID(), in: context)
        try context.require(.cardsPerDay, for: context.member().id)
        if context.installation.isSandbox {
            if card.issuer == .sandbox {
                card.token = card.id.description
                card.last4 = card.last4 ?? context.environment.randomness.number(in: 0..<10_000).padded(to: 4)
            }
            if card.token != nil { try context.confirm(&card) }
        }
        try context.db.save(card)
        return try context.presented(card)
    }

    func card(named id: ID<Card>, in context: WriteContext) throws -> CardRecord {
        let me = try context.vouchedMember().id
        let pot = try funding.kind == .pot ? context.ownPot(funding.pot.orRequired("funding.pot")) : nil
        let owner = try (organisation ?? pot?.organisation).map(context.ownOrganisation)
        if let pot {
            guard pot.organisation == owner?.id else {
                throw Problem.invalid("funding.pot", "This campaign is not the organisation's.")
            }
            guard pot.maySpend else { throw Problem.notSpendable(field: "funding.pot") }
        }
        let issuer = try context.checked(
            issuer ?? (context.installation.isSandbox && token == nil ? .sandbox : .webhook), for: funding.kind)
        var card = try CardRecord(
            id: id, organisation: owner?.id, holder: me, label: Input.cardText(label, "label", atMost: 60),
            state: .requested, issuer: issuer,
            token: token.map(Input.cardToken), isConfirmed: false,
            brand: brand.map { try Input.cardText($0, "brand", atMost: 30) },
            last4: last4.map(Input.last4), funding: Card.Funding(kind: funding.kind, pot: pot?.id), virtual: virtual,
            timeZone: owner?.timeZone ?? Input.timeZone(timeZone ?? context.installation.timeZone),
            country: owner?.country ?? Input.country(country ?? context.homeCountry(), "country"),
            createdAt: context.now)
        if let virtual {
            guard funding.kind != .linked else {
                throw Problem.invalid("virtual", "A virtual card draws on a wallet or a campaign.")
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

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        guard funding.kind != .linked else { return nil }
        let card = try card(named: ID(""), in: context)
        var request = try context.cardRequest(Message("Issue a card"), about: card)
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
        pinned.holder = try holder.map(context.pin)
        return pinned
    }
}

extension GetCard: Query {
    package func run(in context: ReadContext) throws -> Card {
        try context.presented(context.db.card(id))
    }
}

extension ListCards: Query {
    package func run(in context: ReadContext) throws -> Page<Card> {
        let (visible, window) = try (
            context.visibleRows(in: context.scope(group: group, organisation: organisation)), window()
        )
        let cards = try context.db.cards(where: "\(visible) AND state <> 'removed' \(window.newestFirst(by: "id"))")
        return try window.page(cards, key: \.id, item: context.presented)
    }
}

extension SetCardState: Command {
    package var clearance: Clearance { .owners(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> Card {
        var card = try context.managedCard(id)
        guard card.isConfirmed else {
            throw Problem(.wrongState, "An operator has yet to check this card with its issuer.")
        }
        guard try !isActive || context.db.roles(of: card.holder, over: card).contains(.holder) else {
            throw Problem(.wrongState, "Its holder has left. Give the card to another one first.")
        }
        card.state = isActive ? .active : .inactive
        try context.db.save(card)
        return try context.presented(card)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try activated(in: context).map { try context.cardRequest(Message("Activate a card"), about: $0) }
    }

    func jointStep(in context: WriteContext) throws -> JointStep? { try activated(in: context)?.jointStep }

    private func activated(in context: WriteContext) throws -> CardRecord? {
        let card = try context.managedCard(id)
        return isActive && card.state != .active ? card : nil
    }
}

extension AssignCard: Command {
    package var clearance: Clearance { .owners(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> Card {
        let old = try context.managedCard(id)
        let card = try assigned(old, in: context)
        if card.holder != old.holder { try context.db.deleteLayer(of: id.description, .holder) }
        if card.group != old.group { try context.db.deleteLayer(of: id.description, .groupAdmin) }
        try context.db.save(card)
        return try context.presented(card)
    }

    func assigned(_ old: CardRecord, in context: WriteContext) throws -> CardRecord {
        guard let organisation = old.organisation else {
            throw Problem.invalid("holder", "Only an organisation's card can be given to someone.")
        }
        guard try group == nil || group.flatMap(context.db.group)?.organisation == organisation else {
            throw Problem.invalid("group", "Name a group of this organisation.")
        }
        var card = old
        (card.holder, card.group) = (try context.member(holder, of: organisation, "holder").id, group)
        return card
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.cardRequest(
            Message("Give a card to this holder and group"), about: assigned(context.managedCard(id), in: context))
    }

    func jointStep(in context: WriteContext) throws -> JointStep? { try context.managedCard(id).jointStep }

    package func pinned(in context: WriteContext) throws -> Self {
        Self(id: id, holder: try context.pin(holder), group: group)
    }
}

extension RemoveCard: Command {
    package var clearance: Clearance { .none(because: "It only ends access.") }

    package func run(in context: WriteContext) throws -> Done {
        try context.db.removeCards(where: "id = \(context.managedCard(id).id)")
        return Done()
    }
}

extension ListRequestedCards: Query {
    package func run(in context: ReadContext) throws -> Page<Card> {
        let window = try window()
        return try window.page(
            context.db.cards(where: "state = 'requested' \(window.newestFirst(by: "id"))"), key: \.id
        ) { card in
            var shown = try context.outline(of: card)
            shown.token = card.token
            return shown
        }
    }
}

extension ConfirmCard: Command {
    package var clearance: Clearance { .office(request) }

    package func run(in context: WriteContext) throws -> Done {
        var card = try confirmed(in: context)
        try context.confirm(&card)
        try context.db.save(card)
        try context.publish(CardConfirmed(card: id, holder: card.holder))
        return Done()
    }

    func confirmed(in context: WriteContext) throws -> CardRecord {
        var card = try context.requestedCard(id)
        (card.issuer, card.token) = try (context.checked(issuer, for: card.funding.kind), Input.cardToken(token))
        (card.brand, card.last4) = try (Input.cardText(brand, "brand", atMost: 30), Input.last4(last4))
        return card
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        var request = try context.cardRequest(Message("Confirm a card"), about: confirmed(in: context))
        request.need = .office
        return request
    }
}

extension RefuseCard: Command {
    package var clearance: Clearance { .none(because: "It only ends access.") }

    package func run(in context: WriteContext) throws -> Done {
        try context.db.removeCards(where: "id = \(context.requestedCard(id).id)")
        return Done()
    }
}

extension WriteContext {
    fileprivate func confirm(_ card: inout CardRecord) throws {
        guard try db.card(of: card.issuer, token: card.token ?? "")?.state ?? .removed == .removed else {
            throw Problem(.alreadyTaken, "A card with this token is registered already.", field: "token")
        }
        (card.state, card.isConfirmed) = (.active, true)
    }

    fileprivate func requestedCard(_ id: ID<Card>) throws -> CardRecord {
        let card = try db.card(id)
        guard card.state == .requested else { throw Problem(.wrongState, "This card is not waiting to be checked.") }
        return card
    }

    fileprivate func checked(_ issuer: Card.Issuer, for funding: Card.Funding.Kind) throws -> Card.Issuer {
        guard issuer != .sandbox || installation.isSandbox else {
            throw Problem.invalid("issuer", "Expected one of: \("webhook, stripe").")
        }
        // Stripe pays from the operator's balance, so a card that drew on nothing here would spend other people's money.
        guard issuer != .stripe || funding != .linked else {
            throw Problem.invalid("issuer", "A card from Stripe draws on a wallet or a campaign.")
        }
        return issuer
    }
}

extension Context {
    fileprivate func outline(of card: CardRecord) throws -> Card {
        try Card(
            id: card.id, label: card.label, state: card.state, issuer: card.issuer, brand: card.brand,
            last4: card.last4, funding: card.funding,
            pot: card.funding.pot.map(label), virtual: card.virtual,
            organisation: card.organisation.flatMap(db.organisation)?.label,
            group: card.group.flatMap(db.group).map(presented), holder: db.person(card.holder), roles: [],
            isFrozen: false, layers: [], meters: [],
            timeZone: card.timeZone, country: card.country, createdAt: card.createdAt)
    }

    func presented(_ card: CardRecord) throws -> Card {
        let (roles, layers, today) = try (scope(of: card).roles, db.layers(of: card), now.day(in: card.zone))
        var shown = try outline(of: card)
        (shown.roles, shown.layers, shown.isFrozen) = (
            roles, try layers.map(presented), layers.contains { $0.controls.isFrozen == true }
        )
        let usage = try db.usage(of: card, on: today)
        shown.meters = CardRules(card: card, layers: layers).limits.map { role, period, amount, count in
            let used = usage[period]
            return Card.Meter(
                role: role, period: period, amount: amount.map(money),
                amountLeft: amount.map { money(max(0, $0 - used.minor)) }, count: count,
                countLeft: count.map { max(0, $0 - used.count) },
                renewsAt: period?.days(around: today).upperBound.start(in: card.zone))
        }
        return shown
    }
}

extension Input {

    static func cardToken(_ text: String) throws -> String {
        let token = try cardText(text, "token", atMost: 100)
        guard token.utf8.allSatisfy({ $0 > 0x20 && $0 < 0x7F }) else {
            throw Problem.invalid("token", "A token has no spaces or accents.")
        }
        return token
    }

    fileprivate static func last4(_ text: String) throws -> String {
        let digits = try cardText(text, "last4", atMost: 100)
        guard digits.utf8.count == 4, Int(digits: digits.utf8) != nil else {
            throw Problem.invalid("last4", "Enter four digits.")
        }
        return digits
    }

}
