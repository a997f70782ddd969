import CollettaAPI
import Formats
import Markup
import Networking

struct RefundsPage: Screen {
    let visit: Visit

    static func routes(_ routes: inout Routes<Self>) {
        routes.page("/office/refunds")
        routes.action("/office/refunds/{id}/cash") { try await $0.sendAndReturn(PayRefundInCash(id: $0.id())) }
    }

    func show() async throws -> HTTPResponse {
        let refunds = try await send(ListOwedRefunds(cursor: cursor))
        let lines = refunds.items.map { refund -> HTML in
            let details = [(t("Account"), refund.account), (t("Reference"), refund.reference)].compactMap {
                label, value in
                value.map { (label, $0, $0) }
            }
            let cash = form("/office/refunds/\(refund.id)/cash")
            let paidInCash = cash.disclosure(
                t("Paid in cash?"), cash.submit(t("Book it from the cash box"), .secondary))
            return """
                \(Icon.cash)<div><strong>\(refund.name ?? t("A guest"))</strong>\
                \(small: dotted(date(refund.createdAt), refund.pot.map(title)))\
                \(if: refund.account == nil, "\(small: t("The bank did not name their account."))")\(copyable(details))\
                </div>\
                <span class="money">\(t.spell(refund.amount, exact: true))</span>\(if: isOperator, paidInCash)
                """
        }
        let nothing = empty(
            .check, t("Nothing is owed"), t("Refunds to people without a wallet would be listed here."), overviewButton)
        return office(
            .refunds,
            lead: t(
                "Send each from your bank, with its reference. It leaves this list when a statement shows the transfer."
            ),
            "\(lines.isEmpty ? nothing : rows(lines))\(more(refunds.next, at: "/office/refunds"))")
    }
}
