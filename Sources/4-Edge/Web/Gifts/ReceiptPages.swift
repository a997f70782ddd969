import Addresses
import CollettaAPI
import Markup
import Networking

final class ReceiptPage: Screen, Routed {
    static func routes(_ routes: inout Routes<ReceiptPage>) { routes.page(.giftReceipt(.parameter)) }

    func show() async throws -> HTTPResponse {
        let gift = try await send(GetGift(id: id(), key: visit.query["key"]))
        guard gift.state == .paid, let paidAt = gift.paidAt else { throw Problem.notFound }
        let details = facts([
            (t("From"), gift.giver?.name ?? gift.name), (t("For"), title(of: gift.pot)),
            (t("Started by"), gift.pot.recipient),
            (t("Paid by"), name(of: gift.method)),
            (t("Refunded"), gift.refunded.minor > 0 ? t.spell(gift.refunded, exact: true) : nil),

        ])
        return receipt(
            t("Receipt"), from: dotted(visit.installation.name, date(paidAt)), total: gift.kept, details,
            back: Link.gift(gift.id).with(["key": visit.query["key"]]))
    }
}

final class YearlyReceiptPage: Screen, Routed {
    static func routes(_ routes: inout Routes<YearlyReceiptPage>) { routes.page(.yearlyReceipt(.parameter("year"))) }

    func show() async throws -> HTTPResponse {
        guard let year = Int(visit.parameters["year"] ?? "") else { throw Problem.notFound }
        let yearly = try await send(GetYearlyReceipt(year: year))
        let gifts = yearly.gifts.map {
            (dotted(date($0.paidAt ?? $0.createdAt), title(of: $0.pot)), Optional(t.spell($0.kept, exact: true)))
        }
        let summary = facts(
            [(t("From"), yearly.giver), (t("Received by"), yearly.issuer), (t("Gifts"), t.spell(yearly.count))] + gifts)

        return receipt(
            t("Receipt for \(String(year))"), from: visit.installation.name, total: yearly.total,
            summary, back: Link.myGifts)
    }
}

extension Screen {
    fileprivate func receipt(_ title: String, from issuer: String, total: Money, _ details: HTML, back: Link)
        -> HTTPResponse
    {
        let note =
            visit.installation.isSandbox
            ? t("This is play money.") : t("Amounts are after refunds. This is not a tax certificate.")
        return document(
            title, width: .narrow,
            """
            <article class="card receipt"><header><h1>\(title)</h1><p class="muted">\(issuer)</p></header>\
            <p class="raised"><strong>\(t.spell(total, exact: true))</strong></p>\(details)\(small: note)</article>\
            \(actions([button(t("Back"), to: back, .secondary, icon: .back), printButton]))
            """)
    }
}

extension Link {
    static func giftReceipt(_ id: ID<Gift>) -> Link { Link(path: "/gifts/\(id)/receipt") }
    static func yearlyReceipt(_ year: String) -> Link { Link(path: "/receipts/\(year)") }
}
