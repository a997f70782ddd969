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
        let lines = try await send(ListProviders()).items.map { provider -> HTML in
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
            "\(rows(lines))\(keys)")
    }
}

extension Link {
    static let officeProviders = Link(path: "/office/providers")
}
