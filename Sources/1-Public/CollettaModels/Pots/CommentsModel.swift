import CollettaAPI
import Observation

@MainActor @Observable public final class CommentsModel {
    public var text = ""
    public let comments: PagedList<PotComment>
    public let action: Action

    private let app: AppModel
    private let pot: ID<Pot>
    private var managesPot = false

    public init(_ app: AppModel, pot: ID<Pot>) {
        self.app = app
        self.pot = pot
        comments = PagedList(app) { ListComments(id: pot) }
        action = Action(app)
    }

    public func load() async {
        await comments.load()
        managesPot = (try? await app.send(GetPot(id: pot)))?.mayManage == true
    }

    public func report(_ comment: PotComment) { app.show(.giving(.report(pot, comment: comment.id))) }

    public func mayDelete(_ comment: PotComment) -> Bool { managesPot || comment.author.id == app.me?.id }

    public func post() async {
        guard await action.send(PostComment(id: pot, text: text)) != nil else { return }
        text = ""
        await comments.load()
    }

    public func delete(_ comment: PotComment) async {
        if await action.send(DeleteComment(id: pot, comment: comment.id)) != nil {
            comments.remove { $0.id == comment.id }
        }
    }
}
