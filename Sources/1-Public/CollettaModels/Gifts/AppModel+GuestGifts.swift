import CollettaAPI
import CollettaClient

extension AppModel {
    /// One that the server no longer has is left out.
    func readGuestGifts() async throws -> [Gift] {
        var gifts: [Gift] = []
        for entry in guestGifts.entries {
            do {
                gifts.append(try await send(GetGift(id: entry.id, key: entry.key)))
            } catch ClientError.refused(let problem) where problem.code == .notFound {
                continue
            }
        }
        return gifts
    }

    /// Takes into a new account what its member gave before making it. Any other gift stays a guest's.
    func adoptGuestGifts() async {
        guard let me, let gifts = try? await readGuestGifts() else { return }
        for gift in gifts where gift.createdAt <= me.createdAt {
            guard let key = guestGifts.key(to: gift.id) else { continue }
            if (try? await send(AdoptGift(gift: gift.id, key: key))) != nil { guestGifts.forget(gift.id) }
        }
    }
}
