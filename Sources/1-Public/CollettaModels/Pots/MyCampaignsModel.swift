import CollettaAPI
import Observation

@MainActor @Observable public final class MyCampaignsModel {
    public let campaigns: PagedList<Pot>

    public init(_ app: AppModel) {
        campaigns = PagedList(app) { app.me.map { ListPots(kind: .campaign, owner: $0.username) } }
    }
}
