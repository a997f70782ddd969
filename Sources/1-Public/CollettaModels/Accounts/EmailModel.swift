import CollettaAPI
import Observation

/// Changing the e-mail address, and having it confirmed.
@MainActor @Observable public final class EmailModel {
    public var email = ""
    public var currentPassword = ""
    public private(set) var isLinkSent = false
    public let action: Action

    private let app: AppModel

    public init(_ app: AppModel) {
        self.app = app
        action = Action(app)
    }

    public var mayAskForLink: Bool { app.me?.isEmailVerified == false && app.installation?.sendsMail == true }

    public func save() async {
        guard let changed = await action.send(ChangeEmail(email: email, currentPassword: currentPassword)) else {
            return
        }
        app.update(changed)
        app.leave()
    }

    public func askForLink() async {
        isLinkSent = await action.send(RequestEmailVerification()) != nil
    }
}
