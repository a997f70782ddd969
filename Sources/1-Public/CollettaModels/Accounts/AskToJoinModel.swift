import CollettaAPI
import Observation

/// Where sign-up is by invitation: asks the operators for an account, by a member's link.
@MainActor @Observable public final class AskToJoinModel {
    public var name = ""
    public var username = ""
    public var email = ""
    public var password = ""
    public let action: Action

    private let app: AppModel
    private let token: String

    public init(_ app: AppModel, token: String) {
        self.app = app
        self.token = token
        action = Action(app)
    }

    public func ask() async {
        let request = AskToJoin(
            token: token, email: email, password: password, username: username, name: name,
            language: app.t.language.code)
        guard let made = await action.send(request) else { return }
        password = ""
        JoinRequestModel.keep(made, on: app.platform)
        app.leave(for: .account(.joinRequest))
    }
}
