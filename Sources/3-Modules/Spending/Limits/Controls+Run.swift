import CollettaAPI
import Formats
import Foundation
import Identity
import Kernel
import Storage

struct LayerRecord: Sendable {
    var scope: CardLayer.Scope
    /// Of its card, group or organisation.
    var scopeID: String
    var role: Card.Role
    var setBy: ID<Member>
    var controls: CardControls

    var limits: [CardControls.Limit] { controls.limits ?? [] }
}

/// One role's new controls on one scope, checked.
struct LayerChange {
    let scope: CardScope
    let role: Card.Role
    let old: CardControls
    let new: CardControls

    var isLoosening: Bool { new.loosens(old) }

    /// Each sets the layers of their own roles. An owner may set those below too, such as to clear what a former admin left.
    init(on scope: CardScope, as chosen: Card.Role?, in context: WriteContext, _ change: (CardControls) -> CardControls)
        throws
    {
        guard scope.card?.state != .removed else { throw Problem.cardRemoved }
        let layers: [Card.Role] =
            [.owner] + (scope.group == nil ? [] : [.groupAdmin]) + (scope.card == nil ? [] : [.holder])
        guard let role = chosen ?? scope.roles.first,
            (scope.roles.first == .owner ? layers : scope.roles).contains(role)
        else {
            throw Problem(.forbidden, "You may not set these controls.", field: chosen == nil ? nil : "role")
        }
        self.scope = scope
        self.role = role
        old =
            try context.db.value("SELECT controls FROM card_layers WHERE scope_id = \(scope.id) AND role = \(role)")
            .map(storedControls.value) ?? CardControls()
        new = try context.cards.checked(change(old), on: scope.kind)
        guard new.receiptDueDays == nil || scope.organisation != nil else {
            throw Problem.invalid("receiptDueDays", "Only an organisation's cards need receipts.")
        }
        let blocksRecurring = new.blocked?.contains(.recurring) == true && old.blocked?.contains(.recurring) != true
        if blocksRecurring, try context.db.hasStripeCard(in: scope) {
            throw Problem.invalid("blocked", .stripeMarksNoRecurring)
        }
    }

    fileprivate func save(in context: WriteContext) throws {
        try context.db.deleteLayer(of: scope.id, role)
        if new.isFrozen != old.isFrozen { try context.madeCards.follow(scope.cards) }
        guard new != CardControls() else { return }
        try context.db.execute(
            """
            INSERT INTO card_layers (scope_id, role, set_by, controls)
            VALUES (\(scope.id), \(role), \(context.member().id), \(JSON.text(encoding: new)))
            """)
    }
}

extension SetCardControls: Command {
    package var clearance: Clearance { .owners(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> Card {
        try change(in: context).save(in: context)
        return try context.cards.presented(context.db.card(id))
    }

    func change(in context: WriteContext) throws -> LayerChange {
        guard controls == nil || !hasSingleFields else {
            throw Problem.invalid("controls", "Send either this or its fields, not both.")
        }
        return try LayerChange(on: context.cards.scope(of: context.db.card(id)), as: role, in: context) {
            controls ?? applied(to: $0)
        }
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.cards.request(for: change(in: context))
    }

    func jointStep(in context: WriteContext) throws -> JointStep? { try change(in: context).jointStep }
}

extension SetOrganisationControls: Command {
    package var clearance: Clearance { .owners(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> Page<CardLayer> {
        try change(in: context).save(in: context)
        return try context.cards.layers(of: id, group: group)
    }

    func change(in context: WriteContext) throws -> LayerChange {
        let scope = try context.cards.scope(group: group, organisation: id).orNotFound()
        return try LayerChange(on: scope, as: role, in: context) { _ in controls }
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.cards.request(for: change(in: context))
    }

    func jointStep(in context: WriteContext) throws -> JointStep? { try change(in: context).jointStep }
}

extension GetOrganisationControls: Query {
    package func run(in context: ReadContext) throws -> Page<CardLayer> {
        guard try context.cards.scope(group: group, organisation: id)?.roles.isEmpty == false else {
            throw Problem.notAnOwner
        }
        return try context.cards.layers(of: id, group: group)
    }
}

extension Cards {
    fileprivate func layers(of id: ID<Organisation>, group: ID<OrganisationGroup>?) throws -> Page<CardLayer> {
        let zone = TimeZone.known(try organisations.joined(id).timeZone)
        let hasStripeCard = try db.hasStripeCard(in: scope(group: group, organisation: id).orNotFound())
        let layers = try db.layers(organisation: id, group: group, card: nil)
        let today = now.day(in: zone)
        let usages = Usages(shared: try db.sharedUsages(of: layers, on: today))
        return Page(items: try presented(layers, usages, today: today, in: zone, hasStripeCard: hasStripeCard))
    }
}

extension Reading {
    func rules(of card: CardRecord) throws -> CardRules {
        CardRules(card: card, layers: try layers(of: card))
    }

    fileprivate func hasStripeCard(in scope: CardScope) throws -> Bool {
        try exists("SELECT 1 FROM cards WHERE \(scope.cards) AND issuer = 'stripe'")
    }

    func layers(of card: CardRecord) throws -> [LayerRecord] {
        try layers(organisation: card.organisation, group: card.group, card: card.id)
    }

    /// The highest role first, and of each role the widest scope.
    fileprivate func layers(organisation: ID<Organisation>?, group: ID<OrganisationGroup>?, card: ID<Card>?) throws
        -> [LayerRecord]
    {
        let found = try all(
            "SELECT scope_id, role, set_by, controls FROM card_layers WHERE scope_id IN (\(organisation), \(group), \(card))"
        ) { row in
            let id: String = try row["scope_id"]
            let scope: CardLayer.Scope =
                id == card?.description ? .card : id == group?.description ? .group : .organisation
            return try LayerRecord(
                scope: scope, scopeID: id, role: row["role"], setBy: row["set_by"],
                controls: storedControls.value(of: row["controls"]))
        }
        func rank(_ layer: LayerRecord) -> Int {
            (layer.role == .owner ? 0 : layer.role == .groupAdmin ? 3 : 6)
                + (layer.scope == .organisation ? 0 : layer.scope == .group ? 1 : 2)
        }
        return found.sorted { rank($0) < rank($1) }
    }
}

extension Writing {
    func deleteLayer(of scope: String, _ role: Card.Role) throws {
        try execute("DELETE FROM card_layers WHERE scope_id = \(scope) AND role = \(role)")
    }
}

private let storedControls = DecodedTexts<CardControls>()
