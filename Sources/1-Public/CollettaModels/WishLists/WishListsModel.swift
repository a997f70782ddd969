import CollettaAPI
import Observation

/// The member's own lists.
@MainActor @Observable public final class WishListsModel {
    public let lists: PagedList<WishListLabel>

    public init(_ app: AppModel) {
        lists = PagedList(app) { ListWishLists() }
    }
}
