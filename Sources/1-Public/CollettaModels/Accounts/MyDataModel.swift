import CollettaAPI
import Foundation
import Observation

/// Exporting the member's data, and deleting their account.
@MainActor @Observable public final class MyDataModel {
    public var currentPassword = ""
    /// JSON, once it is fetched.
    public private(set) var export: Data?
    public let action: Action

    private let app: AppModel

    public init(_ app: AppModel) {
        self.app = app
        action = Action(app)
    }

    public func download() async { export = await action.send(ExportMyData())?.content }

    public func deleteAccount() async {
        let wasPaired = app.isPaired
        guard await action.send(DeleteAccount(currentPassword: currentPassword)) != nil else { return }
        if wasPaired { app.forgetPairing() }
        app.forgetActivation()
        app.forgetSignIn()
        app.signOutReason = app.t("Your account is deleted.")
    }
}
