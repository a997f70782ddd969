import CollettaAPI
import CollettaClient
import Observation

/// Setting and changing the app's PIN, and letting Face ID or Touch ID stand in for it.
@MainActor @Observable public final class PINModel {
    /// The present one, for a change.
    public var pin = ""
    public var newPIN = ""
    public var pinAgain = ""
    public private(set) var isSaved = false
    public let action: Action

    private let app: AppModel

    public init(_ app: AppModel) {
        self.app = app
        action = Action(app)
    }

    /// Such as "Face ID". Nil until there is a PIN, and on a phone that has no such check.
    public var biometryName: String? { app.hasPIN ? app.platform.biometryName : nil }
    public var usesBiometry: Bool { app.activation?.usesBiometry == true }

    public func save() async {
        isSaved = false
        await action.run {
            try PIN.requireNew(newPIN, again: pinAgain)
            if app.hasPIN { try await change(to: newPIN) } else { try await activate(with: newPIN) }
            pin = ""
            newPIN = ""
            pinAgain = ""
            isSaved = true
        }
    }

    public func useBiometry(_ isOn: Bool) async {
        guard isOn else { return app.forgetBiometry() }
        await action.run { try await enableBiometry() }
    }

    /// Makes the app an instance, and trades the sign-in that the keychain held for one by PIN.
    private func activate(with chosen: String) async throws {
        guard let user = app.me?.email else { return }
        let code = try await app.send(CreateAppCode()).code
        let request = ActivateApp(
            user: user, otp: code, pin: chosen, pinAgain: chosen,
            name: "Colletta, " + app.platform.deviceName.cut(toScalars: 50))
        let activated = try await app.send(request, by: app.guest)
        let instance = activated.instance
        guard let id = activated.id else { throw Problem.notFound }
        let signedIn = try await app.send(SignInWithPIN(user: user, instance: instance, pin: chosen), by: app.guest)

        let replaced = app.client
        app.platform.setSecret(.token, to: nil)
        app.keep(Activation(id: id, instance: instance, user: user))
        await app.unlock(with: signedIn)
        _ = try? await replaced.send(SignOut())
    }

    private func change(to chosen: String) async throws {
        try PIN.requireWellFormed(pin, field: "pin")
        do {
            try await app.send(ChangePIN(pin: pin, newPIN: chosen, pinAgain: chosen))
        } catch {
            pin = ""
            await app.noteRefusalOfInstance(error)
            throw error
        }
        // The change has voided the token behind Face ID. If no new one can be had, the switch shows that it is off.
        guard usesBiometry else { return }
        app.forgetBiometry()
        try? await enableBiometry()
    }

    private func enableBiometry() async throws {
        let token = try await app.send(EnableFingerprint()).token
        guard var changed = app.activation else { return }
        try app.platform.setGuardedToken(token)
        changed.usesBiometry = true
        app.keep(changed)
    }
}
