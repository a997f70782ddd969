/// The layer that a page or a screen changes, among the others that hold for the same cards.
package struct EditedLayer: Sendable {
    package let scope: CardLayer.Scope
    package var role: Card.Role
    /// Those whose layers the caller may set.
    package let roles: [Card.Role]
    package let layers: [CardLayer]
    /// Nil for a group or an organisation.
    package let card: Card?

    package init(scope: CardLayer.Scope, role: Card.Role, roles: [Card.Role], layers: [CardLayer], card: Card?) {
        self.scope = scope
        self.role = role
        self.roles = roles
        self.layers = layers
        self.card = card
    }

    package var own: CardControls { layers.first(where: isOwn)?.controls ?? CardControls() }
    package var notes: [String] { layers.first(where: isOwn)?.notes ?? [] }
    package var others: [CardLayer] { layers.filter { !isOwn($0) } }
    package var takesReceipts: Bool { scope != .card || card?.organisation != nil }

    /// A card has a meter for every limit, and a group or an organisation for the shared ones.
    package func meter(of slot: CardControls.LimitSlot) -> Card.Meter? {
        let meters = card?.meters ?? layers.flatMap { $0.meters ?? [] }
        return meters.first { $0.layer == scope && $0.role == role && $0.measures(slot) }
    }

    /// A layer that restricts this, and that the role cannot lift here.
    package func lock(where restricts: (CardControls) -> Bool) -> CardLayer? {
        let ranks = Card.Role.allCases.prefix { $0 != role } + [role]
        return others.first { ranks.contains($0.role) && restricts($0.controls) }
    }

    private func isOwn(_ layer: CardLayer) -> Bool { layer.scope == scope && layer.role == role }
}
