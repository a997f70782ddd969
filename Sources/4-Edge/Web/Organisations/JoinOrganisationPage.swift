import Addresses
import CollettaAPI
import Languages
import Markup
import Networking

/// Where an invitation's link leads. One form joins, and signs in or up as well if that is needed.
final class JoinOrganisationPage: Screen, Routed {
    static func routes(_ routes: inout Routes<JoinOrganisationPage>) {
        routes.form(.joinOrganisation) { try await $0.accept() }
        routes.action(.joinBySignIn) { try await $0.signIn() }
        routes.action(.joinBySignUp) { try await $0.signUp() }
        routes.action(.joinByAsking) { try await $0.askToJoin(by: $0.token) }
    }

    private var token: String { visit.query["invitation"] ?? "" }
    private var hasAccount: Bool { visit.query["account"] != nil }
    private var ownAddress: Link { Link.joinOrganisation(invitation: token) }

    func show() async throws -> HTTPResponse {
        let offer = try await send(GetOrganisationOffer(token: token))
        let name = offer.organisation.name
        guard !offer.hasJoined, let inviter = offer.inviter else {
            let onward = button(t("Open the organisation"), to: .organisation(offer.organisation.id))
            return document(
                name, width: .narrow, outcome(.check, name, t("You are a member already."), actions([onward])))
        }

        let title = t("Join “\(name)”")
        let lead = t("\(inviter.name) invites you. The members will see your name.")
        guard let me = visit.me else {
            let content = hasAccount ? signInPart(offer) : signUpPart(offer)
            return document(title, width: .narrow, "\(heading(title, lead: lead))\(ways())\(content)")
        }
        let join = form(.joinOrganisation, ["invitation": token]).button(t("Join as \(me.name)"), .primary)
        return document(title, width: .narrow, outcome(.people, title, lead, actions([join])))
    }

    private func ways() -> HTML {
        segments(
            t("Your account"),
            [
                (t("I am new here"), ownAddress, !hasAccount),
                (t("I have an account"), ownAddress.with(["account": "yes"]), hasAccount),
            ])
    }

    private func signUpPart(_ offer: OrganisationOffer) -> HTML {
        let form = form(offer.needsAdmission ? .joinByAsking : .joinBySignUp, ["invitation": token])
        let submit = form.submit(offer.needsAdmission ? t("Ask to join") : t("Create my account and join"))
        let admission = notice(.info, t("Those who run this site let you in, and then you are a member."))
        let asked = visit.joinRequest.map { _ in button(t("See your request to join"), to: .joinRequest, .secondary) }
        return """
            \(actions([asked]))\
            \(form.wrap("\(accountFields(form, email: offer.email))\(privacyNote)\(submit)"))\
            \(if: offer.needsAdmission, admission)
            """
    }

    /// A sign-in that must be approved first comes back by `next`.
    private func signInPart(_ offer: OrganisationOffer) -> HTML {
        let form = form(.joinBySignIn, ["invitation": token, "account": "yes", "next": ownAddress.description])
        let others = button(t("Other ways to sign in"), to: .signIn.with(["next": ownAddress.description]), .quiet)
        let fields: HTML = """
            \(emailField(form, value: offer.email))\
            \(form.input("password", t("Password"), type: "password", autocomplete: "current-password"))\
            \(form.submit(t("Sign in and join")))
            """
        return "\(form.wrap(fields))\(actions([others]))"
    }

    private func accept() async throws -> HTTPResponse {
        let organisation = try await send(AcceptOrganisationInvitation(token: token))
        return redirect(to: .organisation(organisation.id), .joined)
    }

    private func signIn() async throws -> HTTPResponse {
        let signedIn = try await send(SignIn(email: text("email"), password: text("password")))
        return await enter(signedIn)
    }

    private func signUp() async throws -> HTTPResponse {
        let signedIn = try await send(
            SignUp(
                email: text("email"), password: text("password"), username: text("username"), name: text("name"),
                invitation: token, language: t.code))
        return await enter(signedIn)
    }

    /// The sign-in stands even if the link has ended meanwhile, and the page then says so.
    private func enter(_ signedIn: SignedIn) async -> HTTPResponse {
        let back = await welcome(signedIn, to: ownAddress)
        let onward = try? await accept()
        return onward ?? back
    }
}

extension Link {
    fileprivate static let joinBySignIn = Link(path: "/join/sign-in")
    fileprivate static let joinBySignUp = Link(path: "/join/sign-up")
    fileprivate static let joinByAsking = Link(path: "/join/request")
}
