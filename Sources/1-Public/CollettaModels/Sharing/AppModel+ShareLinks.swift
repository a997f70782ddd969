import CollettaAPI
import CollettaClient
import Foundation

extension AppModel {
    /// For a member who came by a share link: what it opens stays open to them without its key.
    func joinShareLink() async {
        guard me != nil, let key = client.shareKey else { return }
        _ = try? await send(OpenShareLink(key: key))
    }

    /// Its manager's own link, or else the plain address. A held key is never passed on, as it may open something else.
    func shareAddress(of pot: Pot) -> URL? {
        pot.shareLink.flatMap { URL(string: $0) } ?? link(to: "/p/\(pot.id)")
    }
}
