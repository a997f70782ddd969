import Addresses
import CollettaAPI
import Formats
import Languages
import Markup
import Networking

final class StripePage: Screen, Routed {
    static func routes(_ routes: inout Routes<StripePage>) {
        routes.form(.officeStripe) { try await $0.connect() }
        routes.action(.officeStripeWebhook) { try await $0.addWebhookSecret() }
        routes.action(.officeStripeDisconnect) { try await $0.sendAndReturn(DisconnectService(service: .stripe)) }
    }

    private func connect() async throws -> HTTPResponse {
        let publishableKey = optional("publishableKey")
        // A secret key that was pasted into the wrong field must not come back with the form.
        if publishableKey?.oneLine.hasPrefix("pk_") == false { visit.fields["publishableKey"] = "" }
        let operation = ConnectStripe(
            key: optional("key"), webhookSecret: optional("webhookSecret"), publishableKey: publishableKey,
            fee: try typedFee(), issuingSecret: optional("issuingSecret"), cardTermsLink: optional("cardTermsLink"))
        try await send(operation)
        return redirect(to: .officeStripe, .saved)
    }

    private func addWebhookSecret() async throws -> HTTPResponse {
        let stored = try await connection(to: .stripe).stripe
        let operation = ConnectStripe(
            webhookSecret: optional("webhookSecret"), publishableKey: stored?.publishableKey, fee: stored?.fee,
            cardTermsLink: stored?.cardTermsLink)
        try await send(operation)
        return redirect(to: .officeStripe, .saved)
    }

    private func typedFee() throws -> CardFee? {
        let percent = optional("fee.basisPoints").map { String($0.map { $0 == "," ? "." : $0 }).oneLine }
        let fixed = try optionalAmount("fee.fixedMinor")
        guard percent != nil || fixed != nil else { return nil }
        guard let basisPoints = Int(decimal: percent ?? "0", places: 2) else {
            throw Problem.invalid("fee.basisPoints", "Enter a percentage from 0 to 20.")
        }
        return CardFee(basisPoints: basisPoints, fixedMinor: fixed?.minor ?? 0)
    }

    func show() async throws -> HTTPResponse {
        let connection = try await connection(to: .stripe)
        let account = connection.stripe
        let removal = disconnection(
            of: connection, at: .officeStripeDisconnect,
            effect: t(
                "Nobody can give by card then, and refunds wait. Monthly gifts go on at Stripe until you end them there."
            ))
        return page(
            of: connection, lead: t("Cards, Apple Pay and Google Pay."),
            details: [
                (t("Stripe account"), account.map { dotted($0.name, $0.account) }),
                (t("Mode"), account.map { $0.isLive ? t("Real money") : t("Test mode") }),
            ],
            tools: "\(webhookSteps(for: connection))\(settings(of: connection))\(removal)")
    }

    private func webhookSteps(for connection: ServiceConnection) -> HTML? {
        guard connection.state != .paused, let endpoint = connection.stripe?.missingWebhook else { return nil }
        let form = form(.officeStripeWebhook)
        let steps = t(
            "Gifts show with a delay, since this key could not add a webhook. At Stripe, add one with this address and these events."
        )
        let events: [HTML] = endpoint.events.map { "<div><code>\($0)</code></div>" }
        let content: HTML = """
            <p>\(steps)</p>\(secretLink(endpoint.url))\(folded(t("Events"), rows(events)))\
            \(secretField(form, "webhookSecret", t("The webhook's signing secret"), hint: nil, isOptional: false))\
            \(form.submit(t("Save")))
            """
        return form.wrap(content)
    }

    private func settings(of connection: ServiceConnection) -> HTML? {
        let form = form(.officeStripe)
        let hasKey = connection.stripe != nil && connection.state != .lost
        let hint =
            hasKey
            ? t("Leave it empty to keep the stored one.")
            : t("Copy it from Stripe's Dashboard, under Developers, API keys. Use an account for this site alone.")
        let key = secretField(form, "key", t("Secret key"), hint: hint, isOptional: hasKey ? nil : false)
        let faulty = visit.problem?.field ?? "key"
        let more = folded(t("More"), isOpen: form.wasSent && faulty != "key", rarerFields(of: connection, in: form))
        return settingsForm(form, of: connection, "\(key)\(more)")
    }

    private func rarerFields(of connection: ServiceConnection, in form: Form) -> HTML {
        let account = connection.stripe
        let fixed = account?.fee.map { Money(minor: $0.fixedMinor, currency: visit.installation.currency) }
        let percent = account?.fee.map { typed(basisPoints: $0.basisPoints) }
        let feeHint = t("With it, givers can choose to cover the fee.")
        let fee: HTML = """
            \(form.input("fee.basisPoints", t("Stripe's fee in percent"), value: percent, hint: feeHint, isOptional: nil, extra: #" inputmode="decimal""#))\
            \(form.amount("fee.fixedMinor", t("And for each payment"), value: fixed, isOptional: nil))
            """
        let publishableKey = form.input(
            "publishableKey", t("Publishable key"), value: account?.publishableKey,
            hint: t("For Apple Pay in the app, and to show cards' numbers."), isOptional: nil)
        let webhookSecret = secretField(
            form, "webhookSecret", t("The webhook's signing secret"),
            hint: t("Only for a webhook that you add at Stripe yourself."), isOptional: nil)
        let issuingHint =
            account?.issuesCards == true
            ? t("Leave it empty to keep the stored one.") : t("Only if Stripe issues cards for you.")
        let issuingSecret = secretField(
            form, "issuingSecret", t("Stripe Issuing's signing secret"), hint: issuingHint, isOptional: nil)
        let terms = form.input(
            "cardTermsLink", t("Link to the terms of its cards"), type: "url", value: account?.cardTermsLink,
            isOptional: nil)
        return """
            \(field("fee", t("Stripe's fee in percent"), of: connection, fee))\
            \(field("publishableKey", t("Publishable key"), of: connection, publishableKey))\
            \(field("webhookSecret", t("The webhook's signing secret"), of: connection, webhookSecret))\
            \(field("issuingSecret", t("Stripe Issuing's signing secret"), of: connection, issuingSecret))\
            \(field("cardTermsLink", t("Link to the terms of its cards"), of: connection, terms))
            """
    }

    private func typed(basisPoints: Int) -> String {
        let hundredths = String(100 + basisPoints % 100).dropFirst()
        return "\(basisPoints / 100)\(t.decimalMark)\(hundredths)"
    }
}

extension Link {
    fileprivate static let officeStripeWebhook = Link(path: "/office/stripe/webhook")
    fileprivate static let officeStripeDisconnect = Link(path: "/office/stripe/disconnect")
}
