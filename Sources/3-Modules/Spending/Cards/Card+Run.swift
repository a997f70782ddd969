import Banking
import CollettaAPI
import Cryptography
import Giving
import Identity
import Kernel
import Languages
import Storage

extension GetCard: Query {
    package func run(in context: ReadContext) throws -> Card {
        try context.cards.presented(context.db.card(id))
    }
}

extension ListCards: Query {
    package func run(in context: ReadContext) throws -> Page<Card> {
        let visible = try context.cards.visibleRows(in: context.cards.scope(group: group, organisation: organisation))
        let window = try window()
        let ofIssuer: SQL = issuer.sql { "AND issuer = \($0)" }
        let cards = try context.db.cards(
            where: "\(visible) \(ofIssuer) AND state <> 'removed' \(window.newestFirst(by: "id"))")
        return try window.page(cards, key: \.id, item: context.cards.presented)
    }
}

extension SetCardState: Command {
    package var clearance: Clearance { .owners(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> Card {
        var card = try context.cards.managed(id)
        guard card.isConfirmed else {
            throw Problem(.wrongState, "An operator has yet to check this card with its issuer.")
        }
        guard try !isActive || context.db.roles(of: card.holder, over: card).contains(.holder) else {
            throw Problem(.wrongState, "Its holder has left. Give the card to another one first.")
        }
        card.state = isActive ? .active : .inactive
        try context.db.save(card)
        try context.madeCards.follow("id = \(id)")
        return try context.cards.presented(card)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try activated(in: context).map { try context.cards.request(Message("Activate a card"), about: $0) }
    }

    func jointStep(in context: WriteContext) throws -> JointStep? { try activated(in: context)?.jointStep }

    private func activated(in context: WriteContext) throws -> CardRecord? {
        let card = try context.cards.managed(id)
        return isActive && card.state != .active ? card : nil
    }
}

extension AssignCard: Command {
    package var clearance: Clearance { .owners(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> Card {
        let old = try context.cards.managed(id)
        let card = try assigned(old, in: context)
        if card.holder != old.holder { try context.db.deleteLayer(of: id.description, .holder) }
        if card.group != old.group { try context.db.deleteLayer(of: id.description, .groupAdmin) }
        try context.db.save(card)
        try context.madeCards.follow("id = \(id)")
        return try context.cards.presented(card)
    }

    func assigned(_ old: CardRecord, in context: WriteContext) throws -> CardRecord {
        guard let organisation = old.organisation else {
            throw Problem.invalid("holder", "Only an organisation's card can be given to someone.")
        }
        guard try group == nil || group.flatMap(context.db.group)?.organisation == organisation else {
            throw Problem.invalid("group", "Name a group of this organisation.")
        }
        var card = old
        card.holder = try context.organisations.member(holder, of: organisation, "holder").id
        card.group = group
        guard try card.holder == old.holder || context.db.order(of: old.id) == nil else {
            throw Problem(
                .wrongState, "Stripe makes a card for one person. Add a new card for the new holder.", field: "holder")
        }
        return card
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.cards.request(
            Message("Give a card to this holder and group"), about: assigned(context.cards.managed(id), in: context))
    }

    func jointStep(in context: WriteContext) throws -> JointStep? { try context.cards.managed(id).jointStep }

    package func pinned(in context: WriteContext) throws -> Self {
        Self(id: id, holder: try context.members.pin(holder), group: group)
    }
}

extension RemoveCard: Command {
    package var clearance: Clearance { .none(because: "It only ends access.") }

    package func run(in context: WriteContext) throws -> Done {
        try context.cards.remove(where: "id = \(context.cards.managed(id).id)")
        return Done()
    }
}

extension Cards where DB == Writing {
    func confirm(_ card: inout CardRecord) throws {
        guard try db.card(of: card.issuer, token: card.token ?? "")?.state ?? .removed == .removed else {
            throw Problem(.alreadyTaken, "A card with this token is registered already.", field: "token")
        }
        card.state = .active
        card.isConfirmed = true
    }

    func requested(_ id: ID<Card>) throws -> CardRecord {
        let card = try db.card(id)
        guard card.state == .requested else { throw Problem(.wrongState, "This card is not waiting to be checked.") }
        return card
    }

    func checked(_ issuer: Card.Issuer, for funding: Card.Funding.Kind) throws -> Card.Issuer {
        guard issuer != .sandbox || installation.isSandbox else {
            throw Problem.invalid("issuer", "Expected one of: \("webhook, stripe").")
        }
        // Stripe pays from the operator's balance, so a card that drew on nothing here would spend other people's money.
        guard issuer != .stripe || funding != .linked else {
            throw Problem.invalid("issuer", "A card from Stripe is paid from a wallet or a campaign.")
        }
        return issuer
    }
}

extension Cards {
    func outline(of card: CardRecord) throws -> Card {
        var shown = try Card(
            id: card.id, label: card.label, state: card.state, issuer: card.issuer, brand: card.brand,
            last4: card.last4, funding: card.funding,
            pot: card.funding.pot.map(pots.label), virtual: card.virtual,
            organisation: card.organisation.flatMap(db.organisation)?.label,
            group: card.group.flatMap(db.group).map(organisations.presented), holder: db.person(card.holder), roles: [],
            isFrozen: false, layers: [], meters: [],
            timeZone: card.timeZone, country: card.country, createdAt: card.createdAt)
        try madeCards.describe(&shown, card)
        return shown
    }

    func presented(_ card: CardRecord) throws -> Card {
        let roles = try scope(of: card).roles
        let rules = try db.rules(of: card)
        let today = now.day(in: card.zone)
        let usages = try db.usages(for: rules, on: today)
        var shown = try outline(of: card)
        shown.roles = roles
        shown.layers = try presented(
            rules.layers, usages, today: today, in: card.zone, hasStripeCard: card.issuer == .stripe)
        shown.isFrozen = rules.isFrozen
        shown.meters = meters(of: rules, usages, today: today)
        shown.mayShowNumber = try roles.contains(.holder) && madeCards.hasNumberToShow(card) ? true : nil
        if let days = rules.receiptDueDays, let oldest = try db.oldestLackingReceipt(on: card),
            oldest.at.adding(days: days) <= now
        {
            shown.overdueReceipt = oldest.id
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

    static func last4(_ text: String) throws -> String {
        let digits = try cardText(text, "last4", atMost: 100)
        guard digits.utf8.count == 4, Int(digits: digits.utf8) != nil else {
            throw Problem.invalid("last4", "Enter four digits.")
        }
        return digits
    }

}
