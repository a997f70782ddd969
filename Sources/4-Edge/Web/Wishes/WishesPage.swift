import Addresses
import CollettaAPI
import Markup
import Networking

/// The feed of friends' wishes, one person's wishes, and what was hidden.
final class WishesPage: Screen, Routed {
    static func routes(_ routes: inout Routes<WishesPage>) {
        routes.page(.wishes)
        routes.page(.hiddenWishes) { try await $0.hidden() }
        routes.page(.profileWishes(.parameter("username"))) { try await $0.ofOnePerson() }
        routes.page(.wishOfNewFriend(.parameter("username"))) { try await $0.leadToWish() }
        routes.action(.potHide(.parameter)) {
            try await $0.sendAndReturn(HideWish(id: $0.id(), isHidden: !$0.isChecked("undo")))
        }
        routes.action(.profileHide(.parameter("username"))) {
            try await $0.sendAndReturn(HideFriend(username: $0.username, isHidden: !$0.isChecked("undo")))
        }
        routes.action(.potCopy(.parameter)) {
            $0.redirect(to: .potEdit(try await $0.send(CopyWish(id: $0.id())).id), .copied)
        }
    }

    func show() async throws -> HTTPResponse {
        let me = try member()
        let feed = try await send(GetFeed(cursor: cursor))
        let friends = button(t("Find friends"), to: .friends, icon: .people)
        let nothing = empty(
            .star, t("No wishes from friends yet"), t("Their wishes appear here, for you to chip in."), friends)
        let links = [
            button(t("My wishes"), to: .profileWishes(me.username), .small),
            button(t("Friends"), to: .friends, .small),
            button(t("Hidden"), to: .hiddenWishes, .quiet),
        ]
        return document(
            t("Wishes"), tab: .wishes,
            """
            \(heading(t("Wishes"), actions: makingButtons))\(actions(links))\(try await wishLists(of: nil, titled: t("My lists")))\
            \(feed.items.isEmpty ? nothing : section(t("From your friends"), cards(feed.items, menu: menu)))\
            \(more(feed.next))
            """)
    }

    private var makingButtons: [HTML?] {
        offers(.wishes) ? [button(t("Make a wish list"), to: .newWishList, icon: .list), wishButton] : []
    }

    private func leadToWish() async throws -> HTTPResponse {
        guard try await send(GetProfile(username: username)).relation == .friend else {
            return redirect(to: .profile(username))
        }
        let lists = try await send(ListWishLists(limit: 1, owner: username)).items
        if let list = lists.first, list.day ?? today >= today { return redirect(to: .wishList(list.id), .befriended) }
        let open = try await send(ListPots(kind: .wish, sort: .ending, owner: username, limit: 2)).items.filter(
            \.takesGifts)
        guard open.count == 1 else { return redirect(to: .profileWishes(username), .befriended) }
        return redirect(to: .pot(open[0].id), .befriended)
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
            title, tab: .wishes,
            """
            \(heading(title, back: isOwn ? (t("Wishes"), Link.wishes) : (profile.name, Link.profile(profile.username))))\
            \(try await wishLists(of: username, titled: t("Wish lists")))\
            \(wishes.items.isEmpty ? nothing : pagedCards(wishes, named: t("Wishes")))
            """)
    }

    private func hidden() async throws -> HTTPResponse {
        let hidden = try await send(GetHiddenFromFeed())
        func row(_ mark: HTML, _ name: String, at page: Link, hiding: Link) -> HTML {
            "\(mark)<div>\(link(name, to: page))</div>\(form(hiding).button(t("Show again"), sending: ["undo": "on"]))"
        }
        let lines =
            hidden.friends.map {
                row(avatar($0), $0.name, at: .profile($0.username), hiding: .profileHide($0.username))
            }
            + hidden.wishes.map { row("\(Icon.star)", $0.title, at: .pot($0.id), hiding: .potHide($0.id)) }
        let back = button(t("Wishes"), to: .wishes)
        let nothing = empty(.hide, t("Nothing is hidden"), t("What you hide from your feed is listed here."), back)
        return document(
            t("Hidden"), tab: .wishes, width: .medium,
            "\(heading(t("Hidden"), back: (t("Wishes"), Link.wishes)))\(lines.isEmpty ? nothing : rows(lines))")
    }

    private func menu(of wish: Pot) -> HTML? {
        let address = "\(visit.publicURL)/p/\(wish.id)"
        let facebook = Link(external: "https://www.facebook.com/sharer/sharer.php?u=" + URLEncoding.encode(address))
        let buttons: [HTML?] = [
            form(.potHide(wish.id)).button(t("Hide this wish"), icon: .hide),
            form(.profileHide(wish.owner.username)).button(t("Hide all from \(wish.owner.name)"), icon: .hide),
            wish.isSecret ? nil : form(.potCopy(wish.id)).button(t("Copy as my wish"), icon: .copy),
            shareButton(address),
            wish.isSecret ? nil : facebook.map { button(t("Share to Facebook"), to: $0, .small, icon: .link) },
        ]
        return #"<details class="card-menu"><summary>\#(t("More"))</summary>\#(actions(buttons))</details>"#
    }
}

extension Link {
    static let wishes = Link(path: "/wishes")
    fileprivate static let hiddenWishes = Link(path: "/wishes/hidden")
    static func profileWishes(_ username: String) -> Link { Link(path: "/u/\(username)/wishes") }
    fileprivate static func potHide(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/hide") }
    fileprivate static func profileHide(_ username: String) -> Link { Link(path: "/u/\(username)/hide") }
    fileprivate static func potCopy(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/copy") }
}
