import CollettaAPI
import Observation

/// The apps that sign in as the member with a PIN, this one among them.
@MainActor @Observable public final class AppsModel {
    /// For activating another app.
    public private(set) var code: PairingCode?
    /// The newest first.
    public let instances: Resource<[AppInstance]>
    public let action: Action

    private let app: AppModel

    public init(_ app: AppModel) {
        self.app = app
        action = Action(app)
        instances = Resource(app, isEmpty: \.isEmpty) { Array(try await app.send(ListAppInstances()).items.reversed()) }
    }

    public func isThisApp(_ instance: AppInstance) -> Bool { instance.id == app.activation?.id }

    public func showCode() async { code = await action.send(CreateAppCode()) }

    public func block(_ instance: AppInstance) async {
        guard !isThisApp(instance) else { return await app.signOut() }
        if await action.send(BlockAppInstance(id: instance.id)) != nil { await instances.load() }
    }
}
