import CollettaAPI

/// The layer that the controls page changes, among the others that hold for the same cards.
struct EditedLayer {
    let scope: CardLayer.Scope
    let role: Card.Role
    /// Those whose layers the caller may set.
    let roles: [Card.Role]
    let layers: [CardLayer]
    /// Nil for a group or an organisation.
    let card: Card?

    var own: CardControls { layers.first(where: isOwn)?.controls ?? CardControls() }
    var notes: [String] { layers.first(where: isOwn)?.notes ?? [] }
    var others: [CardLayer] { layers.filter { !isOwn($0) } }
    var takesReceipts: Bool { scope != .card || card?.organisation != nil }

    /// A card has a meter for every limit, and a group or an organisation for the shared ones.
    func meter(of slot: CardControls.LimitSlot) -> Card.Meter? {
        let meters = card?.meters ?? layers.flatMap { $0.meters ?? [] }
        return meters.first { $0.layer == scope && $0.role == role && $0.measures(slot) }
    }

    /// A layer that restricts this, and that the role cannot lift here.
    func lock(where restricts: (CardControls) -> Bool) -> CardLayer? {
        let ranks = Card.Role.allCases.prefix { $0 != role } + [role]
        return others.first { ranks.contains($0.role) && restricts($0.controls) }
    }

    private func isOwn(_ layer: CardLayer) -> Bool { layer.scope == scope && layer.role == role }
}
