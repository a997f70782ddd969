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
            \(Icon.bank)<div>\(link(payout.refund == nil ? payout.purpose : t("Refund of a gift"), to: "/payouts/\(payout.id)"))\
            \(small: dotted(date(payout.createdAt), source, payout.name))\(stateBadge(of: payout))</div>\
            <span class="money">\(t.spell(payout.amount, exact: true))</span>
            """
    }

    func stateBadge(of payout: Payout) -> HTML {
        switch payout.state {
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
    func bankAccountFields(_ form: Form, account: String? = nil, holder: String? = nil) -> HTML {
        """
        \(form.input("account", t("IBAN"), value: account?.inGroupsOfFour, hint: t("Or a Czech account number.")))\
        \(form.input("holder", t("Account holder"), value: holder, hint: t("Exactly as the bank knows the name."), autocomplete: "name"))
        """
    }
}
