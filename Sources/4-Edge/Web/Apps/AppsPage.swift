import Addresses
import CollettaAPI
import Markup
import Networking

final class AppsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<AppsPage>) {
        routes.form(.apps) { $0.page(ofAppCode: try await $0.send(CreateAppCode())) }
        routes.action(.app(.parameter)) { try await $0.sendAndReturn(BlockAppInstance(id: $0.id())) }
    }

    func show() async throws -> HTTPResponse {
        let lines = try await send(ListAppInstances()).items.reversed().map { app -> HTML in
            let state =
                app.state == .blocked
                ? badge(t("Blocked"), .error)
                : app.state == .suspended ? badge(t("Too many wrong PINs"), .warning) : nil
            let details = dotted(
                t("Activated \(date(app.createdAt))"), app.lastUsedAt.map { t("Last used \(moment($0))") })
            return """
                \(Icon.phone)<div><strong>\(app.name) \(state)</strong>\(small: details)</div>\
                \(if: app.state != .blocked, form(.app(app.id)).button(t("Block"), .quiet))
                """
        }
        let code = form(.apps).button(t("Show an activation code"), .secondary)
        let nothing = empty(
            .phone, t("No apps yet"), t("An app, such as your bank's, asks for a code when you first open it."), code)
        return document(
            t("Apps"), tab: .profile, width: .medium,
            """
            \(heading(t("Apps"), back: (t("Profile"), Link.ownProfile), lead: t("These sign in as you with a PIN. Block one that you have lost.")))\
            \(lines.isEmpty ? nothing : "\(rows(lines))\(actions([code]))")\
            \(menu([menuItem("\(Icon.lock)", t("API keys"), t("For your own software"), to: .apiKeys)]))
            """)
    }
}

extension Screen {
    func page(ofAppCode made: PairingCode) -> HTTPResponse {
        let top = heading(
            t("Activation code"), back: (t("Apps"), Link.apps),
            lead: t("Type it into your own app alone. It works once, until \(moment(made.expiresAt))."))
        return document(
            t("Activation code"), tab: .profile, width: .narrow,
            "\(top)\(secret(made.code, named: t("Activation code")))")
    }
}

extension Link {
    static let apps = Link(path: "/profile/apps")
    fileprivate static func app(_ id: ID<AppInstance>) -> Link { Link(path: "/profile/apps/\(id)") }
}
