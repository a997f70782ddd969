import CollettaAPI
import Observation

/// What the link that confirms an e-mail address opens.
@MainActor @Observable public final class VerifyEmailModel {
    public private(set) var isConfirmed = false
    /// It fails for a link that no longer works.
    public let link: Resource<Done>
    public let action: Action

    private let app: AppModel
    private let token: String

    public init(_ app: AppModel, token: String) {
        self.app = app
        self.token = token
        action = Action(app)
        link = Resource(app) { try await app.send(CheckLink(token: token)) }
    }

    public func confirm() async {
        guard await action.send(VerifyEmail(token: token)) != nil else { return }
        isConfirmed = true
        await app.refresh()
    }
}
