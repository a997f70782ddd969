import Addresses
import CollettaAPI
import Formats
import Languages
import Markup

/// How to pay by bank transfer.
extension Screen {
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

    /// A phone cannot scan its own screen, so the ways to take the details along come before the code.
    func instructions(for transfer: BankTransfer) -> HTML {
        let details = details(of: transfer)
        let all = details.map { "\($0.label): \($0.copied)" }.joined(separator: "\n")
        let picture = transfer.qrText.flatMap { QRCode($0)?.png(pixelsPerModule: 10) }.map(Link.init(png:))
        let buttons: [HTML?] = [
            copyButton(all, of: t("Payment details"), .primary),
            picture.map {
                #"<a class="button secondary" href="\#($0)" download="payment.png">\#(Icon.download)\#(t("Save"))</a>"#
            },
            #"<button class="button secondary" type="button" data-share-text="\#(all)" data-done="\#(t("Copied"))" hidden>\#(Icon.share)\#(t("Share"))</button>"#,
        ]
        let code = transfer.qrText.flatMap { qrCode($0, label: t("Payment QR code")) }
        let abroad = transfer.sepaQRText.flatMap { qrCode($0, label: t("Code for banks abroad")) }
        return """
            \(sandboxWarning)\
            <div class="stack instructions">\
            \(actions(buttons))\
            \(copyable(details))\
            \(code)\
            \(small: picture.map { _ in t("Scan it with your banking app, or save it and open it there.") })\
            \(abroad.map { folded(t("Code for banks abroad"), $0) })\
            </div>
            """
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
