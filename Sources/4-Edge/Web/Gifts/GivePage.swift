import Addresses
import CollettaAPI
import Languages
import Markup
import Networking

final class GivePage: Screen, Routed {
    static func routes(_ routes: inout Routes<GivePage>) {
        routes.form(.potGive(.parameter)) { try await $0.give() }
        routes.page(.giftTotal) { page in
            page.visit.fields = page.visit.query
            return page.fragment(await page.totals())
        }
    }

    func show() async throws -> HTTPResponse {
        await holdShareLink()
        let pot = try await send(GetPot(id: id()))
        guard pot.takesGifts else { throw Problem.potEnded }
        let form = form(.potGive(pot.id))
        let offered = visit.query["amount"].flatMap { Money(decimal: $0, currency: pot.goal.currency) }
        if !form.wasSent { visit.fields["amount"] = offered.map(t.typed) ?? visit.query["amount"] }
        let lead =
            pot.kind == .wish
            ? promise(of: pot)
            : t("The whole amount goes to this campaign by \(pot.organisation?.name ?? pot.owner.name).")

        let amount = (try? amount("amount")).flatMap { $0.minor > 0 ? $0 : nil }
        let personal: HTML = """
            \(form.textArea("message", t("Message"), rows: 2, isOptional: true))\
            \(form.checkbox("anonymous", t("Give anonymously"), hint: t("Your name is not shown, not even to the person it is for.")))
            """
        let isPersonal = optional("message") != nil || isChecked("anonymous")
        // Enter presses a form's first button, which must not be a preset.
        let fields: HTML = """
            <button class="visually-hidden" tabindex="-1" aria-hidden="true"></button>\
            \(form.amount("amount", t("Amount"), value: amount, below: presets(for: pot)))\
            \(form.choices("method", t("Pay by"), methods))\
            \(options(form, for: pot))\
            \(if: visit.me == nil, guestFields(form))\
            \(folded(t("Add a message, or give anonymously"), icon: .comment, isOpen: isPersonal, personal))\
            \(privacyNote)\
            \(await totals())
            """
        return document(
            t("Give"), width: .narrow,
            head: pot.kind == .campaign ? preview(of: pot) : nil,
            "\(heading(t("Give"), back: (pot.title, Link.pot(pot.id)), lead: lead))\(caution(about: pot))\(form.wrap(class: "card give", fields))"
        )
    }

    /// So that a wish is not paid for twice.
    private func caution(about pot: Pot) -> HTML? {
        guard pot.kind == .wish else { return nil }
        if let reservation = pot.reservation {
            return notice(.info, t("\(reservation.name ?? t("Someone")) is bringing this."))
        }
        return pledged(to: pot).map { notice(.info, dotted(toGo(for: pot), $0)) }
    }

    private func give() async throws -> HTTPResponse {
        // Without scripts, a preset is a round trip that only fills in the amount.
        if let preset = optional("preset") {
            visit.fields["amount"] = preset
            return try await show()
        }
        let method: GiveToPot.Method = try choice("method")
        let gift = try await send(
            GiveToPot(
                id: id(), amount: amount("amount"), method: method, anonymous: isChecked("anonymous"),
                message: optional("message"), name: optional("name"), email: optional("email"), language: t.code,
                monthly: (method == .card || method == .bank) && isChecked("monthly"),
                coversFee: method == .card && isChecked("coversFee"), updates: isChecked("updates")))
        if let key = gift.key { visit.guestGifts[gift.id] = key }
        return HTTPResponse(
            redirectingTo: Link.gift(gift.id).with([
                "key": gift.key, "done": gift.card?.checkoutLink.map { _ in "checkout" },
            ]))
    }

    /// The button, with words for each way to pay, of which the style sheet shows the chosen one.
    /// The script fetches it again as the form changes, so that one place reads amounts and works out fees.
    private func totals() async -> HTML {
        let amount = (try? amount("amount")).flatMap { $0.minor > 0 ? $0 : nil }
        var fee: Money?
        if let amount, visit.installation.cardFee != nil { fee = try? await send(GetCardFee(minor: amount.minor)) }
        let labels = visit.installation.giftMethods.map { method -> HTML in
            let added = method == .card && isChecked("coversFee") ? fee?.minor ?? 0 : 0
            let total = amount.map { Money(minor: $0.minor + added, currency: $0.currency) }
            return """
                <span class="if-\(method.rawValue)" data-plain="\(label(method, total: nil))">\(label(method, total: total))</span>
                """
        }
        let feeWords = fee.map { t("That is \($0). Otherwise the people who run this site pay it.") } ?? feeRule
        return
            #"<button class="button" id="total" data-totals="\#(Link.giftTotal)" data-fee="\#(feeWords)">\#(labels)</button>"#
    }

    private func label(_ method: GiveToPot.Method, total: Money?) -> String {
        let isMonthly = isChecked("monthly")
        return switch (method, total) {
        case (.wallet, let total?): t("Give \(total) now")
        case (.wallet, nil): t("Give now from my wallet")
        case (.bank, let total?): isMonthly ? t("Give \(total) a month by transfer") : t("Give \(total) by transfer")
        case (.bank, nil): t("Give by transfer")
        case (.card, let total?): isMonthly ? t("Give \(total) a month by card") : t("Give \(total) by card")
        case (.card, nil): t("Give by card")
        case (.bitcoin, let total?): t("Give \(total) in bitcoin")
        case (.bitcoin, nil): t("Give in bitcoin")
        }
    }

    private var feeRule: String {
        guard let fee = visit.installation.cardFee else { return "" }
        let percent = "\(fee.basisPoints / 100)\(t.decimalMark)\((fee.basisPoints % 100).padded(to: 2))"
        let fixed = Money(minor: fee.fixedMinor, currency: visit.installation.currency)
        return t("That is \(percent)% and \(fixed). Otherwise the people who run this site pay it.")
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

    /// The style sheet shows each only while a way to pay that has it is chosen.
    private func options(_ form: Form, for pot: Pot) -> HTML {
        let monthly = form.checkbox("monthly", t("Give this every month"), hint: t("You can stop it at any time."))
        let fee = form.checkbox("coversFee", t("Add the card fee"), hint: feeRule)
        return """
            \(if: !pot.allOrNothing, #"<div class="if-bank if-card">\#(monthly)</div>"#)\
            \(if: visit.installation.cardFee != nil, #"<div class="if-card" id="fee">\#(fee)</div>"#)
            """
    }

    private func guestFields(_ form: Form) -> HTML {
        let email = form.input(
            "email", t("E-mail"), type: "email", hint: t("We tell you when your money arrives, and send the receipt."),
            autocomplete: "email", isOptional: true)
        let updates = form.checkbox("updates", t("Send me its updates too"), isOn: true)
        return """
            \(form.input("name", t("Your name"), autocomplete: "name", isOptional: true))\
            \(if: visit.installation.sendsMail, "\(email)\(updates)")
            """
    }

    private func presets(for pot: Pot) -> HTML {
        let buttons = pot.suggestedAmounts.map { amount -> HTML in
            """
            <button class="button secondary" name="preset" value="\(t.typed(amount))" \
            data-amount="\(t.typed(amount))" formnovalidate>\(amount == pot.unpledgedRest ? t("All \(amount)") : t.spell(amount))</button>
            """
        }
        return #"<div class="presets">\#(buttons)</div>"#
    }
}

extension Link {
    static func potGive(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/give") }
    fileprivate static let giftTotal = Link(path: "/gift-total")
}
