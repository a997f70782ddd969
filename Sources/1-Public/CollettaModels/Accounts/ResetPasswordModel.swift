import CollettaAPI
import Observation

/// What a reset link opens.
@MainActor @Observable public final class ResetPasswordModel {
    public var password = ""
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

    public func save() async {
        await action.run {
            let signedIn = try await app.send(ResetPassword(token: token, password: password), by: app.guest)
            password = ""
            await app.welcome(signedIn)
        }
    }
}
