import Addresses
import CollettaAPI
import Languages
import Markup
import Networking

/// With a friend link it also makes the friendship, or asks the operators where sign-up is by invitation.
final class SignUpPage: Screen, Routed {
    static func routes(_ routes: inout Routes<SignUpPage>) {
        routes.form(.signUp) { try await $0.mustAsk ? $0.ask() : $0.signUp() }
    }

    private var invitation: String? { visit.query["invitation"] }
    private var friendLink: String? { visit.query["friend"] }
    private var mustAsk: Bool { invitation == nil && visit.installation.signUp == .invitation }

    func show() async throws -> HTTPResponse {
        guard !mustAsk || friendLink != nil else { throw Problem.invitationRequired }
        var invited: String?
        if let invitation { invited = try await send(GetInvitedAddress(token: invitation)).email }
        var lead = t("Start campaigns, keep a wallet, and have your receipts in one place.")
        var onward = visit.query["next"]
        if let friendLink {
            let friend = try await send(GetFriendLink(token: friendLink))
            onward = Link.friendsJoin.with(["token": friendLink]).description
            lead =
                mustAsk
                ? t("Those who run this site let you in, and then you see the wishes of \(friend.name).")
                : t("Then you see the wishes of \(friend.name).")
        }

        let form = form(.signUp, ["invitation": invitation, "friend": friendLink, "next": visit.query["next"]])
        let submit = form.submit(mustAsk ? t("Ask to join") : t("Create my account"))
        return document(
            t("Create an account"), width: .narrow,
            """
            \(heading(t("Create an account"), lead: lead))\
            \(form.wrap("\(accountFields(form, email: invited))\(privacyNote)\(submit)"))\
            \(if: !mustAsk, actions(providerButtons()))\
            \(actions([button(t("I already have an account"), to: .signIn.with(["next": onward]), .quiet)]))
            """)
    }

    private func signUp() async throws -> HTTPResponse {
        let signedIn = try await send(
            SignUp(
                email: text("email"), password: text("password"), username: text("username"), name: text("name"),
                invitation: invitation, language: t.code))
        visit.signIn(signedIn)
        // The account stands, even if the link has expired meanwhile.
        guard let friendLink, let friendship = try? await send(AcceptFriendLink(token: friendLink)) else {
            return await welcome(signedIn)
        }
        return await welcome(signedIn, to: .wishOfNewFriend(friendship.person.username))
    }

    private func ask() async throws -> HTTPResponse {
        guard let friendLink else { throw Problem.invitationRequired }
        return try await askToJoin(by: friendLink)
    }
}

extension Screen {
    /// Sends what was typed into `accountFields` to the operators.
    func askToJoin(by token: String) async throws -> HTTPResponse {
        let request = try await send(
            AskToJoin(
                token: token, email: text("email"), password: text("password"), username: text("username"),
                name: text("name"), language: t.code))
        visit.joinRequest = request.key.map { (request.id, $0) }
        return redirect(to: .joinRequest)
    }
}

/// Where a newcomer waits for the operators, in the browser that asked.
final class JoinRequestPage: Screen, Routed {
    static func routes(_ routes: inout Routes<JoinRequestPage>) { routes.page(.joinRequest) }

    func show() async throws -> HTTPResponse {
        guard let (id, key) = visit.joinRequest else { return redirect(to: .signIn) }
        let request = try await send(GetJoinRequest(id: id, key: key))
        let content =
            switch request.state {
            case .waiting: waiting
            case .accepted: welcoming(request)
            case .declined:
                outcome(
                    .info, t("Your request was declined"), t("You can still give without an account."), contactButton)
            }
        return document(t("Your request to join"), width: .narrow, content)
    }

    private var waiting: HTML {
        let words =
            visit.installation.sendsMail
            ? t("You get an e-mail once you are let in.")
            : t("Come back to this page, or try signing in later. You can close it meanwhile.")
        let rest: HTML = #"<span id="waiting" data-refresh="10"></span>\#(actions([browseButton, contactButton]))"#
        return outcome(.clock, t("Your request is sent"), words, rest)
    }

    private func welcoming(_ request: JoinRequest) -> HTML {
        let form = form(.signIn)
        return """
            \(heading(t("You are in"), lead: t("Your account is ready. Sign in with the password that you chose.")))\
            \(form.wrap(signInFields(form, email: request.email)))
            """
    }
}

extension Link {
    static let joinRequest = Link(path: "/sign-up/request")
}
