import CollettaAPI
import Observation

/// Which notifications are mailed or pushed, and to which devices.
@MainActor @Observable public final class DeliveryModel {
    public enum Channel: Sendable, Hashable {
        case mail, push
    }

    public let settings: Resource<DeliverySettings>
    public let action: Action

    private let app: AppModel

    public init(_ app: AppModel) {
        self.app = app
        action = Action(app)
        settings = Resource(app) { try await app.send(GetDeliverySettings()) }
    }

    /// Those that the site has.
    public var channels: [Channel] {
        var offered: [Channel] = []
        if settings.value?.services.isEmpty == false { offered.append(.push) }
        if app.installation?.sendsMail == true { offered.append(.mail) }
        return offered
    }

    /// A newer server's further kinds have no name here, and keep their choices.
    public var kinds: [Notice.Kind] { settings.value?.choices.map(\.kind).filter { $0 != .other } ?? [] }

    public func isOn(_ kind: Notice.Kind, by channel: Channel) -> Bool {
        guard let choice = choice(for: kind) else { return false }
        return channel == .mail ? choice.mail : choice.push
    }

    /// A switch saves at once.
    public func set(_ kind: Notice.Kind, by channel: Channel, to isOn: Bool) async {
        guard var changed = choice(for: kind) else { return }
        if channel == .mail { changed.mail = isOn } else { changed.push = isOn }
        settings.value = await action.send(ChooseDelivery(choices: [changed])) ?? settings.value
    }

    public func remove(_ device: PushDevice) async {
        if await action.send(RemovePushDevice(id: device.id)) != nil { await settings.load() }
    }

    private func choice(for kind: Notice.Kind) -> DeliveryChoice? { settings.value?.choices.first { $0.kind == kind } }
}
