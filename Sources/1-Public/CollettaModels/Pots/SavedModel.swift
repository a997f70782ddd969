import CollettaAPI
import Observation

@MainActor @Observable public final class SavedModel {
    public let pots: PagedList<Pot>
    public let action: Action

    public init(_ app: AppModel) {
        pots = PagedList(app) { ListBookmarks() }
        action = Action(app)
    }

    public func remove(_ pot: Pot) async {
        if await action.send(RemoveBookmark(id: pot.id)) != nil { pots.remove { $0.id == pot.id } }
    }
}
