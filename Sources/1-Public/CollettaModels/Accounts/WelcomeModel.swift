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
    public var invitation: String
    public var isSigningUp: Bool
    public private(set) var isResetSent = false
    public let action: Action

    private let app: AppModel

    public init(_ app: AppModel, isSigningUp: Bool = false, invitation: String? = nil) {
        self.app = app
        self.isSigningUp = isSigningUp
        self.invitation = invitation ?? ""
        action = Action(app)
    }

    public var providers: [SignInProvider] { app.installation?.signInProviders ?? [] }
    public var needsInvitation: Bool { isSigningUp && app.installation?.signUp == .invitation }
    public var hasJoinRequest: Bool { app.platform.secret(.joinRequest) != nil }

    /// Fills in the address that the invitation is for.
    public func load() async {
        guard email.isEmpty, let token = invitationToken else { return }
        email = await action.send(GetInvitedAddress(token: token))?.email ?? email
    }

    /// Any link names its server too. One that the app has a screen for, such as an invitation, is then opened.
    public func connect() async {
        await action.run {
            let text = address.oneLine
            guard let link = URL(string: text.contains("://") ? text : "https://" + text), let server = link.site else {
                throw Problem.invalid("address", "Enter an address such as give.example.org.")
            }
            try await app.connect(to: server, token: nil)
            if Place(link) != nil { app.open(link) }
        }
    }

    public func submit() async {
        let signUp = SignUp(
            email: email, password: password, username: username, name: name, invitation: invitationToken,
            language: app.t.language.code)
        await finish(isSigningUp ? action.send(signUp) : action.send(SignIn(email: email, password: password)))
    }

    public func signIn(with provider: SignInProvider) async {
        await action.run {
            await finish(try await app.signIn(with: provider, invitation: invitationToken))
        }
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
