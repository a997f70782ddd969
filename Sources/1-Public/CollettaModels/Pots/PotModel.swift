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
    public let reservations: ReservationsModel
    public let action: Action

    private let app: AppModel
    private let id: ID<Pot>

    public init(_ app: AppModel, id: ID<Pot>) {
        self.app = app
        self.id = id
        let pot = Resource(app) { try await app.send(GetPot(id: id)) }
        let action = Action(app)
        self.pot = pot
        self.action = action
        comments = CommentsModel(app, pot: id)
        reservations = ReservationsModel(app, action: action) { await pot.load() }
        statistics = Resource(app) { try await app.send(GetPotStatistics(id: id)) }
        gifts = PagedList(app) { ListPotGifts(id: id) }
        updates = PagedList(app) { ListUpdates(id: id) }
        spending = PagedList(app) { ListSpending(id: id) }
    }

    public var link: URL? { pot.value.flatMap { app.shareAddress(of: $0) } }
    /// Whether the reader gets the Manage menu. Anyone else may report it.
    public var isOwn: Bool { pot.value?.belongs(to: app.me) == true }

    /// Nobody claims from their own personal campaign: they ask for a payout.
    public var mayClaim: Bool {
        guard let pot = pot.value, app.me != nil else { return false }
        return pot.maySpend && (pot.organisation != nil || pot.mayManage != true)
    }

    public var celebration: Celebration? {
        guard let pot = pot.value else { return nil }
        return Celebration(of: pot, gifts: gifts.items, updates: updates.items, reader: app.me, t: app.t)
    }

    public func load() async {
        await app.joinShareLink()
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
}
