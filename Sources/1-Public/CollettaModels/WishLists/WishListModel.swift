import CollettaAPI
import Foundation
import Observation

/// A list's page, for its hosts and for those who give.
@MainActor @Observable public final class WishListModel {
    public let list: Resource<WishList>
    public let reservations: ReservationsModel
    public let action: Action

    private let app: AppModel
    private let id: ID<WishList>

    public init(_ app: AppModel, id: ID<WishList>) {
        self.app = app
        self.id = id
        let list = Resource(app) { try await app.send(GetWishList(id: id)) }
        let action = Action(app)
        self.list = list
        self.action = action
        reservations = ReservationsModel(app, action: action) { await list.load() }
    }

    public var isHost: Bool { list.value?.shareLink != nil }
    public var link: URL? { list.value?.shareLink.flatMap { URL(string: $0) } }

    public func load() async {
        await app.joinShareLink()
        await list.load()
    }

    /// It gets a new one.
    public func voidLink() async { list.value = await action.send(VoidWishListLink(id: id)) ?? list.value }
}
