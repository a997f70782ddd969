import Addresses
import CollettaAPI
import Markup

/// How a pot is shown wherever it appears.
extension Screen {
    func cards(_ pots: [Pot], menu: (Pot) -> HTML? = { _ in nil }) -> HTML {
        let cards = pots.map { pot -> HTML in
            let whose = pot.kind == .wish ? t("For \((pot.surpriseFor ?? pot.owner).name)") : nil
            return """
                <li>\(cover(of: pot, .small))\(small: whose)<h3><a href="\(Link.pot(pot.id))">\(pot.title)</a></h3>\
                \(stateBadge(of: pot))\
                \(progress(of: pot))\
                <p>\(raised(by: pot)) · \(standing(of: pot))</p>\(menu(pot))</li>
                """
        }
        return #"<ul class="pots">\#(cards)</ul>"#
    }

    /// For a page that holds nothing else, and so needs no second heading in sight.
    func pagedCards(_ pots: Page<Pot>, named name: String) -> HTML {
        #"<h2 class="visually-hidden">\#(name)</h2>\#(cards(pots.items))\#(more(pots.next))"#
    }

    /// What an open page keeps up to date.
    func progressBox(of pot: Pot) -> HTML {
        """
        <div id="standing" data-state="\(pot.state.rawValue)"><p class="raised">\(raised(by: pot))</p>\
        \(progress(of: pot))\
        <p class="muted">\(standing(of: pot)) \(stateBadge(of: pot))</p></div>
        """
    }

    /// The two halves of the Home tab.
    func homeSwitch(showsWishes: Bool) -> HTML? {
        guard visit.me != nil else { return nil }
        return actions([
            segments(t("Home"), [(t("Campaigns"), .home, !showsWishes), (t("Wishes"), Link.wishes, showsWishes)])
        ])
    }

    func progress(of pot: Pot) -> HTML {
        """
        <progress value="\(min(pot.raised.minor, pot.goal.minor))" max="\(pot.goal.minor)" \
        aria-label="\(t("\(pot.raised) of \(pot.goal)"))"></progress>
        """
    }

    func raised(by pot: Pot) -> HTML {
        "<strong>\(t.spell(pot.raised))</strong> \(t("of \(pot.goal)"))"
    }

    /// Such as "12 people · 6 days left".
    func standing(of pot: Pot) -> String {
        let days =
            pot.takesGifts ? pot.deadline.map { $0.day(in: visit.zone).daysSince1970 - today.daysSince1970 } : nil
        return dotted(
            t("\(pot.givers) person|\(pot.givers) people"),
            days.map { $0 == 0 ? t("last day") : t("\($0) day left|\($0) days left") })
    }

    func stateBadge(of pot: Pot) -> HTML? {
        if pot.isTakenDown { return badge(t("Taken down"), .error) }
        if pot.isSecret, pot.state == .open { return badge(t("Surprise"), .info) }
        switch pot.state {
        case .fulfilled: return badge(t("Goal reached"), .success)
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
    var wishButton: HTML { button(t("Make a wish"), to: .newWish, icon: .star) }
    var browseButton: HTML { button(t("Browse campaigns"), to: .home) }
}
