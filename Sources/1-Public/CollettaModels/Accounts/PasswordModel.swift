import CollettaAPI
import Observation

/// Changing the password. That ends all other sign-ins, and this app keeps its own and its PIN.
@MainActor @Observable public final class PasswordModel {
    public var currentPassword = ""
    public var newPassword = ""
    public private(set) var isSaved = false
    public let action: Action

    private let app: AppModel

    public init(_ app: AppModel) {
        self.app = app
        action = Action(app)
    }

    public func save() async {
        isSaved = await action.send(ChangePassword(currentPassword: currentPassword, newPassword: newPassword)) != nil
        guard isSaved else { return }
        currentPassword = ""
        newPassword = ""
        await app.refresh()
    }
}
