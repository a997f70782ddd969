import Addresses
import CollettaAPI
import Markup
import Networking

final class ShopFeedsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<ShopFeedsPage>) {
        routes.form(.officeFeeds) { try await $0.sendAndReturn(AddShopFeed(link: $0.text("link"))) }
        routes.action(.officeFeedRefresh(.parameter)) { try await $0.sendAndReturn(RefreshShopFeed(id: $0.id())) }
        routes.action(.officeFeedRemove(.parameter)) { try await $0.sendAndReturn(RemoveShopFeed(id: $0.id())) }
    }

    func show() async throws -> HTTPResponse {
        let feeds = try await send(ListShopFeeds(cursor: cursor))
        let form = form(.officeFeeds)
        let link = form.input(
            "link", t("The feed's address"), type: "url", hint: t("Google Merchant XML, Heureka XML or CSV."))
        let refreshes: HTML? = feeds.items.contains(where: \.isRefreshing) ? #" data-refresh="2""# : nil
        return office(
            .feeds, lead: t("Their products are suggested as members type a wish. Each feed is fetched again daily."),
            """
            \(if: isOperator, form.wrap("\(link)\(form.submit(t("Add the feed")))"))\
            \(if: !feeds.items.isEmpty, #"<div id="feeds"\#(refreshes)>\#(rows(feeds.items.map(row)))</div>"#)\
            \(more(feeds.next, at: .officeFeeds))
            """)
    }

    private func row(_ feed: ShopFeed) -> HTML {
        let buttons = [
            form(.officeFeedRefresh(feed.id)).button(t("Fetch now")),
            form(.officeFeedRemove(feed.id)).button(t("Remove"), .quiet),
        ]
        let progress: HTML =
            #"<progress value="\#(feed.percentDone)" max="100" aria-label="\#(t("Being fetched"))"></progress>"#
        return """
            \(Icon.list)<div><strong>\(feed.link)</strong>\
            \(small: dotted(t("Products: \(feed.products)"), feed.refreshedAt.map(moment)))\
            \(feed.isRefreshing ? progress : feed.error.map { notice(.warning, $0) })</div>\
            \(if: isOperator, actions(buttons))
            """
    }
}

extension Link {
    static let officeFeeds = Link(path: "/office/feeds")
    fileprivate static func officeFeedRefresh(_ id: ID<ShopFeed>) -> Link { Link(path: "/office/feeds/\(id)/refresh") }
    fileprivate static func officeFeedRemove(_ id: ID<ShopFeed>) -> Link { Link(path: "/office/feeds/\(id)/remove") }
}
