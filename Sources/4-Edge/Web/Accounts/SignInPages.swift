import Addresses
import CollettaAPI
import Markup
import Networking

final class SignInPage: Screen, Routed {
    static func routes(_ routes: inout Routes<SignInPage>) {
        routes.form(.signIn) {
            await $0.welcome(try await $0.send(SignIn(email: $0.text("email"), password: $0.text("password"))))
        }
        routes.action(.signOut) { page in
            if page.visit.me != nil { try await page.send(SignOut()) }
            page.visit.signIn(nil)
            return page.redirect(to: .home)
        }
    }

    func show() async throws -> HTTPResponse {
        guard visit.installation.isSetUp else { return redirect(to: .home) }
        let asked = visit.joinRequest.map { _ in button(t("See your request to join"), to: .joinRequest, .secondary) }
        let form = form(.signIn, ["next": visit.query["next"]])
        let isOpen = visit.installation.signUp == .open
        let passkey = self.form(.signInPasskey, ["next": visit.query["next"]]).wrap(
            class: "", passkeyButton("get", t("Use a passkey")))
        let others =
            [passkey] + providerButtons() + [
                isOpen
                    ? button(t("Create an account"), to: .signUp.with(["next": visit.query["next"]]), .secondary)
                    : nil,
                asked,
                button(t("Forgot your password?"), to: .forgotPassword, .quiet),
                isOpen ? nil : button(t("Ask for an invitation"), to: .contact, .quiet),
            ]
        let lead =
            isOpen
            ? t("You can give without an account.") : t("You can give without an account. Joining is by invitation.")
        return document(
            t("Sign in"), width: .narrow,
            "\(heading(t("Sign in"), lead: lead))\(form.wrap(signInFields(form)))\(actions(others))")
    }
}

extension Screen {
    /// Sets the cookie, and goes on to where the visitor was heading.
    func welcome(_ signedIn: SignedIn, to fallback: Link = .home) async -> HTTPResponse {
        visit.signIn(signedIn)
        await adoptGuestGifts(into: signedIn.user)
        guard let asked = visit.joinRequest else { return HTTPResponse(redirectingTo: next ?? fallback) }

        visit.joinRequest = nil
        let request = try? await send(GetJoinRequest(id: asked.id, key: asked.key))
        let own = request?.email == signedIn.user.email ? request : nil
        let wish: Link? = own?.friend.map { Link.wishOfNewFriend($0.username) }
        let organisation: Link? = own?.organisation.map { Link.organisation($0.id) }
        return HTTPResponse(redirectingTo: next ?? wish ?? organisation ?? fallback)
    }

    /// Only into an account that is newer than the gift. One that is refused stays a guest's, with its private link.
    private func adoptGuestGifts(into member: Member) async {
        let gifts = visit.guestGifts.entries
        guard !gifts.isEmpty else { return }
        visit.guestGifts = GuestKeys(nil)
        for (id, key) in gifts {
            guard let gift = try? await send(GetGift(id: id, key: key)), gift.createdAt <= member.createdAt else {
                continue
            }
            _ = try? await send(AdoptGift(gift: id, key: key))
        }
    }

    func signInFields(_ form: Form, email: String? = nil) -> HTML {
        """
        \(emailField(form, value: email))\
        \(form.input("password", t("Password"), type: "password", autocomplete: "current-password"))\
        \(form.submit(t("Sign in")))
        """
    }

    func accountFields(_ form: Form, email: String? = nil) -> HTML {
        """
        \(form.input("name", t("Your name"), autocomplete: "name"))\(usernameField(form))\(emailField(form, value: email))\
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

    static let signOut = Link(path: "/sign-out")
}
