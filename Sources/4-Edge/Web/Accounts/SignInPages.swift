import Addresses
import CollettaAPI
import Markup
import Networking

final class SignInPage: Screen, Routed {
    static func routes(_ routes: inout Routes<SignInPage>) {
        routes.form(.signIn) {
            $0.welcome(try await $0.send(SignIn(email: $0.text("email"), password: $0.text("password"))))
        }
        routes.action(.signOut) { page in
            if page.visit.me != nil { try await page.send(SignOut()) }
            page.visit.signIn(nil)
            return page.redirect(to: .home)
        }
    }

    func show() async throws -> HTTPResponse {
        guard visit.installation.isSetUp else { return redirect(to: .home) }
        let form = form(.signIn, ["next": visit.query["next"]])
        let fields: HTML = """
            \(emailField(form))\
            \(form.input("password", t("Password"), type: "password", autocomplete: "current-password"))\
            \(form.submit(t("Sign in")))
            """
        let isOpen = visit.installation.signUp == .open
        let passkey = self.form(.signInPasskey, ["next": visit.query["next"]]).wrap(
            class: "", passkeyButton("get", t("Use a passkey")))
        let others =
            [passkey] + providerButtons() + [
                isOpen
                    ? button(t("Create an account"), to: .signUp.with(["next": visit.query["next"]]), .secondary)
                    : nil,
                button(t("Forgot your password?"), to: .forgotPassword, .quiet),
            ]
        let lead =
            isOpen
            ? t("You can give without an account.") : t("You can give without an account. Joining is by invitation.")
        return document(
            t("Sign in"), width: .narrow, "\(heading(t("Sign in"), lead: lead))\(form.wrap(fields))\(actions(others))")
    }
}

final class SignUpPage: Screen, Routed {
    static func routes(_ routes: inout Routes<SignUpPage>) {
        routes.form(.signUp) { page in
            page.welcome(
                try await page.send(
                    SignUp(
                        email: page.text("email"), password: page.text("password"), username: page.text("username"),
                        name: page.text("name"), invitation: page.visit.query["invitation"], language: page.t.code)))
        }
    }

    func show() async throws -> HTTPResponse {
        let invitation = visit.query["invitation"]
        guard invitation != nil || visit.installation.signUp == .open else { throw Problem.invitationRequired }
        if let invitation { try await send(CheckLink(token: invitation)) }
        let form = form(.signUp, ["invitation": invitation, "next": visit.query["next"]])
        return document(
            t("Create an account"), width: .narrow,
            """
            \(heading(t("Create an account"), lead: t("Start campaigns, keep a wallet, and have your receipts in one place.")))\
            \(form.wrap("\(accountFields(form))\(form.submit(t("Create my account")))"))\
            \(actions(providerButtons()))\
            \(actions([button(t("I already have an account"), to: .signIn.with(["next": visit.query["next"]]), .quiet)]))
            """)
    }
}

extension Screen {
    /// Sets the cookie, and goes on to where the visitor was heading.
    func welcome(_ signedIn: SignedIn, to fallback: Link = .home) -> HTTPResponse {
        visit.signIn(signedIn)
        return HTTPResponse(redirectingTo: next ?? fallback)
    }

    func accountFields(_ form: Form) -> HTML {
        """
        \(form.input("name", t("Your name"), autocomplete: "name"))\(usernameField(form))\(emailField(form))\
        \(newPasswordField(form, "password", t("Password")))
        """
    }

    func usernameField(_ form: Form, value: String? = nil) -> HTML {
        form.input(
            "username", t("Username"), value: value, hint: t("Others can find you by it."), autocomplete: "nickname",
            extra: #" autocapitalize="none" spellcheck="false""#)
    }

    func emailField(_ form: Form, value: String? = nil) -> HTML {
        form.input("email", t("E-mail"), type: "email", value: value, autocomplete: "username")
    }

    /// Someone who has only ever signed in with a provider has none to give.
    func currentPasswordField(_ form: Form) -> HTML? {
        guard visit.me?.hasPassword == true else { return nil }
        return form.input("currentPassword", t("Current password"), type: "password", autocomplete: "current-password")
    }

    func newPasswordField(_ form: Form, _ name: String, _ label: String) -> HTML {
        let hint = t(
            "At least \(visit.installation.minimumPasswordLength) characters. A few unrelated words work well.")
        return form.input(name, label, type: "password", hint: hint, autocomplete: "new-password")
    }
}

extension Link {
    static let signIn = Link(path: "/sign-in")
    static let signOut = Link(path: "/sign-out")
}
