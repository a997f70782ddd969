import Addresses
import CollettaAPI
import Markup
import Networking

final class APIKeysPage: Screen, Routed {
    static func routes(_ routes: inout Routes<APIKeysPage>) {
        routes.form(.apiKeys) { try await $0.make() }
        routes.action(.apiKey(.parameter)) { try await $0.sendAndReturn(RevokeAPIKey(id: $0.id())) }
    }

    func show() async throws -> HTTPResponse {
        let keys = try await send(ListAPIKeys()).items
        let top = heading(
            t("API keys"), back: (t("Apps"), Link.apps),
            lead: t(
                "A key lets your own software, such as a website, act for you. It never moves money without your approval."
            ))
        let ending = t("Changing your password, or signing out everywhere else, revokes all your keys.")
        return document(
            t("API keys"), tab: .profile, width: .medium,
            """
            \(top)\
            \(if: !keys.isEmpty, rows(keys.map(row)))\
            \(try newKeyForm(isFolded: !keys.isEmpty))\
            <p>\(small: ending)</p>\
            \(actions([button(t("API reference"), to: .apiReference, .quiet)]))
            """)
    }

    private func make() async throws -> HTTPResponse {
        let scopes = ticked("scope-").compactMap(APIScope.init(rawValue:))
        let days = try number("days")
        let end = today.adding(days: min(max(days, 1), 5 * 365)).start(in: visit.zone)
        return page(ofNew: try await send(CreateAPIKey(name: text("name"), scopes: scopes, expiresAt: end)))
    }

    private func row(_ key: APIKey) -> HTML {
        let use = key.lastUsedAt.map { t("Last used \(moment($0))") } ?? t("Never used")
        return """
            \(Icon.lock)<div>\
            <strong>\(key.name)</strong>\
            \(small: key.scopes.map { t($0.wording) }.joined(separator: "; "))\
            \(small: dotted(use, t("Expires on \(date(key.expiresAt))")))\
            </div>\
            \(form(.apiKey(key.id)).button(t("Revoke"), .quiet))
            """
    }

    private func newKeyForm(isFolded: Bool) throws -> HTML {
        let form = form(.apiKeys)
        func box(_ scope: APIScope) -> HTML {
            form.checkbox("scope-" + scope.rawValue, t(scope.wording), isOn: scope == .readPots, code: scope.rawValue)
        }
        // A website needs the first alone.
        let others = try offeredScopes().filter { $0 != .readPots }
        let isAnyTicked = others.contains { isChecked("scope-" + $0.rawValue) }
        let boxes: HTML = "\(box(.readPots))\(folded(t("More"), isOpen: isAnyTicked, "\(others.map(box))"))"
        let lives = [("30", t("In a month")), ("365", t("In a year")), ("1825", t("In five years"))]
        let fields: HTML = """
            \(form.input("name", t("What is it for?")))\
            <fieldset><legend>\(t("It may"))</legend>\(form.error("scopes"))\(boxes)</fieldset>\
            \(form.select("days", t("Expires"), lives, value: "365"))\
            \(form.submit(t("Make the key")))
            """
        return isFolded ? form.disclosure(t("Make an API key"), icon: .plus, fields) : form.wrap(fields)
    }

    private func offeredScopes() throws -> [APIScope] {
        let role = try member().role
        return APIScope.allCases.filter {
            $0.access == .member || role == .operator || ($0.access == .staff && role == .auditor)
        }
    }
}

extension Screen {
    func page(ofNew key: APIKey) -> HTTPResponse {
        let top = heading(
            key.name, back: (t("API keys"), Link.apiKeys),
            lead: t("Copy this key now: it is not shown again. Keep it on your server, never in a web page."))
        let token = key.token.map { secret($0, named: t("API key")) }
        let done = actions([button(t("Done"), to: .apiKeys), button(t("API reference"), to: .apiReference, .quiet)])
        return document(t("API keys"), tab: .profile, width: .narrow, "\(top)\(token)\(done)")
    }
}

extension Link {

    fileprivate static func apiKey(_ id: ID<APIKey>) -> Link { Link(path: "/profile/api-keys/\(id)") }
}
