import Addresses
import CollettaAPI
import Markup

/// How a pot is shown wherever it appears.
extension Screen {
    func cards(_ pots: [Pot], menu: (Pot) -> HTML? = { _ in nil }) -> HTML {
        let cards = pots.map { pot -> HTML in
            let whose = pot.kind == .wish ? t("For \(recipients(of: pot))") : nil
            return """
                <li>\
                \(cover(of: pot, .small))\
                \(small: whose)\
                <h3>\(link(pot.title, to: .pot(pot.id)))</h3>\
                \(stateBadge(of: pot))\
                \(progress(of: pot))\
                <p>\(raised(by: pot))\(dotted(pledged(to: pot), standing(of: pot)).nonEmpty.map { " · \($0)" as HTML })</p>\
                \(menu(pot))\
                </li>
                """
        }
        return #"<ul class="pots">\#(cards)</ul>"#
    }

    /// A wish or campaign in a short list.
    func wishRow(_ wish: Pot, whose: String? = nil, _ rest: HTML? = nil) -> HTML {
        let sum = toGo(for: wish) ?? t("\(wish.raised) of \(wish.goal)")
        return """
            <li id="wish-\(wish.id)">\
            \(cover(of: wish, .small))\
            <div>\
            \(small: whose.map { t("For \($0)") })\
            <h3>\(link(wish.title, to: .pot(wish.id)))</h3>\
            \(progress(of: wish))\
            <p>\(dotted(sum, pledged(to: wish))) \(stateBadge(of: wish))</p>\
            </div>\
            \(rest.map { #"<div class="stack">\#($0)</div>"# })\
            </li>
            """
    }

    /// For a page that holds nothing else, and so needs no second heading in sight.
    func pagedCards(_ pots: Page<Pot>, named name: String) -> HTML {
        #"<h2 class="visually-hidden">\#(name)</h2>\#(cards(pots.items))\#(more(pots.next))"#
    }

    /// What an open page keeps up to date.
    func progressBox(of pot: Pot) -> HTML {
        let headline: HTML = toGo(for: pot).map { "<strong>\($0)</strong>" } ?? raised(by: pot)
        let sum = toGo(for: pot).map { _ in t("\(pot.raised) of \(pot.goal)") }
        return """
            <div id="standing" data-state="\(pot.state.rawValue)">\
            <p class="raised">\(headline)</p>\
            \(progress(of: pot))\
            <p class="muted">\(dotted(sum, pledged(to: pot), standing(of: pot))) \(stateBadge(of: pot))</p>\
            </div>
            """
    }

    /// What is pledged is striped, behind what has arrived.
    func progress(of pot: Pot) -> HTML {
        let goal = pot.goal.minor
        let pledged = pot.pledged?.minor ?? 0
        let promise: HTML =
            #"<progress class="pledged" value="\#(min(pot.raised.minor + pledged, goal))" max="\#(goal)" aria-hidden="true"></progress>"#
        return """
            <div class="progress">\
            \(if: pledged > 0, promise)\
            <progress value="\(min(pot.raised.minor, goal))" max="\(goal)" \
            aria-label="\(t("\(pot.raised) of \(pot.goal)"))"></progress>\
            </div>
            """
    }

    func toGo(for pot: Pot) -> String? {
        let rest = Money(minor: pot.goal.minor - pot.raised.minor, currency: pot.goal.currency)
        return pot.takesGifts && rest.minor > 0 ? t("\(rest) to go") : nil
    }

    func pledged(to pot: Pot) -> String? {
        guard let sum = pot.pledged, sum.minor > 0 else { return nil }
        // Anyone can pledge any sum.
        return sum.minor > pot.goal.minor ? t("Over \(pot.goal) pledged") : t("\(sum) pledged")
    }

    func recipients(of wish: Pot) -> String { names(wish.surpriseFor ?? wish.owner, and: wish.surprisePartner) }

    /// What becomes of a gift to a wish that is still open.
    func promise(of wish: Pot) -> String {
        t("It goes to \((wish.surpriseFor ?? wish.owner).name) if the wish comes true, and back to you if not.")
    }

    func isMine(_ pot: Pot) -> Bool {
        pot.mayManage == true
            || [pot.surpriseFor, pot.surprisePartner].contains { $0 != nil && $0?.id == visit.me?.id }
    }

    func raised(by pot: Pot) -> HTML {
        "<strong>\(t.spell(pot.raised))</strong> \(t("of \(pot.goal)"))"
    }

    /// Such as "12 people · 6 days left".
    func standing(of pot: Pot) -> String {
        let days =
            pot.takesGifts ? pot.deadline.map { $0.day(in: visit.zone).daysSince1970 - today.daysSince1970 } : nil
        return dotted(
            pot.givers == 0 ? nil : t("\(pot.givers) person|\(pot.givers) people"),
            days.map { $0 == 0 ? t("last day") : t("\($0) day left|\($0) days left") })
    }

    func stateBadge(of pot: Pot) -> HTML? {
        if pot.isTakenDown { return badge(t("Taken down"), .error) }
        if pot.reservation != nil { return badge(t("Someone brings it"), .success) }
        if pot.isSecret, pot.state == .open { return badge(t("Surprise"), .info) }
        switch pot.state {
        case .fulfilled: return badge(pot.kind == .wish ? t("Came true") : t("Goal reached"), .success)
        case .unfulfilled: return badge(t("Refunded"))
        case .closed: return badge(t("Closed"))
        case .open where !pot.takesGifts: return badge(t("Waiting for the bank"), .warning)
        case .open where pot.raised.minor >= pot.goal.minor: return badge(t("Goal reached"), .success)
        case .open: return pot.visibility == .link ? badge(t("Unlisted")) : nil
        }
    }

    func title(of pot: PotLabel) -> String {
        pot.title ?? t("Something that is gone")
    }

    func link(to pot: PotLabel) -> HTML {
        pot.title.map { link($0, to: .pot(pot.id)) } ?? "<strong>\(title(of: pot))</strong>"
    }

    /// A guest who cannot join would be led nowhere.
    var mayStart: Bool { visit.me != nil || visit.installation.signUp == .open }
    var startButton: HTML? { mayStart ? button(t("Start a campaign"), to: .newCampaign, icon: .plus) : nil }
    var wishButton: HTML { button(t("Make a wish"), to: .newWish, .secondary, icon: .star) }
    var browseButton: HTML { button(t("Browse campaigns"), to: .home) }
}
