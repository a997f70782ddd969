import Addresses
import CollettaAPI
import Foundation
import Markup
import Networking

final class NewWishPage: Screen, Routed {
    static func routes(_ routes: inout Routes<NewWishPage>) {
        routes.form(.newWish, fileBytes: severalPicturesBytes) { try await $0.submit() }
        routes.action(.readShopPage) { try await $0.fill(from: $0.send(ReadShopPage(link: $0.text("link")))) }
        routes.page(.wishesSuggestions) { try await $0.suggestions() }
    }

    func show() async throws -> HTTPResponse { try await show(note: nil) }

    private func show(note: String?) async throws -> HTTPResponse {
        try member()
        try require(.wishes)
        let paste = form(.readShopPage, purpose)
        let form = form(.newWish, purpose)
        let link = paste.input("link", t("Paste a link from any shop"), hint: t("Or just type a title below."))
        let title = plansSurprise ? t("Plan a surprise") : t("Make a wish")
        let lead =
            plansSurprise
            ? t("They learn nothing until it is revealed, and get the money if the amount is reached.")
            : t("Friends chip in. If it falls short, they get it back.")
        return document(
            title, tab: .start, width: .medium,
            """
            \(heading(title, back: (t("Wishes"), Link.wishes), lead: lead))\
            \(paste.wrap(class: "paste", "\(link)\(paste.submit(t("Fill in the wish"), .secondary))"))\
            \(note.map { notice(.warning, $0) })\
            \(form.wrap("\(try await wishFields(form, nil))\(form.submit(plansSurprise ? t("Start the surprise") : t("Make the wish")))"))
            """)
    }

    private var purpose: KeyValuePairs<String, String?> {
        ["for": visit.query["for"], "surprise": visit.query["surprise"]]
    }

    private func submit() async throws -> HTTPResponse {
        let pictures = try await keptPictures()
        if let product = optional("product") { return try await fill(from: send(GetProduct(id: ID(product)))) }
        let wish = try await send(
            CreatePot(
                kind: .wish, title: text("title"), description: text("description"), goal: amount("goal"),
                deadline: (value("deadline") as Day?)?.end(in: visit.zone), visibility: wishVisibility(),
                pictures: pictures,
                chosenFriends: chosenFriends(), surpriseFor: plansSurprise ? person("surpriseFor") : nil,
                revealAt: revealTime(), shopLink: optional("shopLink"), surprisePartner: optional("surprisePartner")))
        return redirect(to: .pot(wish.id), wish.isSecret ? .surprised : .wished)
    }

    private func fill(from product: Product) async throws -> HTTPResponse {
        var values = [
            "title": product.title, "description": product.description, "goal": product.price.map(t.typed) ?? "",
            "shopLink": product.shopLink ?? "", "surpriseFor": optional("surpriseFor") ?? visit.query["for"] ?? "",
        ]
        visit.fields = visit.fields.filter { !$0.key.hasPrefix("picture-") }
        // A wish is worth making even when its pictures cannot be had.
        for link in product.pictureLinks.prefix(3) {
            guard let picture = try? await send(ImportPicture(link: link)) else { break }
            values["picture-\(picture.id)"] = "on"
        }
        form(.newWish, purpose).fill(with: values)
        return try await show(note: product.note)
    }

    private func suggestions() async throws -> HTTPResponse {
        let items = try await send(SuggestProducts(q: visit.query["q"] ?? "")).items.compactMap { product -> HTML? in
            let detail = dotted(product.price.map { t.spell($0) }, product.shopLink.flatMap { URL(string: $0)?.host() })
            return product.id.map {
                #"<li><button name="product" value="\#($0)" formnovalidate>\#(Icon.gift)<span>\#(product.title)\#(small: detail)</span></button></li>"#
            }
        }
        return fragment("\(if: !items.isEmpty, #"<ul class="menu suggestions">\#(items)</ul>"#)")
    }
}

extension Link {
    static let newWish = Link(path: "/wishes/new")
    fileprivate static let readShopPage = Link(path: "/wishes/from-link")
    static let wishesSuggestions = Link(path: "/wishes/suggestions")
}
