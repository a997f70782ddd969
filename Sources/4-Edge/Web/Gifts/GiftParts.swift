import CollettaAPI
import Formats
import Markup

/// How gifts are shown wherever they appear.
extension Screen {
    /// A gift in a pot's list.
    func row(_ gift: Gift) -> HTML {
        let giver = gift.anonymous ? nil : gift.giver
        let name = self.giver(of: gift)
        let message: HTML? = gift.message.map { #"<p class="prose">\#($0)</p>"# }
        return """
            \(avatar(of: gift))<div>\(giver.map { link($0.name, to: .profile($0.username)) } ?? "<strong>\(name)</strong>")\
            \(small: relativeDate(gift.paidAt ?? gift.createdAt))\(message)</div>\(sum(of: gift))
            """
    }

    func giver(of gift: Gift) -> String {
        gift.anonymous ? t("Anonymous") : gift.giver?.name ?? gift.name ?? t("A guest")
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
        case .allotment: t("The club's money")
        }
    }
}

extension Gift {
    var kept: Money { Money(minor: amount.minor - refunded.minor, currency: amount.currency) }
}
