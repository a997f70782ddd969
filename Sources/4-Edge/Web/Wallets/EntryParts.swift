import Addresses
import CollettaAPI
import Markup

/// A wallet's or a pot's statement.
extension Screen {
    func balance(of wallet: Wallet, _ buttons: [HTML?]) -> HTML {
        """
        <section class="gift-card balance"><h2>\(t("Available"))</h2><strong>\(t.spell(wallet.balance, exact: true))</strong>\
        \(small: wallet.held.map { t("A further \($0) is set aside for payouts and card payments.") })\(actions(buttons))</section>
        """
    }

    func statement(_ entries: Page<WalletEntry>, csv path: Link) -> HTML {
        func line(_ entry: WalletEntry) -> HTML {
            let reason = t.name(of: entry.reason)
            let subject = entry.pot.map(link) ?? entry.party.map { "<strong>\($0)</strong>" }
            let icon: Icon =
                switch entry.reason {
                case .transfer, .deposit: .people
                case .cardPayment, .cardRefund, .cardRemainder: .card
                case .gift, .wish: .gift
                default: entry.pot == nil ? .bank : .gift
                }
            return """
                \(icon)<div>\(subject ?? "<strong>\(reason)</strong>")\
                \(small: dotted(subject == nil ? nil : reason, entry.text))</div>\
                \(signed(entry.amount, below: t.spell(entry.balance, exact: true)))
                """
        }
        let days = byDay(entries.items, day: { $0.day ?? today }, list: { rows($0.map(line)) })
        let download = button(t("Download as CSV"), to: path, .small, icon: .download)
        return section(t("Movements"), "\(days)\(more(entries.next))\(actions([download]))")
    }
}
