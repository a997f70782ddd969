import CollettaAPI

extension Words {
    /// Such as "€140 to go".
    public func toGo(for pot: Pot) -> String? {
        let t = self
        let rest = Money(minor: pot.goal.minor - pot.raised.minor, currency: pot.goal.currency)
        return pot.takesGifts && rest.minor > 0 ? t("\(rest) to go") : nil
    }

    public func pledged(to pot: Pot) -> String? {
        let t = self
        guard let sum = pot.pledged, sum.minor > 0 else { return nil }
        // Anyone can pledge any sum.
        return sum.minor > pot.goal.minor ? t("Over \(pot.goal) pledged") : t("\(sum) pledged")
    }

    public func recipients(of wish: Pot) -> String { names(wish.surpriseFor ?? wish.owner, and: wish.surprisePartner) }

    public func hosts(of list: WishList) -> String { names(list.owner, and: list.partner) }

    public func giver(of gift: Gift) -> String {
        let t = self
        return gift.anonymous ? t("Anonymous") : gift.giver?.name ?? gift.name ?? t("A guest")
    }

    public func title(of pot: PotLabel) -> String {
        let t = self
        return pot.title ?? t("Something that is gone")
    }

    private func names(_ first: Person, and second: Person?) -> String {
        let t = self
        return second.map { t("\(first.name) and \($0.name)") } ?? first.name
    }
}
