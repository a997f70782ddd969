import CollettaAPI
import Observation

/// How the member's risky steps are approved, and on which devices.
@MainActor @Observable public final class ProtectionModel {
    public let protection: Resource<Protection>
    public let devices: Resource<[Device]>
    public let action: Action

    private let app: AppModel

    public init(_ app: AppModel) {
        self.app = app
        action = Action(app)
        protection = Resource(app) { try await app.send(GetProtection()) }
        devices = Resource(app, isEmpty: \.isEmpty) { try await app.send(ListDevices()).items }
    }

    public var isSafe: Bool { protection.value?.methods == [.device] && protection.value?.blockedUntil == nil }

    public var status: String? {
        guard let shown = protection.value else { return nil }
        let t = app.t
        if let until = shown.blockedUntil {
            return t("After too many wrong codes, approvals are blocked until \(t.moment(until)).")
        }
        if shown.methods == [.device] { return t("Risky steps wait until you sign them on a paired device.") }
        if shown.isDeviceDemanded { return t("This site moves money only for members who have paired a device.") }
        if shown.steps.isEmpty {
            return t("Pair a device, and a stolen password is no longer enough to move your money.")
        }
        if shown.methods.isEmpty {
            return t(
                "For a day after a password reset or an app's activation, nothing can be approved in the way that its link or code came."
            )
        }
        if shown.methods == [.signIn] {
            return t(
                "Asking for your password again does not protect you if it is stolen. Pair a device, or print a grid card."
            )
        }
        return t("You approve risky steps with a code. A paired device is safer.")
    }

    public func isThisPhone(_ device: Device) -> Bool { device.id == app.device?.id }

    public func load() async {
        await protection.load()
        await devices.load()
        guard devices.failure == nil, let listed = devices.value, app.isPaired else { return }
        // It was revoked, here or elsewhere.
        if !listed.contains(where: { isThisPhone($0) }) { app.forgetPairing() }
    }

    public func revoke(_ device: Device) async {
        await action.send(RemoveDevice(id: device.id))
        await load()
    }
}
