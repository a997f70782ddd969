import Addresses
import CollettaAPI
import Languages
import Markup
import Networking

/// A share link shows its wish or list itself, with no redirect or cookie, so that a chat app can preview it.
final class SharedPage: Screen, Routed {
    static func routes(_ routes: inout Routes<SharedPage>) { routes.page(.shared) }

    func show() async throws -> HTTPResponse {
        let shared = try await send(OpenShareLink(key: visit.shareKey ?? ""))
        if let list = shared.list { return try await WishListPage(visit: visit).show(list) }
        guard let pot = shared.pot else { throw Problem.notFound }
        return try await PotPage(visit: visit).show(pot)
    }
}
