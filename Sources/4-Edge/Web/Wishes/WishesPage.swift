import CollettaAPI
import Markup
import Networking

/// The feed of friends' wishes, one person's wishes, and what was hidden.
struct WishesPage: Screen {
    let visit: Visit

    static func routes(_ routes: inout Routes<Self>) {
        routes.page("/wishes")
        routes.page("/wishes/hidden") { try await $0.hidden() }
        routes.page("/u/{username}/wishes") { try await $0.ofOnePerson() }
        routes.action("/p/{id}/hide") {
            try await $0.sendAndReturn(HideWish(id: $0.id(), isHidden: !$0.isChecked("undo")))
        }
        routes.action("/u/{username}/hide") {
            try await $0.sendAndReturn(HideFriend(username: $0.username, isHidden: !$0.isChecked("undo")))
        }
        routes.action("/p/{id}/copy") {
            $0.redirect(to: "/p/\(try await $0.send(CopyWish(id: $0.id())).id)/edit", .copied)
        }
    }

    func show() async throws -> HTTPResponse {
        let (me, feed) = try await (member(), send(GetFeed(cursor: cursor)))
        let friends = button(t("Find friends"), to: Link("/friends"), icon: .people)
        let nothing = empty(
            .star, t("No wishes from friends yet"), t("Their wishes appear here, for you to chip in."), friends)
        let links = [
            button(t("My wishes"), to: Link("/u/\(me.username)/wishes"), .small),
            button(t("Friends"), to: Link("/friends"), .small),
            button(t("Hidden"), to: Link("/wishes/hidden"), .quiet),
        ]
        return document(
            t("Wishes"), tab: .home,
            """
            \(homeSwitch(showsWishes: true))\(heading(t("Wishes"), actions: [wishButton]))\(actions(links))\
            \(feed.items.isEmpty ? nothing : section(t("From your friends"), cards(feed.items, menu: menu)))\
            \(more(feed.next))
            """)
    }

    private func ofOnePerson() async throws -> HTTPResponse {
        let profile = try await send(GetProfile(username: username))
        let wishes = try await send(ListPots(kind: .wish, owner: username, cursor: cursor))
        let isOwn = profile.id == visit.me?.id
        let title = isOwn ? t("My wishes") : t("Wishes of \(profile.name)")
        let nothing = empty(
            .star, t("No wishes yet"), t("A wish is something that friends pay for together."),
            isOwn ? wishButton : browseButton)
        return document(
            title, tab: .home,
            """
            \(heading(title, back: isOwn ? (t("Wishes"), "/wishes") : (profile.name, "/u/\(profile.username)")))\
            \(wishes.items.isEmpty ? nothing : pagedCards(wishes, named: t("Wishes")))
            """)
    }

    private func hidden() async throws -> HTTPResponse {
        let hidden = try await send(GetHiddenFromFeed())
        func row(_ mark: HTML, _ name: String, at path: String) -> HTML {
            "\(mark)<div>\(link(name, to: path))</div>\(form(path + "/hide").button(t("Show again"), sending: ["undo": "on"]))"
        }
        let lines =
            hidden.friends.map { row(avatar($0), $0.name, at: "/u/\($0.username)") }
            + hidden.wishes.map { row("\(Icon.star)", $0.title, at: "/p/\($0.id)") }
        let back = button(t("Wishes"), to: Link("/wishes"))
        let nothing = empty(.hide, t("Nothing is hidden"), t("What you hide from your feed is listed here."), back)
        return document(
            t("Hidden"), tab: .home, width: .medium,
            "\(heading(t("Hidden"), back: (t("Wishes"), "/wishes")))\(lines.isEmpty ? nothing : rows(lines))")
    }

    private func menu(of wish: Pot) -> HTML? {
        let address = "\(visit.publicURL)/p/\(wish.id)"
        let facebook = Link(external: "https://www.facebook.com/sharer/sharer.php?u=" + URLEncoding.encode(address))
        let buttons: [HTML?] = [
            form("/p/\(wish.id)/hide").button(t("Hide this wish"), icon: .hide),
            form("/u/\(wish.owner.username)/hide").button(t("Hide all from \(wish.owner.name)"), icon: .hide),
            wish.isSecret ? nil : form("/p/\(wish.id)/copy").button(t("Copy as my wish"), icon: .copy),
            shareButton(address),
            wish.isSecret ? nil : facebook.map { button(t("Share to Facebook"), to: $0, .small, icon: .link) },
        ]
        return #"<details class="card-menu"><summary>\#(t("More"))</summary>\#(actions(buttons))</details>"#
    }
}
