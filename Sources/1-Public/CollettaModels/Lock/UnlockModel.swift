import CollettaAPI
import CollettaClient
import Observation

/// Signs in again, by the PIN or by Face ID or Touch ID.
@MainActor @Observable public final class UnlockModel {
    public var pin = ""
    public let action: Action

    private let app: AppModel

    public init(_ app: AppModel) {
        self.app = app
        action = Action(app)
    }

    public var user: String { app.activation?.user ?? "" }

    /// Such as "Face ID". Nil unless it is turned on.
    public var biometryName: String? { app.activation?.usesBiometry == true ? app.platform.biometryName : nil }

    public func unlock() async {
        guard let activation = app.activation else { return }
        let typed = pin
        pin = ""
        await action.run {
            // A slip that cannot be a PIN should not use up a try.
            try PIN.requireWellFormed(typed, field: "pin")
            try await signIn(SignInWithPIN(user: activation.user, instance: activation.instance, pin: typed))
        }
    }

    public func unlockByBiometry() async {
        guard let activation = app.activation, biometryName != nil else { return }
        await action.run {
            switch await app.platform.guardedToken(reason: app.t("Unlock the app")) {
            case .withheld: return
            case .lost: throw giveUpBiometry()
            case .token(let token):
                do {
                    try await signIn(
                        SignInWithFingerprint(user: activation.user, instance: activation.instance, token: token))
                } catch let error as ClientError where error.problemCode == .wrongCredentials {
                    throw giveUpBiometry()
                }
            }
        }
    }

    private func signIn<Operation: APIOperation>(_ operation: Operation) async throws
    where Operation.Output == SignedIn {
        do {
            await app.unlock(with: try await app.send(operation, by: app.guest))
        } catch {
            await app.noteRefusalOfInstance(error)
            throw error
        }
    }

    private func giveUpBiometry() -> Problem {
        app.forgetBiometry()
        return Problem(.wrongCredentials, "Use your PIN. You can then turn this on again in your profile.")
    }
}
