import Addresses
import CollettaAPI
import Formats
import Markup
import Networking

final class MyPayoutsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<MyPayoutsPage>) { routes.page(.payouts) }

    func show() async throws -> HTTPResponse {
        let payouts = try await send(ListMyPayouts(cursor: cursor, organisation: organisationID))
        let ask = button(t("Ask for a payout"), to: scoped(.newPayout), icon: .plus)
        let account = button(t("Bank account"), to: scoped(.bankAccount), .secondary, icon: .bank)
        let nothing = empty(
            .bank, t("No payouts yet"), t("Have money sent to your bank account, or straight to a supplier."), ask)
        return document(
            t("Payouts"), tab: .wallet, width: .medium,
            """
            \(heading(t("Payouts"), back: try await scopeLabel() ?? (t("Wallet"), Link.wallet), actions: [payouts.items.isEmpty ? nil : ask, account]))\
            \(payouts.items.isEmpty ? nothing : rows(payouts.items.map(row)))\(more(payouts.next))
            """)
    }
}

final class PayoutPage: Screen, Routed {
    static func routes(_ routes: inout Routes<PayoutPage>) {
        routes.page(.payout(.parameter))
        routes.action(.payoutCancel(.parameter)) { try await $0.sendAndReturn(CancelPayout(id: $0.id())) }
        routes.action(.payoutRelease(.parameter)) { try await $0.sendAndReturn(ReleasePayout(id: $0.id())) }
        routes.action(.payoutByHand(.parameter)) { try await $0.sendAndReturn(PayPayoutByHand(id: $0.id())) }
        routes.action(.payoutReject(.parameter)) {
            try await $0.sendAndReturn(
                RejectPayout(id: $0.id(), note: $0.optional("note"), keepsAccount: $0.isChecked("keepsAccount")))
        }
        routes.page(.payoutReceipt(.parameter)) {
            try await $0.attachment(receipt: $0.send(GetPayout(id: $0.id())).receipt)
        }
    }

    func show() async throws -> HTTPResponse {
        let payout = try await send(GetPayout(id: id()))
        var isOwn = payout.requester?.id == visit.me?.id
        if let id = payout.organisation?.id {
            isOwn = try await send(ListOrganisations()).items.contains { $0.id == id && $0.isOwner }
        }
        let list = Link.payouts.with(["organisation": payout.organisation?.id.description])
        let details = facts([
            (t("To"), payout.name), (t("IBAN"), payout.iban.inGroupsOfFour),
            (t("From"), payout.pot.map(title) ?? (payout.refund == nil ? t("Wallet") : t("Refunds owed"))),
            (t("Organisation"), payout.organisation?.name),
            (t("Asked for by"), isOwn && payout.organisation == nil ? nil : payout.requester?.name),
            (t("Agreed by"), payout.signers?.map(\.name).joined(separator: ", ")),
            (t("Batch approved by"), payout.batchMaker?.name), (t("Category"), payout.category),
            (t("Date"), moment(payout.createdAt)),
            (t("Paid on"), payout.paidOn.map(t.spell)),
            (t("Invoice"), payout.invoiceReference), (t("Reference"), payout.reference.inGroupsOfFour),
            (t("Came back"), payout.returned.minor > 0 ? t.spell(payout.returned, exact: true) : nil),
            (t("Reason"), payout.note),
        ])
        let isUntouched = payout.state == .requested && payout.stoppedOn == nil && payout.byHandOn == nil
        let byHand = form(.payoutByHand(payout.id)).confirmation(
            t("Pay it by hand"),
            effect: t("No batch takes it then, and it cannot be cancelled. Send it from your bank with its reference."),
            answer: t("I am sending it"), isDangerous: false)
        let buttons = [
            payout.receipt.map { _ in
                button(t("Invoice or receipt"), to: .payoutReceipt(payout.id), .secondary, icon: .download)
            },
            payout.claim.map { button(t("Its claim and receipts"), to: .claim($0), .secondary) },
            payout.line.map { button(t("Its bank line"), to: .officeLine($0), .secondary) },
            isOwn && isUntouched
                ? form(.payoutCancel(payout.id)).button(t("Cancel the request"), .secondary) : nil,
        ]
        return document(
            payout.purpose, tab: isOwn ? .wallet : .office, width: .narrow,
            """
            \(heading(payout.purpose, back: (t("Payouts"), isOwn ? list : Link.officePayouts), lead: t.outlook(of: payout, in: visit.zone)))\
            <section class="card"><p class="raised"><strong>\(t.spell(payout.amount, exact: true))</strong></p>\
            <p>\(stateBadge(of: payout))</p>\(details)\(actions(buttons))</section>\
            \(if: isOperator && isUntouched, payout.waitsUntil == nil ? byHand : release(of: payout))\(rejection(of: payout))
            """)
    }

    private func release(of payout: Payout) -> HTML {
        guard payout.requester?.id != visit.me?.id else {
            return notice(.info, t("You asked for it, so only another operator can release it sooner."))
        }
        return form(.payoutRelease(payout.id)).confirmation(
            t("Release it now"), effect: t("First ask its member, by phone or in person, whether they asked for it."),
            answer: t("They did, so release it"), isDangerous: false)
    }

    private func rejection(of payout: Payout) -> HTML? {
        guard isOperator, payout.stoppedOn == nil, payout.state == .requested || payout.state == .batched else {
            return nil
        }
        let form = form(.payoutReject(payout.id))
        let warning = notice(
            .warning,
            t(
                "This does not reach the bank, so withdraw the order there. If it is out, the money stays set aside until a later statement shows no such payment."
            ))
        let keeping = form.checkbox("keepsAccount", t("The account is fine: put it in the next batch"))
        return form.disclosure(
            t("Reject this payout"), isDangerous: true,
            "\(if: payout.state == .batched || payout.byHandOn != nil, warning)\(form.input("note", t("Reason"), isOptional: true))\(if: payout.refund != nil, keeping)\(form.submit(t("Reject"), .danger))"
        )
    }
}

extension Link {
    fileprivate static func payoutCancel(_ id: ID<Payout>) -> Link { Link(path: "/payouts/\(id)/cancel") }
    fileprivate static func payoutRelease(_ id: ID<Payout>) -> Link { Link(path: "/payouts/\(id)/release") }
    fileprivate static func payoutByHand(_ id: ID<Payout>) -> Link { Link(path: "/payouts/\(id)/by-hand") }
    fileprivate static func payoutReject(_ id: ID<Payout>) -> Link { Link(path: "/payouts/\(id)/reject") }
    fileprivate static func payoutReceipt(_ id: ID<Payout>) -> Link { Link(path: "/payouts/\(id)/receipt") }
}
