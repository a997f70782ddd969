import Addresses
import CollettaAPI
import Languages
import Markup
import Networking

/// Where a person pays from their private link, with no account.
final class OwnDuesPage: Screen, Routed {
    static func routes(_ routes: inout Routes<OwnDuesPage>) { routes.page(.ownDues(.parameter)) }

    func show() async throws -> HTTPResponse {
        let key = visit.query["key"] ?? ""
        let dues = try await send(GetOwnDues(id: id(), key: key))
        let isForFamily = dues.familyTransfer != nil && (visit.query["for"] == "family" || dues.transfer == nil)
        let isFamily = Set(dues.charges.map(\.person.id)).count > 1
        let lines = dues.charges.map { charge -> HTML in
            let detail = dotted(isFamily ? charge.person.name : nil, progress(of: charge))
            return "<div><strong>\(charge.title)</strong>\(small: detail)</div>\(badge(of: charge))"
        }
        let list: HTML = "\(if: !lines.isEmpty, section(t("Dues"), rows(lines)))"
        guard let transfer = isForFamily ? dues.familyTransfer : dues.transfer, let amount = transfer.amount else {
            let thanks = outcome(.check, t("Nothing is open"), t("Thank you, \(dues.name)."))
            return document(t("Dues"), width: .narrow, "\(thanks)\(list)")
        }
        let path = Link.ownDues(id()).with(["key": key])
        let views = segments(
            t("Pay for"),
            [(t("Myself"), path, !isForFamily), (t("The whole family"), path.with(["for": "family"]), isForFamily)])
        return document(
            t("Dues"), width: .narrow,
            """
            \(heading(t("\(amount) to pay"), lead: t("For \(dues.name). Pay by bank transfer, with this reference.")))\
            \(if: dues.transfer != nil && dues.familyTransfer != nil, views)\
            <section class="card">\(instructions(for: transfer))\(small: lastCheck(at: transfer.lastCheckedAt))</section>\
            \(list)
            """)
    }
}
