import Addresses
import CollettaAPI
import Languages
import Markup
import Networking

final class WishListPage: Screen, Routed {
    static func routes(_ routes: inout Routes<WishListPage>) {
        routes.form(.wishList(.parameter)) { page in
            guard let wishes = try await WishBox(page: page).read() else { return try await page.show() }
            guard !wishes.isEmpty else { throw Problem.required("wishes") }
            try await page.send(AddToWishList(id: page.id(), newWishes: wishes))
            return page.redirect(to: .wishList(page.id()))
        }
        routes.action(.wishListLink(.parameter)) { page in
            try await page.send(VoidWishListLink(id: page.id()))
            page.visit.shareKey = nil
            return page.redirect(to: .wishList(page.id()), .voided)
        }
    }

    func show() async throws -> HTTPResponse {
        await holdShareLink()
        return try await show(send(GetWishList(id: id())))
    }

    func show(_ list: WishList) async throws -> HTTPResponse {
        let isHost = list.shareLink != nil
        let isSecret = list.wishes.contains(where: \.isSecret)
        let lines = list.wishes.map {
            wishRow(
                $0, whose: list.partner == nil && $0.surpriseFor == nil ? nil : recipients(of: $0),
                isHost ? otherEnd(of: $0, on: list) : offer(for: $0))
        }
        // A guest's rows hold forms, which a refresh would empty.
        let refresh: HTML? = isHost && visit.request.method == "GET" ? #" data-refresh="4""# : nil
        let wishes: HTML =
            lines.isEmpty
            ? #"<p class="muted">\#(t("No wishes yet"))</p>"#
            : #"<section><h2 class="visually-hidden">\#(t("Wishes"))</h2><ul class="wishes" id="wishes"\#(refresh)>\#(lines)</ul></section>"#
        let add = form(.wishList(list.id))
        let adding = add.wrap(
            "\(WishBox(page: self).fields(add, label: t("Add wishes")))\(add.submit(t("Add to the list"), .secondary))")
        let sharing = list.shareLink.map { address in
            let audience = t(
                "Anyone with this link can see the list and all its wishes. Friends see those that are for friends, and each wish has a link of its own too. You do not see who brings what."
            )
            return sharingBox(address, audience: audience, voiding: .wishListLink(list.id))
        }
        return document(
            isSecret && visit.me == nil ? t("A surprise") : list.title, tab: isHost ? .wishes : nil, width: .medium,
            head: isSecret ? secretPreview(at: .wishList(list.id)) : preview(of: list),
            """
            \(header(of: list))\
            \(await ownPledges(to: list.wishes.map(\.id)))\
            \(if: isHost && add.wasSent, adding)\
            \(wishes)\
            \(if: isHost && !add.wasSent && offers(.wishes), adding)\
            \(sharing.map { #"<section class="card">\#($0)</section>"# })
            """)
    }

    private func header(of list: WishList) -> HTML {
        let passed = visit.shareKey.map { shareButton(visit.publicURL + Link.shared(key: $0).description) }
        let own = list.shareLink.map {
            [shareButton($0, .primary), button(t("Edit"), to: .wishListEdit(list.id), .secondary, icon: .edit)]
        }
        return """
            <section class="gift-card occasion">\
            <div class="faces">\([list.owner, list.partner].compactMap { $0.map(avatar) })</div>\
            <h1>\(list.title)</h1>\
            <p>\(dotted(names(list.owner, and: list.partner), list.day.map { t.spell($0, from: today) }))</p>\
            \(actions(own ?? [passed]))\
            </section>
            """
    }

    /// A wish that people have given to keeps its last day when the list's date moves.
    private func otherEnd(of wish: Pot, on list: WishList) -> HTML? {
        guard wish.takesGifts, let end = wish.deadline?.day(in: visit.zone), end < list.day ?? end.adding(days: 1)
        else {
            return nil
        }
        return notice(.warning, t("All or nothing: unless the goal is reached by \(end), every gift is refunded."))
    }

    private func offer(for wish: Pot) -> HTML? {
        guard wish.takesGifts else { return nil }
        let isPromised = wish.raised.minor + (wish.pledged?.minor ?? 0) >= wish.goal.minor
        let style: ButtonStyle = wish.reservation != nil ? .quiet : isPromised ? .secondary : .primary
        let give: HTML = """
            <a class="\(style.rawValue)" href="\(visit.keyed(.potGive(wish.id)).with(["amount": visit.query["amount"]]))">\
            \(Icon.gift)\(t("Chip in"))<span class="visually-hidden">: \(wish.title)</span></a>
            """
        return wish.reservation == nil ? "\(give)\(reservation(of: wish))" : "\(reservation(of: wish))\(give)"
    }

    private func preview(of list: WishList) -> HTML {
        let summary = dotted(
            t("The wish list of \(names(list.owner, and: list.partner))"), list.day.map(t.spell),
            list.wishes.prefix(5).map(\.title).joined(separator: ", "))
        return preview(
            title: list.title, summary: summary, picture: list.wishes.lazy.compactMap(\.pictures.first).first,
            address: .wishList(list.id), isListed: false)
    }
}

extension Link {

    fileprivate static func wishListLink(_ id: ID<WishList>) -> Link { Link(path: "/lists/\(id)/link") }
}
