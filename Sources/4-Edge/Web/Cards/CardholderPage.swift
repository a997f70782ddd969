import Addresses
import CollettaAPI
import Markup
import Networking

final class CardholderPage: Screen, Routed {
    static func routes(_ routes: inout Routes<CardholderPage>) {
        routes.form(.cardholder) { page in
            try await page.send(
                SaveCardholder(
                    firstName: page.text("firstName"), lastName: page.text("lastName"), phone: page.text("phone"),
                    address: page.postalAddress("address") ?? PostalAddress(street: "", postalCode: "", town: ""),
                    region: page.optional("region"), birthday: page.value("birthday"),
                    termsAccepted: page.isChecked("termsAccepted")))
            return page.redirect(to: page.next ?? .cards, .saved)
        }
    }

    func show() async throws -> HTTPResponse {
        let me = try member()
        guard let terms = visit.installation.cardTermsLink.flatMap({ Link(external: $0) }) else {
            throw Problem.notFound
        }
        let saved = try? await send(GetCardholder())
        let names = me.name.split(separator: " ").map(String.init)
        let country = try await send(ListCards(limit: 1)).items.first?.country
        let form = form(.cardholder, ["next": visit.query["next"]])
        let fields: HTML = """
            <div class="pairs">\
            \(form.input("firstName", t("First name"), value: saved?.firstName ?? names.dropLast().joined(separator: " "), autocomplete: "given-name"))\
            \(form.input("lastName", t("Last name"), value: saved?.lastName ?? names.last, autocomplete: "family-name"))\
            </div>\
            \(form.input("phone", t("Phone"), type: "tel", value: saved?.phone ?? me.phone, hint: t("Stripe sends the codes for online payments there."), autocomplete: "tel"))\
            \(form.input("address.street", t("Street and number"), value: saved?.address.street, autocomplete: "address-line1"))\
            <div class="pairs">\
            \(form.input("address.postalCode", t("Postcode"), value: saved?.address.postalCode, autocomplete: "postal-code"))\
            \(form.input("address.town", t("Town"), value: saved?.address.town, autocomplete: "address-level2"))\
            </div>\
            \(form.input("region", t("State or province"), value: saved?.region, autocomplete: "address-level1", isOptional: true))\
            \(countryPicker(form, "address.country", t("Country"), value: saved?.address.country ?? country, none: t("That of the bank account")))\
            \(form.input("birthday", t("Birthday"), type: "date", value: (saved?.birthday ?? me.birthday)?.description, autocomplete: "bday", isOptional: true))\
            <p class="fine"><a href="\(terms)" target="_blank" rel="noreferrer">\(t("The terms of Stripe's cards"))</a></p>\
            \(form.checkbox("termsAccepted", t("I accept these terms, and that Stripe gets these details")))\
            \(form.submit(t("Save")))
            """
        let title = t("Your details for Stripe")
        return document(
            title, tab: .wallet, width: .narrow,
            """
            \(heading(title, back: (t("Cards"), .cards), lead: t("Stripe makes your cards, and must know who holds them. You only say so once.")))\
            \(saved?.issuerNote.map { notice(.error, t("Stripe says: \($0)")) })\
            \(form.wrap(fields))\
            \(privacyNote)
            """)
    }
}
