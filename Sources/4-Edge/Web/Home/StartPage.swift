import Addresses
import CollettaAPI
import Languages
import Markup
import Networking

/// What the tab bar's "+" offers.
final class StartPage: Screen, Routed {
    static func routes(_ routes: inout Routes<StartPage>) { routes.page(.start) }

    func show() throws -> HTTPResponse {
        try member()
        let wishes = [
            menuItem(
                "\(Icon.list)", t("A wish list"), t("For a birthday or a wedding, with one link"), to: .newWishList),
            menuItem("\(Icon.star)", t("A wish"), t("One thing that friends pay for together"), to: .newWish),
            menuItem(
                "\(Icon.gift)", t("A surprise"), t("Collect for someone without their knowing"),
                to: .newWish.with(["surprise": "on"])),
        ]
        let campaign = menuItem("\(Icon.people)", t("A campaign"), t("Raise money for a cause"), to: .newCampaign)
        let claim = menuItem(
            "\(Icon.camera)", t("An expense claim"), t("Get back what you paid yourself"), to: .newClaim)
        let title = t("What would you like to start?")
        return document(
            title, tab: .start, width: .narrow,
            "\(heading(title))\(menu((offers(.wishes) ? wishes : []) + [campaign, claim]))"
        )
    }
}

extension Link {
    static let start = Link(path: "/start")
}
