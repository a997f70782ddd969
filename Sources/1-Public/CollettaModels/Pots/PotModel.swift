import CollettaAPI
import Foundation
import Observation

/// The page of a campaign or a wish.
@MainActor @Observable public final class PotModel {
    public let pot: Resource<Pot>
    public let statistics: Resource<PotStatistics>
    public let gifts: PagedList<Gift>
    public let updates: PagedList<PotUpdate>
    public let spending: PagedList<Spending>
    public let comments: CommentsModel
    public let action: Action

    private let app: AppModel
    private let id: ID<Pot>

    public init(_ app: AppModel, id: ID<Pot>) {
        self.app = app
        self.id = id
        comments = CommentsModel(app, pot: id)
        action = Action(app)
        pot = Resource(app) { try await app.send(GetPot(id: id)) }
        statistics = Resource(app) { try await app.send(GetPotStatistics(id: id)) }
        gifts = PagedList(app) { ListPotGifts(id: id) }
        updates = PagedList(app) { ListUpdates(id: id) }
        spending = PagedList(app) { ListSpending(id: id) }
    }

    public var link: URL? { pot.value?.shareLink.flatMap { URL(string: $0) } ?? app.link(to: "/p/\(id)") }
    public var mayManage: Bool { pot.value?.mayManage == true }
    public var maySpend: Bool { mayManage && pot.value?.maySpend == true }

    public func load() async {
        await pot.load()
        guard pot.value != nil else { return }
        await statistics.load()
        await gifts.load()
        await updates.load()
        await spending.load()
        await comments.comments.load()
    }

    public func toggleBookmark() async {
        let isSaved = pot.value?.isBookmarked == true
        guard await (isSaved ? action.send(RemoveBookmark(id: id)) : action.send(AddBookmark(id: id))) != nil else {
            return
        }
        pot.value?.isBookmarked = !isSaved
    }

    public func close() async { pot.value = await action.send(ClosePot(id: id)) ?? pot.value }

    public func reveal() async { pot.value = await action.send(RevealSurprise(id: id)) ?? pot.value }

    public func delete() async {
        if await action.send(DeletePot(id: id)) != nil { app.leave() }
    }
}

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
