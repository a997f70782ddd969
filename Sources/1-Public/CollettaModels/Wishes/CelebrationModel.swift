import CollettaAPI
import Observation

/// The congratulation screen, with every giver's message.
@MainActor @Observable public final class CelebrationModel {
    public let pot: Resource<Pot>
    public let gifts: PagedList<Gift>

    private let app: AppModel
    private let updates: PagedList<PotUpdate>

    public init(_ app: AppModel, pot id: ID<Pot>) {
        self.app = app
        pot = Resource(app) { try await app.send(GetPot(id: id)) }
        gifts = PagedList(app) { ListPotGifts(id: id, limit: 100) }
        updates = PagedList(app) { ListUpdates(id: id) }
    }

    public var celebration: Celebration? {
        guard let pot = pot.value else { return nil }
        return Celebration(of: pot, gifts: gifts.items, updates: updates.items, reader: app.me, t: app.t)
    }

    public func load() async {
        await pot.load()
        await gifts.load()
        await updates.load()
    }
}
