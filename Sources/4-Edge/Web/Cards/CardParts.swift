import Addresses
import CollettaAPI
import Markup

extension Screen {
    /// What a card looks like. In a list it leads to its page.
    func face(of card: Card, isLink: Bool) -> HTML {
        let state = t.state(of: card, at: visit.installation.now)
        let style = "payment-card \(card.funding.kind.rawValue)" + (state == nil ? "" : " stopped")
        let content: HTML = """
            <strong>\(card.label)</strong>\(state.map { badge($0, .warning) })<span class="digits">•••• \(card.last4 ?? "••••")</span>\
            <span class="holder">\(dotted(card.holder?.name, card.group?.name ?? card.organisation?.name))</span>\
            <span class="brand-name">\(dotted(card.virtual == nil ? nil : t("Virtual"), card.brand))</span>
            """
        return isLink
            ? #"<a class="\#(style)" href="\#(Link.card(card.id))">\#(content)</a>"#
            : #"<div class="\#(style)">\#(content)</div>"#
    }

    func source(of card: Card) -> String {
        switch card.funding.kind {
        case .linked: t("Its own bank")
        case .wallet: t("Wallet")
        case .pot: card.pot.map(title) ?? ""
        }
    }

    func author(of layer: CardLayer) -> String {
        "\(layer.setBy?.name ?? t("Someone")) (\(t.name(of: layer.role)))"
    }

    func list(_ layers: [CardLayer]) -> HTML {
        rows(
            layers.map { (layer: CardLayer) -> HTML in
                let phrases = t.phrases(of: layer.controls, on: layer.scope).map { "<strong>\($0)</strong>" as HTML }
                let notes = (layer.notes ?? []).map { #"<small class="no-effect">\#($0)</small>"# as HTML }
                let origin = dotted(t("Set by \(author(of: layer))"), t.name(of: layer.scope))
                return "\(Icon.lock)<div>\(phrases)\(small: origin)\(notes)</div>"
            })
    }

    /// The ways of paying that can be told apart on the card, group or organisation of this page.
    func knownKinds() async throws -> [CardControls.Kind] {
        if let cardID {
            let card = try await send(GetCard(id: cardID))
            return CardControls.Kind.known(withStripe: card.issuer == .stripe)
        }
        if visit.installation.makesCards == true { return CardControls.Kind.known(withStripe: true) }
        let stripes = try await send(ListCards(organisation: organisationID, group: groupID, limit: 1, issuer: .stripe))
        return CardControls.Kind.known(withStripe: !stripes.items.isEmpty)
    }

    func list(_ payments: [CardAuthorization], namingCards: Bool) -> HTML {
        rows(
            payments.map { payment in
                var amount = payment.amount
                if payment.state != .refund { amount.minor.negate() }
                let details = dotted(
                    moment(payment.createdAt), namingCards ? payment.cardLabel : nil,
                    namingCards && payment.holder?.id != visit.me?.id ? payment.holder?.name : nil,
                    payment.channel.map(name),
                    payment.merchant.country)
                return """
                    \(payment.channel == .atm ? Icon.cash : .card)<div>\(link(payment.merchant.name ?? t("A merchant"), to: .cardPayment(payment.id)))\(small: details)\(small: payment.note)\(stateBadge(of: payment)) \(receiptBadge(of: payment))\
                    \(small: payment.decline?.explanation)</div>\(signed(amount, below: payment.merchantAmount.map { t.spell($0, exact: true) }, isVoid: payment.state == .declined || payment.state == .released))
                    """
            })
    }

    func stateBadge(of payment: CardAuthorization) -> HTML? {
        switch payment.state {
        case .pending: badge(t("Pending"), .info)
        case .declined: badge(t("Declined"), .error)
        case .released: badge(t("Released"))
        case .refund: badge(t("Money back"), .success)
        case .settled: payment.refunded.minor > 0 ? badge(t("\(payment.refunded) refunded"), .success) : nil
        }
    }

    func receiptBadge(of payment: CardAuthorization) -> HTML? {
        switch payment.receipt {
        case .missing: badge(t("Receipt missing"), .warning)
        case .lost: badge(t("Receipt lost"))
        case .added: badge(t("Has a receipt"), .success)
        case nil: nil
        }
    }

    func name(of channel: CardAuthorization.Channel) -> String {
        channel == .atm ? t("Cash machine") : CardControls.Kind(rawValue: channel.rawValue).map(t.name) ?? ""
    }

    func meterBox(_ limits: [Card.Meter]) -> HTML {
        "\(if: !limits.isEmpty, #"<div class="card">\#(meters(limits))</div>"#)"
    }

    func meters(_ limits: [Card.Meter]) -> [HTML] {
        limits.flatMap { (limit: Card.Meter) -> [HTML] in
            let note = t.details(of: limit, in: visit.zone)
            return t.gauges(of: limit).map { meter($0.label, $0.left, used: $0.used, of: $0.whole, note: note) }
        }
    }

    func meter(_ label: String, _ figure: String, used: Int, of whole: Int, note: String? = nil) -> HTML {
        """
        <div class="meter"><span>\(label)</span><strong>\(figure)</strong>\
        <progress value="\(used)" max="\(max(whole, 1))" aria-label="\(label)"></progress>\(small: note)</div>
        """
    }
}
