import Addresses
import CollettaAPI
import Markup
import Networking

final class GivePage: Screen, Routed {
    static func routes(_ routes: inout Routes<GivePage>) {
        routes.form(.potGive(.parameter)) { try await $0.give() }
    }

    func show() async throws -> HTTPResponse {
        let pot = try await send(GetPot(id: id()))
        guard pot.takesGifts else { throw Problem.potEnded }
        let form = form(.potGive(pot.id))
        let lead =
            pot.kind == .wish
            ? t("It goes to \((pot.surpriseFor ?? pot.owner).name) if the wish comes true, and back to you if not.")
            : t("The whole amount goes to this campaign by \(pot.organisation?.name ?? pot.owner.name).")
        // Enter presses a form's first button, which must not be a preset.
        let fields: HTML = """
            <button class="visually-hidden" tabindex="-1" aria-hidden="true"></button>\
            \(form.amount("amount", t("Amount"), below: presets(for: pot)))\
            \(form.choices("method", t("Pay by"), methods))\(cardOptions(form, for: pot))\
            \(if: visit.me == nil, guestFields(form))\
            \(form.textArea("message", t("Message"), rows: 2, isOptional: true))\
            \(form.checkbox("anonymous", t("Give anonymously"), hint: t("Your name is not shown, not even to the person it is for.")))\
            \(form.submit(t("Continue")))
            """
        return document(
            t("Give"), width: .narrow,
            "\(heading(t("Give"), back: (pot.title, Link.pot(pot.id)), lead: lead))\(form.wrap(fields))"
        )
    }

    private func give() async throws -> HTTPResponse {
        // Without scripts, a preset is a round trip that only fills in the amount.
        if let preset = optional("preset") {
            visit.fields["amount"] = preset
            return try await show()
        }
        let isByCard = text("method") == "card"
        let gift = try await send(
            GiveToPot(
                id: id(), amount: amount("amount"), method: choice("method"), anonymous: isChecked("anonymous"),
                message: optional("message"), name: optional("name"), email: optional("email"), language: t.code,
                monthly: isByCard && isChecked("monthly"), coversFee: isByCard && isChecked("coversFee")))
        return HTTPResponse(
            redirectingTo: Link.gift(gift.id).with([
                "key": gift.key, "done": gift.card?.checkoutLink.map { _ in "checkout" },
            ]))
    }

    private var methods: [(value: String, icon: Icon, label: String, hint: String)] {
        let balance = visit.me?.balance
        return visit.installation.giftMethods.compactMap { method in
            switch method {
            case .wallet:
                balance.flatMap {
                    $0.minor > 0 ? ("wallet", .wallet, t("Wallet"), t("At once. \($0) available.")) : nil
                }
            case .bank: ("bank", .bank, t("Bank transfer"), t("No fees. You get the payment details next."))
            case .card: ("card", .card, t("Card"), t("Also Apple Pay and Google Pay."))
            case .bitcoin: ("bitcoin", .bitcoin, "Bitcoin", t("You get an address next."))
            }
        }
    }

    /// The style sheet shows them only while the card is chosen.
    private func cardOptions(_ form: Form, for pot: Pot) -> HTML? {
        guard visit.installation.giftMethods.contains(.card) else { return nil }
        let monthly = form.checkbox("monthly", t("Give this every month"), hint: t("You can stop it at any time."))
        let fee = form.checkbox(
            "coversFee", t("Add the card fee"), hint: t("Otherwise the people who run this site pay it."))
        return
            #"<div class="card-options">\#(if: !pot.allOrNothing, monthly)\#(if: visit.installation.cardFee != nil, fee)</div>"#
    }

    private func guestFields(_ form: Form) -> HTML {
        let email = form.input(
            "email", t("E-mail"), type: "email", hint: t("We send you the link to your gift and receipt."),
            autocomplete: "email",
            isOptional: true)
        return
            "\(form.input("name", t("Your name"), autocomplete: "name", isOptional: true))\(if: visit.installation.sendsMail, email)"
    }

    /// Scaled by the goal, so that they suit yen and crowns as well as euros.
    private func presets(for pot: Pot) -> HTML {
        let currency = pot.goal.currency
        var step = currency.minorPerUnit
        while step * 10_000 <= pot.goal.minor, step < 1000 * currency.minorPerUnit,
            !["EUR", "USD", "GBP", "CHF"].contains(currency.description)
        {
            step *= 10
        }
        let buttons = [10, 25, 50, 100].map { Money(minor: $0 * step, currency: currency) }.map {
            #"<button class="button secondary" name="preset" value="\#(t.typed($0))" data-amount="\#(t.typed($0))" formnovalidate>\#(t.spell($0))</button>"#
                as HTML
        }
        return #"<div class="presets">\#(buttons)</div>"#
    }
}

extension Link {
    static func potGive(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/give") }
}
