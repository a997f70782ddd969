import CollettaAPI
import Formats
import Markup

/// How gifts and payment details are shown wherever they appear.
extension Screen {
    /// A gift in a pot's list.
    func row(_ gift: Gift) -> HTML {
        let giver = gift.anonymous ? nil : gift.giver
        let name = gift.anonymous ? t("Anonymous") : gift.name ?? t("A guest")
        let message: HTML? = gift.message.map { #"<p class="prose">\#($0)</p>"# }
        return """
            \(avatar(giver))<div>\(giver.map { link($0.name, to: .profile($0.username)) } ?? "<strong>\(name)</strong>")\
            \(small: date(gift.paidAt ?? gift.createdAt))\(message)</div>\(sum(of: gift))
            """
    }

    func sum(of gift: Gift) -> HTML {
        let note: String? =
            switch gift.state {
            case .pending: t("Pledged")
            case .cancelled: t("Cancelled")
            case .failed: t("Failed")
            case .refunded: t("Refunded")
            case .paid: gift.refunded.minor > 0 ? t("\(gift.refunded) refunded") : nil
            }
        let isVoid = gift.state != .pending && gift.state != .paid
        return
            #"<span class="money">\#(isVoid ? "<s>\(t.spell(gift.amount))</s>" : "\(t.spell(gift.amount))" as HTML)\#(small: note)</span>"#
    }

    func name(of method: Gift.Method) -> String {
        switch method {
        case .wallet: t("Wallet")
        case .bank: t("Bank transfer")
        case .card: t("Card")
        case .bitcoin: "Bitcoin"
        case .cash: t("Cash")
        case .allotment: t("Own money")
        }
    }

    func details(of transfer: BankTransfer) -> [(label: String, shown: String, copied: String)] {
        let isDomestic = transfer.variableSymbol != nil && visit.installation.currency != .euro
        let details: [(String, String?, String?)] = [
            (t("Account holder"), transfer.holder, nil), (t("Account number"), transfer.accountNumber, nil),
            (t("IBAN"), transfer.iban.inGroupsOfFour, transfer.iban), (t("BIC"), transfer.bic, nil),
            (t("Amount"), transfer.amount.map { t.spell($0, exact: true) }, transfer.amount.map(t.typed)),
            (t("Variable symbol"), transfer.variableSymbol, nil),
            (t("Reference"), isDomestic ? nil : transfer.reference.inGroupsOfFour, transfer.reference),
        ]
        return details.compactMap { label, shown, copied in shown.map { (label, $0, copied ?? $0) } }
    }

    func instructions(for transfer: BankTransfer) -> HTML {

        let code = transfer.qrText.flatMap { qrCode($0, label: t("Payment QR code")) }
        return "\(sandboxWarning)\(code)\(copyable(details(of: transfer)))"
    }

    func copyable(_ details: [(label: String, shown: String, copied: String)]) -> HTML {
        let lines = details.map {
            "<div><dt>\($0.label)</dt><dd>\($0.shown)</dd><dd>\(copyButton($0.copied, of: $0.label))</dd></div>" as HTML
        }
        return #"<dl class="facts copyable">\#(lines)</dl>"#
    }

    /// A banking app would take a sandbox's payment details like any others.
    var sandboxWarning: HTML? {
        guard visit.installation.isSandbox else { return nil }
        return notice(
            .warning, t("Do not send real money. In this sandbox, the operator books it from a play statement."))
    }

    func lastCheck(at time: Timestamp?) -> String {
        time.map { t("The bank was last checked on \(moment($0)).") }
            ?? t("The bank has not been checked yet.")
    }
}

extension Gift {
    var kept: Money { Money(minor: amount.minor - refunded.minor, currency: amount.currency) }
}
