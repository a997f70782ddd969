import CollettaAPI
import Foundation
import Testing

@testable import CollettaModels

extension AppModel {
    var givingPlace: GivingPlace? {
        guard case .giving(let shown)? = place else { return nil }
        return shown
    }

    /// Opens a link that the server made. Those name its public address, not the one that it has in a test.
    func tap(_ link: String?) throws {
        let whole = try #require(link)
        open(path: whole.replacingOccurrences(of: "https://give.example.org", with: ""))
    }

    func shownPotID() throws -> ID<Pot> {
        guard case .pot(let id)? = givingPlace else { throw Problem.notFound }
        return id
    }

    /// The gift's screen that the last step led to.
    func shownGift() async throws -> GiftModel {
        guard case .gift(let id, let key)? = givingPlace else { throw Problem.notFound }
        let model = GiftModel(self, id: id, key: key)
        await model.load()
        return model
    }

    /// Opens a share link, and returns what is shown for it.
    func openShared(_ link: String?) async throws -> GivingPlace? {
        try tap(link)
        guard case .shared(let key)? = givingPlace else { throw Problem.notFound }
        let model = SharedLinkModel(self, key: key)
        await model.open()
        return model.destination.value
    }
}

extension PersonChoice {
    func pick(_ name: String) async throws {
        text = name
        await search()
        let first = try #require(candidates.first)
        chosen = first
    }
}
