import Addresses
import CollettaAPI
import Languages
import Markup
import Networking

final class EditWishListPage: Screen, Routed {
    static func routes(_ routes: inout Routes<EditWishListPage>) {
        routes.form(.wishListEdit(.parameter)) { try await $0.save() }
        routes.action(.wishListWish(.parameter, .parameter("wish"))) { page in
            try await page.isChecked("add")
                ? page.sendAndReturn(AddToWishList(id: page.id(), wishes: [page.id("wish")]))
                : page.sendAndReturn(RemoveFromWishList(id: page.id(), wish: page.id("wish")))
        }
        routes.action(.wishListDelete(.parameter)) { page in
            try await page.send(DeleteWishList(id: page.id()))
            return page.redirect(to: .wishes)
        }
    }

    func show() async throws -> HTTPResponse {
        let me = try member()
        let list = try await send(GetWishList(id: id()))
        guard list.shareLink != nil else { throw Problem.notFound }
        let others = try await send(ListPots(kind: .wish, sort: .ending, owner: me.username, limit: 100)).items
            .filter { wish in wish.takesGifts && wish.surpriseFor == nil && !list.wishes.contains { $0.id == wish.id } }

        let edit = form(.wishListEdit(list.id))
        let fields: HTML = """
            <button class="visually-hidden" tabindex="-1" aria-hidden="true"></button>\
            \(occasionFields(edit, list))\
            \(list.owner.id == me.id ? try await partnerField(edit, list) : nil)\
            \(edit.submit(t("Save")))
            """
        let delete = form(.wishListDelete(list.id)).confirmation(
            list.partner == nil ? t("Delete this list") : t("Leave this list"),
            effect: t("Your wishes stay, with their gifts, but this list's link no longer opens them."),
            answer: list.partner == nil ? t("Delete it") : t("Leave"))
        return document(
            t("Edit the list"), tab: .wishes, width: .medium,
            """
            \(heading(t("Edit the list"), back: (list.title, Link.wishList(list.id))))\
            \(edit.wrap(fields))\
            \(wishes(list.wishes, titled: t("On the list"), label: t("Take it off"), sending: [:]))\
            \(wishes(others, titled: t("Your other wishes"), label: t("Add it"), sending: ["add": "on"]))\
            \(delete)
            """)
    }

    private func wishes(_ wishes: [Pot], titled title: String, label: String, sending values: [String: String]) -> HTML?
    {
        let lines = wishes.map { wish -> HTML in
            let button = form(.wishListWish(id(), wish.id)).button(label, sending: values)
            return "\(Icon.star)<div>\(link(wish.title, to: .pot(wish.id)))\(small: t.spell(wish.goal))</div>\(button)"
        }
        return lines.isEmpty ? nil : section(title, rows(lines))
    }

    private func save() async throws -> HTTPResponse {
        let list = try await send(GetWishList(id: id()))
        var change = UpdateWishList(id: list.id, title: text("title"), day: try value("day"), remove: [])
        if change.day == nil { change.remove?.append(.day) }
        if list.owner.id == visit.me?.id, optional("partner") != list.partner?.username {
            change.partner = optional("partner")
            if change.partner == nil { change.remove?.append(.partner) }
        }
        try await send(change)
        return redirect(to: .wishList(list.id), .saved)
    }
}

extension Link {
    static func wishListEdit(_ id: ID<WishList>) -> Link { Link(path: "/lists/\(id)/edit") }
    fileprivate static func wishListWish(_ id: ID<WishList>, _ wish: ID<Pot>) -> Link {
        Link(path: "/lists/\(id)/wishes/\(wish)")
    }
    fileprivate static func wishListDelete(_ id: ID<WishList>) -> Link { Link(path: "/lists/\(id)/delete") }
}
