import Addresses
import CollettaAPI
import Formats
import Markup

/// What a giver sees of a gift by card or in bitcoin until it is paid.
extension Screen {
    func checkout(of gift: Gift, key: String?) -> HTML? {
        let back = (title(of: gift.pot), Link.pot(gift.pot.id))
        if let card = gift.card, gift.state == .pending {
            let total = Money(minor: gift.amount.minor + (card.fee?.minor ?? 0), currency: gift.amount.currency)
            if card.isProcessing == true {
                let words = t("Your payment of \(total) is on its way. It can take up to three weeks to arrive.")
                return """
                    \(heading(t("Thank you"), back: back))\
                    <section class="card">\(self.waiting(words, everySeconds: 60))</section>
                    """
            }
            let headline = card.monthly == .active ? t("Give \(total) a month by card") : t("Give \(total) by card")
            let pay = card.checkoutLink.flatMap(Link.init(external:)).map {
                actions([button(t("Continue to the payment"), to: $0, icon: .lock)])
            }
            let waiting = waiting(t("If you have paid, it shows here in a moment."), everySeconds: 3)
            return """
                \(heading(headline, back: back, lead: card.fee.map { t("That includes \($0) to cover the fee.") }))\
                <section class="card">\(card.isPlay ? playCheckout(of: gift, key: key) : "\(pay)\(waiting)")</section>
                """
        }
        guard let bitcoin = gift.bitcoin, bitcoin.state == .pending, gift.paidAt == nil else { return nil }
        let coins = BitcoinPayment.coins(satoshis: bitcoin.satoshis)
        let details = copyable([(t("Address"), bitcoin.address, bitcoin.address), (t("Amount"), coins + " BTC", coins)])
        let lead = t(
            "That is \(gift.amount) at \(bitcoin.rate) a bitcoin. This price holds until \(moment(bitcoin.rateExpiresAt))."
        )
        let progress = bitcoin.confirmations.map {
            t("Your payment has been seen. Confirmations: \($0) of \(bitcoin.requiredConfirmations).")
        }
        let instructions: HTML = """
            \(qrCode(bitcoin.uri, label: t("Payment QR code")))\(details)\
            \(Link(bitcoin: bitcoin.uri).map { actions([button(t("Open in a wallet"), to: $0, .secondary)]) })
            """
        let waiting = waiting(
            progress ?? t("Waiting for your payment. This address is for this gift alone."), everySeconds: 10)
        return """
            \(heading(t("Thank you. Now send \(coins) BTC"), back: back, lead: lead))\
            <section class="card">\(bitcoin.isPlay ? playCheckout(of: gift, key: key) : "\(instructions)\(waiting)")</section>
            """
    }

    private func waiting(_ text: String, everySeconds seconds: Int) -> HTML {
        #"<div class="notice info" id="waiting" data-refresh="\#(seconds)">\#(Icon.clock)<p data-announce>\#(text)</p></div>"#
    }

    private func playCheckout(of gift: Gift, key: String?) -> HTML {
        let path = Link.giftPlay(gift.id)
        let buttons = actions([
            form(path, ["key": key]).button(t("Pay with play money"), .primary),
            form(path, ["key": key], name: "fail").button(t("Let it fail"), .secondary, sending: ["fails": "on"]),
        ])
        return
            "<h2>\(t("Play checkout"))</h2>\(notice(.warning, t("No card is charged and no bitcoin is sent. This page stands in for the real one.")))\(buttons)"
    }
}
