import CollettaAPI
import Foundation
import Observation

/// Choosing a server, and signing in or up.
@MainActor @Observable public final class WelcomeModel {
    public var address = ""
    public var email = ""
    public var password = ""
    public var name = ""
    public var username = ""
    /// Its link, or only the token.
    public var invitation = ""
    public var isSigningUp = false
    public private(set) var isResetSent = false
    public let action: Action

    private let app: AppModel

    public init(_ app: AppModel) {
        self.app = app
        action = Action(app)
    }

    public var providers: [SignInProvider] { app.installation?.signInProviders ?? [] }
    public var needsInvitation: Bool { isSigningUp && app.installation?.signUp == .invitation }

    /// An invitation's link names its server too.
    public func connect() async {
        await action.run {
            let text = address.oneLine
            guard let link = URL(string: text.contains("://") ? text : "https://" + text), let host = link.host(),
                !host.isEmpty,
                link.scheme == "https" || ["localhost", "127.0.0.1"].contains(host),
                let server = URL(string: "/", relativeTo: link)?.absoluteURL
            else { throw Problem.invalid("address", "Enter an address such as give.example.org.") }
            try await app.connect(to: server, token: nil)
            if let token = link.parameter("invitation") { (invitation, isSigningUp) = (token, true) }
        }
    }

    public func submit() async {
        let signUp = SignUp(
            email: email, password: password, username: username, name: name, invitation: invitationToken,
            language: app.t.language.code)
        await finish(isSigningUp ? action.send(signUp) : action.send(SignIn(email: email, password: password)))
    }

    public func signIn(with provider: SignInProvider) async {
        guard
            let start = await action.send(
                StartProviderSignIn(provider: provider.id, invitation: invitationToken, inApp: true)),
            let link = URL(string: start.link), let end = await app.platform.signIn(at: link)
        else { return }
        // A server could pass off another's sign-in as its own, and so collect its code.
        guard end.parameter("server").flatMap(URL.init(string:)).map(app.isOwn) == true else {
            action.failure = Failure(Problem.notRecognised, app.t)
            return
        }
        await finish(
            action.send(
                FinishProviderSignIn(
                    secret: start.secret, state: end.parameter("state") ?? "", code: end.parameter("code") ?? "",
                    language: app.t.language.code)))
    }

    public func resetPassword() async {
        isResetSent = await action.send(RequestPasswordReset(email: email)) != nil
    }

    private var invitationToken: String? {
        URL(string: invitation.oneLine)?.parameter("invitation") ?? invitation.oneLine.nonEmpty
    }

    private func finish(_ signedIn: SignedIn?) async {
        guard let signedIn else { return }
        password = ""
        await app.welcome(signedIn)
    }
}

extension URL {
    func parameter(_ name: String) -> String? {
        URLComponents(url: self, resolvingAgainstBaseURL: true)?.queryItems?.first { $0.name == name }?.value
    }
}
