import Addresses
import CollettaAPI
import Markup
import Networking

final class ProvidersPage: Screen, Routed {
    static func routes(_ routes: inout Routes<ProvidersPage>) {
        routes.form(.officeProviders) { try await $0.sendAndReturn(CheckProvider(name: $0.choice("name"))) }
        bitcoinRoutes(&routes)
    }

    func show() async throws -> HTTPResponse {
        let providers = try await send(ListProviders()).items
        let stripe = providers.first { $0.name == .stripe }
        let lines = providers.map { provider -> HTML in
            let (icon, name, use): (Icon, String, String) =
                switch provider.name {
                case .fio: (.bank, "Fio banka", t("Transfers arrive by themselves."))
                case .stripe: (.card, "Stripe", t("Cards, Apple Pay and Google Pay."))
                case .bitcoin: (.bitcoin, "Bitcoin", t("Through your own node, which cannot spend."))
                }
            let state =
                !provider.isSetUp
                ? badge(t("Not set up"))
                : provider.error == nil ? badge(t("Working"), .success) : badge(t("Failing"), .error)
            let check = form(.officeProviders, name: provider.name.rawValue).button(
                t("Check now"), sending: ["name": provider.name.rawValue])
            return """
                \(icon)<div><strong>\(name)</strong>\(small: use)\(small: provider.checkedAt.map { t("Last answered on \(moment($0)).") })\
                \(small: provider.error)\(state)</div>\(if: isOperator && provider.isSetUp, check)
                """
        }
        let keys = try await bitcoinKeys()
        return office(
            .providers, lead: t("Each is turned on with options when the server starts. None is needed."),
            """
            \(stripe.flatMap { heldRefundsNotice(at: $0) })\
            \(rows(lines))\
            \((stripe?.balances ?? []).map { comparison($0) })\
            \(unbooked(stripe?.unbooked ?? []))\
            \(keys)
            """)
    }

    private func comparison(_ balance: ProviderBalance) -> HTML {
        let title = balance.kind == .payments ? t("The balance at Stripe") : t("The balance at Stripe Issuing")
        let isUnderWay = balance.underWay.minor != 0
        let figures = tiles([
            (t("In the books"), t.spell(balance.booked, exact: true)),
            (t("As Stripe reports it"), t.spell(balance.reported, exact: true)),
            isUnderWay ? (t("On its way"), t.spell(balance.underWay, exact: true)) : nil,
        ])
        let warning = balance.difference.map { notice(.warning, t("Stripe's balance differs from the books by \($0)")) }
        let underWay = t(
            "On its way: payouts and top-ups that no statement shows yet, and money that Stripe has set aside or not yet settled."
        )
        return section(
            title, "\(warning)\(overdue(balance.overdue ?? []))\(figures)\(small: isUnderWay ? underWay : nil)")
    }

    private func overdue(_ transfers: [ProviderTransaction]) -> HTML? {
        guard !transfers.isEmpty else { return nil }
        let lines = transfers.map { transfer -> HTML in
            let words =
                transfer.type == "bankLine"
                ? t("A bank line is assigned to Stripe, which reports no such transfer")
                : t("No bank line is assigned to Stripe for this transfer")
            return """
                <div><strong>\(words)</strong>\(small: dotted(date(transfer.createdAt), transfer.id))</div>\
                <span class="money">\(t.spell(transfer.amount, exact: true))</span>
                """
        }
        return rows(lines)
    }

    private func unbooked(_ transactions: [ProviderTransaction]) -> HTML? {
        guard !transactions.isEmpty else { return nil }
        let lines = transactions.map { transaction -> HTML in
            """
            <div><strong>\(transaction.type)</strong>\(small: dotted(date(transaction.createdAt), transaction.id))</div>\
            <span class="money">\(t.spell(transaction.amount, exact: true))</span>
            """
        }
        return section(t("At Stripe in other currencies"), rows(lines))
    }
}

extension Screen {
    func heldRefundsNotice(at stripe: Provider) -> HTML? {
        guard let held = stripe.heldRefunds, let topUp = stripe.topUp else { return nil }
        guard topUp.minor > 0 else {
            return notice(.warning, t("Stripe holds back \(held) of refunds, which its balance now covers."))
        }
        return notice(
            .warning, t("Stripe holds back \(held) of refunds for lack of funds. Add \(topUp) to your balance there."))
    }
}

extension Link {
    static let officeProviders = Link(path: "/office/providers")
}
