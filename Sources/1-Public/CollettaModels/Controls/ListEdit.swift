/// What a member has ticked and unticked in a list.
struct ListEdit<Item: Equatable> {
    private(set) var chosen: [Item]
    private let shown: [Item]

    init(_ items: [Item]? = nil) {
        shown = items ?? []
        chosen = items ?? []
    }

    mutating func set(_ item: Item, isChosen: Bool) {
        chosen.removeAll { $0 == item }
        if isChosen { chosen.append(item) }
    }

    /// The stored list, without what was unticked and with what was added. Nil if that leaves nothing.
    func applied(to stored: [Item]?) -> [Item]? {
        let kept = (stored ?? []).filter { chosen.contains($0) || !shown.contains($0) }
        let added = chosen.filter { !shown.contains($0) && !kept.contains($0) }
        let list = kept + added
        return list.isEmpty ? nil : list
    }
}
