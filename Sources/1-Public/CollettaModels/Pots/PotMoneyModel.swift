import CollettaAPI
import Observation

/// What a campaign or a wish holds, and its statement.
@MainActor @Observable public final class PotMoneyModel {
    public let statistics: Resource<PotStatistics>
    public let entries: PagedList<WalletEntry>
    public private(set) var maySpend = false
    public let id: ID<Pot>

    private let app: AppModel

    public init(_ app: AppModel, pot id: ID<Pot>) {
        self.app = app
        self.id = id
        statistics = Resource(app) { try await app.send(GetPotStatistics(id: id)) }
        entries = PagedList(app) { ListPotEntries(id: id) }
    }

    public func load() async {
        await statistics.load()
        await entries.load()
        if let pot = try? await app.send(GetPot(id: id)) { maySpend = pot.maySpend && pot.mayManage == true }
    }
}
