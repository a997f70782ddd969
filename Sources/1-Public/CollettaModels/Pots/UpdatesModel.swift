import CollettaAPI
import Observation

/// The news of a campaign or a wish, which its owner writes here too.
@MainActor @Observable public final class UpdatesModel {
    public var text = ""
    public let pictures: PictureDrafts
    public let updates: PagedList<PotUpdate>
    public let action: Action

    private let app: AppModel
    private let id: ID<Pot>
    private var pot: Pot?

    public init(_ app: AppModel, pot id: ID<Pot>) {
        self.app = app
        self.id = id
        let action = Action(app)
        self.action = action
        pictures = PictureDrafts(action: action)
        updates = PagedList(app) { ListUpdates(id: id) }
    }

    public var mayPost: Bool { pot?.mayManage == true && pot?.isTakenDown == false }

    public func mayDelete(_ update: PotUpdate) -> Bool {
        pot?.mayManage == true || (update.thanker != nil && update.thanker?.id == app.me?.id)
    }

    public func load() async {
        await updates.load()
        if let read = try? await app.send(GetPot(id: id)) { pot = read }
    }

    public func post() async {
        guard await action.send(PostUpdate(id: id, text: text, pictures: pictures.ids)) != nil else { return }
        text = ""
        pictures.ids = []
        await updates.load()
    }

    public func delete(_ update: PotUpdate) async {
        if await action.send(DeleteUpdate(id: id, update: update.id)) != nil { updates.remove { $0.id == update.id } }
    }
}
