import Addresses
import CollettaAPI
import Formats
import Markup
import Networking

final class RefundsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<RefundsPage>) {
        routes.page(.officeRefunds)
        routes.action(.officeRefundLink(.parameter)) {
            try await $0.show(claimLink: $0.send(CreateClaimLink(id: $0.id())).link)
        }
        routes.action(.officeRefundCash(.parameter)) { try await $0.sendAndReturn(PayRefundInCash(id: $0.id())) }
    }

    func show() async throws -> HTTPResponse { try await show(claimLink: nil) }

    private func show(claimLink: String?) async throws -> HTTPResponse {
        let refunds = try await send(ListOwedRefunds(cursor: cursor))
        let lines = refunds.items.map { refund -> HTML in
            let details: HTML =
                "\(small: refund.isPayable ? refund.account.map { t("It goes to \($0) with the next batch.") } : refund.account)"
            let cash = form(.officeRefundCash(refund.id))
            let paidInCash = cash.disclosure(
                t("Paid in cash?"), cash.submit(t("Book it from the cash box"), .secondary))
            let claim = refund.id == id() ? claimLink.map(secretLink) : nil
            let asking: HTML = """
                \(small: t("No bank account is known. The giver names one at a private link."))\
                \(claim ?? (isOperator ? form(.officeRefundLink(refund.id)).button(t("Show the link")) : nil))
                """
            return """
                \(Icon.cash)<div><strong>\(refund.name ?? t("A guest"))</strong>\
                \(small: dotted(date(refund.createdAt), refund.pot.map(title)))\
                \(if: !refund.isPayable, asking)\(refund.waitsUntil == nil ? details : wait(of: refund))\
                </div>\
                <span class="money">\(t.spell(refund.amount, exact: true))</span>\(if: isOperator, paidInCash)
                """
        }
        let held = try await send(ListProviders()).items.compactMap { heldRefundsNotice(at: $0) }.first
        let nothing = empty(
            .check, t("Nothing is owed"), t("Refunds to people without a wallet would be listed here."), overviewButton)
        return office(
            .refunds,
            lead: t(
                "Those with a bank account go out with the next batch of payouts."
            ),
            "\(held)\(lines.isEmpty && held == nil ? nothing : rows(lines))\(more(refunds.next, at: .officeRefunds))")
    }

    private func wait(of refund: Refund) -> HTML {
        let words = refund.waitsUntil.map {
            t("It goes to a new account, so it waits until \($0.day(in: visit.zone)).")
        }
        let drop = form(.officeRefundLink(refund.id)).button(t("Not their account: ask again"))
        return "\(small: dotted(refund.account, words))\(if: isOperator, drop)"
    }
}

extension Link {
    fileprivate static func officeRefundLink(_ id: ID<Refund>) -> Link { Link(path: "/office/refunds/\(id)/link") }
    fileprivate static func officeRefundCash(_ id: ID<Refund>) -> Link { Link(path: "/office/refunds/\(id)/cash") }
}
