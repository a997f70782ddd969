import Addresses
import CollettaAPI
import Languages
import Markup
import Networking

final class NewWishListPage: Screen, Routed {
    static func routes(_ routes: inout Routes<NewWishListPage>) {
        routes.form(.newWishList) { try await $0.create() }
    }

    func show() async throws -> HTTPResponse {
        try member()
        try require(.wishes)
        let form = form(.newWishList)
        let fields: HTML = """
            <button class="visually-hidden" tabindex="-1" aria-hidden="true"></button>\
            \(occasionFields(form, nil))\
            \(WishBox(page: self).fields(form, label: t("Wishes")))\
            \(try await partnerField(form, nil))\
            \(form.submit(t("Make the list")))
            """
        return document(
            t("Make a wish list"), tab: .start, width: .narrow, "\(heading(t("Make a wish list")))\(form.wrap(fields))")
    }

    private func create() async throws -> HTTPResponse {
        let day: Day? = try value("day")
        guard let wishes = try await WishBox(page: self).read() else { return try await show() }
        let list = try await send(
            CreateWishList(
                title: optional("title") ?? t("My wish list"), newWishes: wishes, day: day, partner: optional("partner")
            ))
        return redirect(to: .wishList(list.id), .listed)
    }
}

extension Screen {
    /// The visitor's own, or those of a friend.
    func wishLists(of owner: String?, titled title: String, limit: Int = 100) async throws -> HTML? {
        guard visit.me != nil else { return nil }
        let lists = try await send(ListWishLists(limit: limit, owner: owner)).items.map {
            menuItem("\(Icon.list)", $0.title, $0.day.map { t.spell($0, from: today) }, to: .wishList($0.id))
        }
        return lists.isEmpty ? nil : section(title, menu(lists))
    }

    func occasionFields(_ form: Form, _ list: WishList?) -> HTML {
        let example: HTML = #" maxlength="120" placeholder="\#(t("My wish list"))""#
        let hint = t("Gifts are taken until a week later. A wish that falls short is then refunded.")
        return """
            \(form.input("title", t("Occasion"), value: list?.title, isOptional: list == nil ? nil : false, extra: example))\
            \(form.input("day", t("Date"), type: "date", value: list?.day?.description, hint: hint, isOptional: true))
            """
    }

    func partnerField(_ form: Form, _ list: WishList?) async throws -> HTML {
        let picker = try await personPicker(
            form, "partner", t("With which friend?"), value: list?.partner?.username,
            hint: t("You both add wishes and share the list. Each wish's money goes to whoever added it."),
            nobody: t("Nobody else"))
        let isOpen = list?.partner != nil || optional("partner") != nil || optional("find-partner") != nil
        return folded(t("It is for two people"), icon: .people, isOpen: isOpen, picker)
    }
}

extension Link {
    static let newWishList = Link(path: "/lists/new")
}
