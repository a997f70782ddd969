import CollettaAPI
import Observation

/// Finds what a share link opens, which is then shown in its place.
@MainActor @Observable public final class SharedLinkModel {
    public let destination: Resource<GivingPlace>

    private let app: AppModel
    private let key: String

    public init(_ app: AppModel, key: String) {
        self.app = app
        self.key = key
        destination = Resource(app) {
            let shared = try await app.send(OpenShareLink(key: key))
            if let list = shared.list { return GivingPlace.wishList(list.id) }
            guard let pot = shared.pot else { throw Problem.notFound }
            return GivingPlace.pot(pot.id)
        }
    }

    /// Each time that the screen appears, since another link may have been opened above it.
    public func open() async {
        app.hold(shareKey: key)
        if destination.value == nil { await destination.load() }
    }
}
