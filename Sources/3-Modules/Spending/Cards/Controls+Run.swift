import CollettaAPI
import Formats
import Identity
import Kernel
import Storage

struct LayerRecord: Sendable {
    var scope: CardLayer.Scope
    var role: Card.Role
    var setBy: ID<Member>
    var controls: CardControls
}

/// One role's new controls on one scope, checked.
struct LayerChange {
    let scope: CardScope
    let role: Card.Role
    let old: CardControls
    let new: CardControls

    var isLoosening: Bool { new.loosens(old) }

    /// Each sets the layers of their own roles. An owner may set those below too, such as to clear what a former admin left.
    init(to controls: CardControls, on scope: CardScope, as chosen: Card.Role?, in context: WriteContext) throws {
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
        new = try context.cards.checked(controls)
        old =
            try context.db.value("SELECT controls FROM card_layers WHERE scope_id = \(scope.id) AND role = \(role)")
            .map(storedControls.value) ?? CardControls()
    }

    fileprivate func save(in context: WriteContext) throws {
        try context.db.deleteLayer(of: scope.id, role)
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
        guard controls == nil || singleFields == CardControls() else {
            throw Problem.invalid("controls", "Send either this or its fields, not both.")
        }
        return try LayerChange(
            to: controls ?? singleFields, on: context.cards.scope(of: context.db.card(id)), as: role, in: context)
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
        try LayerChange(
            to: controls, on: context.cards.scope(group: group, organisation: id).orNotFound(), as: role, in: context)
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
    func presented(_ layer: LayerRecord) throws -> CardLayer {
        CardLayer(scope: layer.scope, role: layer.role, setBy: try db.person(layer.setBy), controls: layer.controls)
    }

    fileprivate func layers(of id: ID<Organisation>, group: ID<OrganisationGroup>?) throws -> Page<CardLayer> {
        Page(items: try db.layers(organisation: id, group: group, card: nil).map(presented))
    }

    /// An empty list restricts nothing, as if it were left out.
    func checked(_ given: CardControls) throws -> CardControls {
        func list<Item: Hashable>(_ items: [Item]?, _ field: String) throws -> [Item]? {
            guard items?.count ?? 0 <= 250 else { throw Problem.invalid(field, "List at most \(250).") }
            var seen: Set<Item> = []
            return items?.isEmpty == false ? items?.filter { seen.insert($0).inserted } : nil
        }
        func countries(_ codes: [String]?, _ field: String) throws -> [String]? {
            try list(codes?.map { try Input.country($0, field) }, field)
        }
        func amount(_ amount: Money?, _ field: String) throws -> Money? {
            try amount == money(0) ? amount : amount.map { money(try context.minor(of: $0, field)) }
        }
        guard given.hours == nil || given.hours?.from != given.hours?.until else {
            throw Problem.invalid("hours", "The two times must differ.")
        }
        let limits = try (given.limits ?? []).filter { $0.amount != nil || $0.count != nil }.map { limit in
            try CardControls.Limit(
                period: limit.period, amount: amount(limit.amount, "limits"),
                count: limit.count.map { try Input.number($0, "limits", in: 0...1_000_000) })
        }
        let byPeriod = try CardControls.Period.allCases.compactMap { period -> CardControls.Limit? in
            let amounts = limits.filter { $0.period == period }.compactMap(\.amount)
            let counts = limits.filter { $0.period == period }.compactMap(\.count)
            guard amounts.count <= 1, counts.count <= 1 else {
                throw Problem.invalid("limits", "Give one amount and one number for each period.")
            }
            return amounts.isEmpty && counts.isEmpty
                ? nil : CardControls.Limit(period: period, amount: amounts.first, count: counts.first)
        }
        return try CardControls(
            isFrozen: given.isFrozen == true ? true : nil, blocked: list(given.blocked, "blocked"),
            allowedCategories: list(given.allowedCategories, "allowedCategories"),
            blockedCategories: list(given.blockedCategories, "blockedCategories"),
            allowedCountries: countries(given.allowedCountries, "allowedCountries"),
            blockedCountries: countries(given.blockedCountries, "blockedCountries"),
            days: list(given.days, "days"), hours: given.hours,
            maximumPayment: amount(given.maximumPayment, "maximumPayment"),
            limits: byPeriod.isEmpty ? nil : byPeriod)
    }
}

extension Reading {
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
                scope: scope, role: row["role"], setBy: row["set_by"],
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
