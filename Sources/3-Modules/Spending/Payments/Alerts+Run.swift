import CollettaAPI
import Formats
import Kernel
import Storage

extension GetCardAlerts: Query {
    package func run(in context: ReadContext) throws -> CardAlerts {
        let me = try context.member().id
        let scope = try context.authorizations.watchedScope(card, group, organisation)
        let isHolder = try card.map(context.db.card)?.holder == me
        return try context.db.value("SELECT alerts FROM card_alerts WHERE scope_id = \(scope) AND member_id = \(me)")
            .map(storedAlerts.value) ?? (isHolder ? holdersAlerts : CardAlerts())
    }
}

extension SetCardAlerts: Command {
    package var clearance: Clearance { .none(because: "It only changes what the caller is shown or sent.") }

    package func run(in context: WriteContext) throws -> CardAlerts {
        let me = try context.member().id
        let scope = try context.authorizations.watchedScope(card, group, organisation)
        let kinds = CardControls.Kind.allCases.filter { alerts.kinds?.contains($0) == true }
        let kept = CardAlerts(
            everyPayment: alerts.everyPayment == true ? true : nil, kinds: kinds.isEmpty ? nil : kinds,
            above: try alerts.above.map { context.money(try context.minor(of: $0, "alerts.above")) },
            nearLimit: alerts.nearLimit == true ? true : nil,
            declines: alerts.declines == true ? true : nil)
        try context.db.execute("DELETE FROM card_alerts WHERE scope_id = \(scope) AND member_id = \(me)")

        try context.db.execute(
            "INSERT INTO card_alerts (scope_id, member_id, alerts) VALUES (\(scope), \(me), \(JSON.text(encoding: kept)))"
        )
        return kept
    }
}

extension Authorizations {
    fileprivate func watchedScope(_ card: ID<Card>?, _ group: ID<OrganisationGroup>?, _ organisation: ID<Organisation>?)
        throws -> String
    {
        let scope = try cards.scope(card: card, group: group, organisation: organisation).orRequired("card")
        guard !scope.roles.isEmpty else { throw Problem.notAnOwner }
        return scope.id
    }
}

extension Authorizations where DB == Writing {
    /// Each wish is held against the role that its member has now over the card, group or organisation that it was made for.
    func alert(
        about record: AuthorizationRecord, of card: CardRecord, minor: Int, isDeclined: Bool,
        movedFrom earlierPlace: UsagePlace? = nil
    ) throws {
        var wishes: [(scope: String, member: ID<Member>, alerts: CardAlerts)] = try db.all(
            "SELECT scope_id, member_id, alerts FROM card_alerts WHERE scope_id IN (\(card.organisation), \(card.group), \(card.id))"
        ) { row in try (row["scope_id"], row["member_id"], storedAlerts.value(of: row["alerts"])) }
        if !wishes.contains(where: { $0.scope == card.id.description && $0.member == card.holder }) {
            wishes.append((card.id.description, card.holder, holdersAlerts))
        }
        let purchase = record.purchase(minor, at: now)
        let isNear =
            try !isDeclined && wishes.contains { $0.alerts.nearLimit == true }
            && comesNearLimit(record, of: card, by: minor, from: earlierPlace ?? record.place)
        var told: [ID<Member>: Notice.Kind] = [:]
        for (scope, member, alerts) in wishes {
            let isOfInterest =
                alerts.everyPayment == true || alerts.kinds?.contains { purchase.isOf($0, on: card) } == true
                || alerts.above.map { record.life.used > $0.minor } == true
            let kind: Notice.Kind? =
                isDeclined
                ? (alerts.declines == true ? .cardDeclined : nil)
                : isNear && alerts.nearLimit == true ? .cardNearLimit : isOfInterest ? .cardPayment : nil
            guard let kind, told[member] != .cardNearLimit, let role = try db.roles(of: member, over: card).first,
                role == .owner || scope == card.id.description
                    || (role == .groupAdmin && scope == card.group?.description)
            else { continue }
            told[member] = kind
        }
        for (member, kind) in told {
            try publish(CardAlertRaised(payment: record.id, member: member, notice: kind, minor: minor))
        }
    }

    /// Whether this payment took some limit from under four fifths to that or more.
    private func comesNearLimit(
        _ record: AuthorizationRecord, of card: CardRecord, by minor: Int, from earlierPlace: UsagePlace
    ) throws -> Bool {
        func crosses(_ limit: Int?, _ used: Int, _ step: Int) -> Bool {
            limit.map { 5 * used >= 4 * $0 && 5 * (used - step) < 4 * $0 } ?? false
        }
        let rules = try db.rules(of: card)
        let usages = try db.usages(for: rules, on: record.day)
        return crosses(card.virtual?.cap.minor, usages.card.life.minor, minor)
            || rules.layers.contains { layer in
                layer.limits.contains { limit in
                    guard record.place.counts(against: limit, in: layer, on: record.day) else { return false }
                    // An increment that moves its payment adds all of it.
                    let wasCounted = earlierPlace.counts(against: limit, in: layer, on: record.day)
                    let added = wasCounted ? minor : record.life.used
                    let used = usages.used(of: limit, on: layer.scope)
                    return crosses(limit.amount?.minor, used.minor, added)
                        || crosses(limit.count, used.count, record.life.used == added ? 1 : 0)
                }
            }
    }
}

/// Until they choose their own.
private let holdersAlerts = CardAlerts(everyPayment: true, declines: true)
private let storedAlerts = DecodedTexts<CardAlerts>()
