import CollettaAPI
import Formats
import Markup
import Networking

/// How payouts are shown wherever they appear.
extension Screen {
    func attachment(receipt id: ID<Receipt>?) async throws -> HTTPResponse {
        guard let id else { throw Problem.notFound }
        let file = try await send(GetReceipt(id: id))
        return attachment(file, named: "receipt." + (file.contentType.split(separator: "/").last ?? ""))
    }
    func row(_ payout: Payout) -> HTML {
        let source = payout.pot.map(title) ?? (payout.refund == nil ? t("Wallet") : t("Refunds owed"))
        return """
            \(Icon.bank)<div>\(link(payout.refund == nil ? payout.purpose : t("Refund of a gift"), to: .payout(payout.id)))\
            \(small: dotted(payout.paidOn.map { t.spell($0, from: today) } ?? relativeDate(payout.createdAt), source, payout.name))\(stateBadge(of: payout))</div>\
            <span class="money">\(t.spell(payout.amount, exact: true))</span>
            """
    }

    func stateBadge(of payout: Payout) -> HTML {
        switch payout.state {
        case _ where payout.stoppedOn != nil: badge(t("Stopped"), .warning)
        case .requested where payout.byHandOn != nil: badge(t("On its way"), .info)
        case .requested where payout.waitsUntil != nil: badge(t("Waiting"), .warning)
        case .requested: payout.isWithheld ? badge(t("Held back"), .error) : badge(t("Requested"), .warning)
        case .batched: badge(t("On its way"), .info)
        case .paid: badge(t("Paid"), .success)
        case .cancelled: badge(t("Cancelled"))
        case .rejected: badge(t("Rejected"), .error)
        case .returned: badge(t("Returned"), .error)
        }
    }

    func row(_ spending: Spending) -> HTML {
        """
        \(spending.isByCard == true ? Icon.card : Icon.bank)<div><strong>\(spending.purpose ?? t("Bank transfer"))</strong>\
        \(small: dotted(t.spell(spending.day), spending.payee))</div>\
        <span class="money">\(t.spell(spending.amount, exact: true))</span>
        """
    }

    /// Whose account, and which.
    func bankAccountFields(_ form: Form, account: String? = nil, holder: String? = nil, address: PostalAddress? = nil)
        -> HTML
    {
        """
        \(form.input("account", t("IBAN"), value: account?.inGroupsOfFour, hint: t("Or a Czech account number.")))\
        \(form.input("holder", t("Account holder"), value: holder, hint: t("Exactly as the bank knows the name."), autocomplete: "name"))\
        \(addressFields(form, "address", address))
        """
    }

    /// Folded away until it is filled in or asked for. Read with `postalAddress`.
    func addressFields(_ form: Form, _ name: String, _ address: PostalAddress?) -> HTML {
        let isOpen =
            address != nil || optional(name + ".street") != nil || visit.problem?.field?.hasPrefix(name) == true
        return """
            <details\(if: isOpen, " open")>\
            <summary>\(t("Address, for Switzerland, the UK and other countries outside the EEA"))</summary>\
            <div class="stack">\
            \(form.input(name + ".street", t("Street and number"), value: address?.street, isOptional: true))\
            \(form.input(name + ".postalCode", t("Postcode"), value: address?.postalCode, isOptional: true))\
            \(form.input(name + ".town", t("Town"), value: address?.town, isOptional: true))\
            \(countryPicker(form, name + ".country", t("Country"), value: address?.country, none: t("That of the bank account")))\
            </div>\
            </details>
            """
    }

    func postalAddress(_ name: String) -> PostalAddress? {
        let address = PostalAddress(
            street: text(name + ".street"), postalCode: text(name + ".postalCode"), town: text(name + ".town"),
            country: optional(name + ".country"))
        return (address.street + address.postalCode + address.town).oneLine.isEmpty ? nil : address
    }
}
