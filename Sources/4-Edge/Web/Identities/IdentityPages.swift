import Addresses
import CollettaAPI
import Formats
import Markup
import Networking

/// Signing in with a passkey or a provider. A refusal leads back to the sign-in page.
final class OtherSignInPage: Screen, Routed {
    static func routes(_ routes: inout Routes<OtherSignInPage>) {
        routes.action(.passkeysChallenge) { page in
            // Each try needs a challenge of its own, though its form is the same.
            page.visit.fields["_once"] = nil
            return HTTPResponse(
                contentType: "application/json",
                body: try JSON.data(encoding: await page.send(CreatePasskeyChallenge())))
        }
        routes.action(.signInPasskey) { page in
            let proof = SignInWithPasskey(
                credential: page.text("credential"), clientDataJSON: page.text("clientDataJSON"),
                authenticatorData: page.text("authenticatorData"), signature: page.text("signature"))
            return await page.welcome(try await page.send(proof))
        }
        routes.action(.signInProvider) {
            try await $0.leave(
                for: $0.send(
                    StartProviderSignIn(provider: $0.text("provider"), invitation: $0.visit.query["invitation"])))
        }
        routes.page(.signInReturn) { try await $0.comeBack() }
    }

    func show() async throws -> HTTPResponse {
        try await visit.me == nil ? SignInPage(visit: visit).show() : IdentitiesPage(visit: visit).show()
    }

    private func comeBack() async throws -> HTTPResponse {
        if let state = visit.query["state"], state.hasPrefix(ProviderRedirect.appPrefix) {
            // It takes a tap, or any app that claims the scheme could sign in unseen. The app checks the server.
            let back = Link(
                app: Link.signInReturn.with(["state": state, "code": visit.query["code"], "server": visit.publicURL]))
            let top = heading(t("Sign in"), lead: t("Go on only if you have just begun to sign in from the app."))
            return document(
                t("Sign in"), width: .narrow, "\(top)\(actions([button(t("Continue in the app"), to: back)]))")
        }
        guard let secret = visit.providerSecret, let code = visit.query["code"], let state = visit.query["state"] else {
            throw Problem.notRecognised
        }
        visit.providerSecret = nil
        let signedIn = try await send(FinishProviderSignIn(secret: secret, state: state, code: code, language: t.code))
        // A member who linked an account keeps the sign-in that they came with.
        return await visit.me == nil ? welcome(signedIn) : redirect(to: .identities, .saved)
    }
}

final class IdentitiesPage: Screen, Routed {
    static func routes(_ routes: inout Routes<IdentitiesPage>) {
        routes.form(.identities) {
            try await $0.sendAndReturn(
                AddPasskey(
                    clientDataJSON: $0.text("clientDataJSON"), attestationObject: $0.text("attestationObject"),
                    name: $0.optional("name")))
        }
        routes.action(.identity(.parameter)) { try await $0.sendAndReturn(RemoveIdentity(id: $0.id())) }
    }

    func show() async throws -> HTTPResponse {
        let lines = try await send(ListIdentities()).items.map { identity -> HTML in
            """
            \(identity.provider == "passkey" ? Icon.key : .link)<div><strong>\(identity.name)</strong>\
            \(small: date(identity.createdAt))</div>\(form(.identity(identity.id)).button(t("Remove"), .quiet))
            """
        }
        let add = form(.identities).wrap(class: "", passkeyButton("create", t("Add a passkey")))
        let lead = t("A passkey signs you in with your fingerprint, face or PIN.")
        return document(
            t("Passkeys and linked accounts"), tab: .profile, width: .medium,
            """
            \(heading(t("Passkeys and linked accounts"), back: (t("Profile"), Link.ownProfile), lead: lead))\
            \(if: !lines.isEmpty, rows(lines))\(actions([add] + providerButtons()))
            """)
    }
}

extension Screen {
    /// By way of a page, since the content security policy lets a form lead only to this site.
    func leave(for start: ProviderRedirect) throws -> HTTPResponse {
        guard let link = Link(external: start.link) else { throw Problem.internalError }
        visit.providerSecret = start.secret
        return document(
            t("Sign in"), width: .narrow, head: #"<meta http-equiv="refresh" content="0;url=\#(link)">"#,
            "\(heading(t("Sign in")))\(actions([button(t("Continue"), to: link)]))")
    }

    func passkeyButton(_ ceremony: String, _ label: String) -> HTML {
        """
        <button class="button secondary" type="button" data-passkey="\(ceremony)" \
        data-failed="\(t("The passkey did not work. Please try again."))" data-site="\(visit.installation.name)" \
        data-user="\(visit.me?.username ?? "")" hidden>\(Icon.key)\(label)</button>
        """
    }

    func providerButtons() -> [HTML?] {
        visit.installation.signInProviders.map { provider in
            let label = visit.me == nil ? t("Continue with \(provider.name)") : t("Link \(provider.name)")
            return form(.signInProvider, ["invitation": visit.query["invitation"]], name: provider.id)
                .button(label, .secondary, sending: ["provider": provider.id])
        }
    }
}

extension Link {
    fileprivate static let passkeysChallenge = Link(path: "/passkeys/challenge")
    static let signInPasskey = Link(path: "/sign-in/passkey")
    fileprivate static let signInProvider = Link(path: "/sign-in/provider")
    static let identities = Link(path: "/profile/sign-in")
    fileprivate static func identity(_ id: ID<Identity>) -> Link { Link(path: "/profile/sign-in/\(id)") }
}
