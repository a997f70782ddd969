import CollettaAPI
import Languages
import Markup

extension Screen {
    private static let mostTerms = 4

    /// What a signer must know, taken from the signed text itself, which may be in another language than the page.
    func gist(of approval: Approval) -> HTML {
        let language = Language.named(approval.language) ?? t
        func isLabel(_ text: String, _ label: Message) -> Bool { language(label) == text }

        // The text starts with its id, the site and the operation, and its terms end at the time.
        let lines = approval.lines.dropFirst(2)
        let end = lines.lastIndex { isLabel($0.label, Message("Time")) } ?? lines.endIndex
        var terms = lines[..<end].dropFirst()
        func take(_ label: Message) -> String? {
            terms.first.map { isLabel($0.label, label) } == true ? terms.popFirst()?.value : nil
        }
        let amount = take(Message("Amount"))
        let payee = take(Message("Payee"))

        // The amount is in sight already, so a further reason says more than the first.
        let reason = approval.reasons.prefix(2).last
        let shown = terms.prefix(Self.mostTerms).map { "<p>\($0.label): <strong>\($0.value)</strong></p>" as HTML }
        let rest = terms.count > Self.mostTerms ? t("There is more in the whole text below.") : nil
        return """
            <h2>\(lines.first?.value ?? "")</h2>\
            \(amount.map { #"<p class="sum">\#($0)</p>"# })\
            \(payee.map { #"<p class="payee">\#($0)</p>"# })\
            \(shown)\
            \(small: rest)\
            <p class="risk">\(riskBadge(of: approval)) \(reason ?? "")</p>
            """
    }
}
