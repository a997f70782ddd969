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
        let connections = try await send(ListConnections()).items
        let mail = connections.filter { $0.service == .mail }.map(mailRow)
        let lines = providers.map { provider -> HTML in
            row(of: provider, connections.first { $0.service.rawValue == provider.name.rawValue })
        }
        let keys = try await bitcoinKeys()
        return office(
            .providers, lead: t("Outside services that this site can use. None is needed."),
            """
            \(stripe.flatMap { heldRefundsNotice(at: $0) })\
            \(rows(mail + lines))\
            \((stripe?.balances ?? []).map { comparison($0) })\
            \(unbooked(stripe?.unbooked ?? []))\
            \(keys)
            """)
    }

    private func mailRow(_ connection: ServiceConnection) -> HTML {
        """
        \(Icon.mail)<div><strong>\(link(name(of: connection.service), to: .officeMail))</strong>\
        \(small: t("For invitations and password links."))\(badge(of: connection.state))</div>\
        \(setUpButton(for: connection))
        """
    }

    /// Bitcoin has no connection, since its node is named when the server starts.
    private func row(of provider: Provider, _ connection: ServiceConnection?) -> HTML {
        let (icon, label, use): (Icon, String, String) =
            switch provider.name {
            case .fio: (.bank, "Fio banka", t("Transfers arrive by themselves."))
            case .stripe: (.card, "Stripe", t("Cards, Apple Pay and Google Pay."))
            case .bitcoin: (.bitcoin, "Bitcoin", t("Through your own node, which cannot spend."))
            }
        let title: HTML = connection.map { link(label, to: Link.officeConnection($0.service)) } ?? "\(label)"
        let health = provider.error == nil ? badge(t("Working"), .success) : badge(t("Failing"), .error)
        let connectionState: ServiceConnection.State = connection?.state ?? .off
        let state = provider.isSetUp ? health : badge(of: connectionState)
        let answered = provider.checkedAt.map { t("Last answered on \(moment($0)).") }
        let check = form(.officeProviders, name: provider.name.rawValue).button(
            t("Check now"), sending: ["name": provider.name.rawValue])
        let setUp: HTML? = connection.flatMap { setUpButton(for: $0) }
        return """
            \(icon)<div><strong>\(title)</strong>\(small: use)\(small: answered)\(small: provider.error)\(state)</div>\
            \(if: isOperator && provider.isSetUp, check)\(setUp)
            """
    }

    private func setUpButton(for connection: ServiceConnection) -> HTML? {
        let needsSetUp = connection.state == .off || connection.state == .paused || connection.state == .lost
        guard isOperator, needsSetUp else { return nil }
        return button(t("Set up"), to: Link.officeConnection(connection.service), .small)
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
