import Addresses
import CollettaAPI
import Markup
import Networking

/// The approval app's home.
final class PendingApprovalsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<PendingApprovalsPage>) {
        routes.form(.approvals) { page in
            let subscription = AddPushDevice(
                service: .webPush, address: page.text("address"), p256dh: page.text("p256dh"), auth: page.text("auth"))
            try await page.sendAsApprover(subscription, preferringDevice: true)
            return page.redirect(to: .approvals, .saved)
        }
        routes.page(.approvalsNext) { page in
            let next = ListPendingApprovals(
                after: page.visit.query["after"].map(ID.init), wait: ApprovalPage.waitSeconds)
            return page.fragment(
                "\(try await page.sendAsApprover(next, preferringDevice: true).items.isEmpty ? "none" : "some")")
        }
    }

    func show() async throws -> HTTPResponse {
        let pending = try await sendAsApprover(ListPendingApprovals(), preferringDevice: true).items
        let items = pending.reversed().map { approval -> HTML? in
            let values = approval.lines.dropFirst(2).prefix(3).map(\.value)
            return menuItem(
                riskBadge(of: approval), values.first ?? "", values.dropFirst().joined(separator: " · "),
                to: .approval(approval.id))
        }
        let pushKey =
            visit.isDevice ? try await sendAsApprover(GetDeliverySettings(), preferringDevice: true).webPushKey : nil
        let push = pushKey.map { form(.approvals).wrap(class: "", pushButton(key: $0)) }
        let nothing = empty(
            .check, t("Nothing is waiting"), t("Keep this page open, and a request shows here by itself."))
        let settings = visit.me.map { _ in button(t("Devices and grid card"), to: .protection, .secondary)
        }
        return document(
            t("Approvals"), tab: .profile, width: .narrow,
            """
            \(heading(t("Approvals")))<div data-await="\(Link.approvalsNext.with(["after": pending.last?.id.description]))" \
            data-state="none" data-then="\(Link.approvals)">\(pending.isEmpty ? nothing : menu(items))</div>\(actions([push, settings]))
            """)
    }
}

extension Link {
    static let approvals = Link(path: "/approvals")
    fileprivate static let approvalsNext = Link(path: "/approvals/next")
}
