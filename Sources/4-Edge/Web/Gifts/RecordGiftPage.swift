import Addresses
import CollettaAPI
import Markup
import Networking

final class RecordGiftPage: Screen, Routed {
    static func routes(_ routes: inout Routes<RecordGiftPage>) {
        routes.form(.officePotGift(.parameter)) { page in
            let gift = try await page.send(
                RecordGift(
                    id: page.id(), amount: page.amount("amount"), method: page.choice("method"),
                    giver: page.optional("giver"),
                    name: page.optional("name"), anonymous: page.isChecked("anonymous"),
                    message: page.optional("message")))
            return page.redirect(to: .pot(gift.pot.id), .recorded)
        }
    }

    func show() async throws -> HTTPResponse {
        let books = try await send(GetBooks())
        let pot = try await send(GetPot(id: id()))
        let form = form(.officePotGift(pot.id))
        let sources = [
            (RecordGift.Method.cash.rawValue, Icon.cash, t("Cash"), t("It goes into the cash box.")),
            (
                RecordGift.Method.allotment.rawValue, .bank, t("The club's money"),
                t("At once. \(books.ownMoney) available.")
            ),
        ]
        let fields: HTML = """
            \(form.amount("amount", t("Amount")))\(form.choices("method", t("Paid by"), sources))\
            \(try await personPicker(form, "giver", t("Given by"), nobody: t("Not a member")))\
            \(form.input("name", t("Giver's name"), hint: t("If they are not a member."), isOptional: true))\
            \(form.textArea("message", t("Message"), rows: 2, isOptional: true))\
            \(form.checkbox("anonymous", t("Anonymous")))\
            \(form.submit(t("Record the gift")))
            """
        return document(
            t("Record a gift"), tab: .office, width: .narrow,
            "\(heading(t("Record a gift"), back: (pot.title, Link.pot(pot.id))))\(form.wrap(fields))")
    }
}

extension Link {
    static func officePotGift(_ id: ID<Pot>) -> Link { Link(path: "/office/pots/\(id)/gift") }
}
