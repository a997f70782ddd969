import CollettaAPI
import Observation

/// The member's gifts and receipts, and the gifts that were made on this phone as a guest.
@MainActor @Observable public final class MyGiftsModel {
    public let gifts: PagedList<Gift>
    public let guestGifts: Resource<[Gift]>
    public let donationReceipts: PagedList<DonationReceipt>

    private let app: AppModel

    public init(_ app: AppModel) {
        self.app = app
        gifts = PagedList(app) { app.me.map { _ in ListMyGifts() } }
        guestGifts = Resource(app, isEmpty: { $0.isEmpty }, fetch: { try await app.readGuestGifts() })
        donationReceipts = PagedList(app) { app.me.map { _ in ListMyDonationReceipts() } }
    }

    public var isEmpty: Bool { gifts.phase == .empty && guestGifts.phase == .empty }

    /// The last six at most, the newest first.
    public var receiptYears: [Int] {
        guard let me = app.me, let now = app.installation?.now, !gifts.items.isEmpty else { return [] }
        let last = now.day(in: app.t.zone).parts.year
        let first = min(me.createdAt.day(in: app.t.zone).parts.year, last)
        return Array((first...last).reversed().prefix(6))
    }

    public func load() async {
        await app.adoptGuestGifts()
        await gifts.load()
        await guestGifts.load()
        await donationReceipts.load()
    }

    /// Drops their keys from this phone. The gifts themselves stay.
    public func forgetGuestGifts() {
        for entry in app.guestGifts.entries { app.guestGifts.forget(entry.id) }
        guestGifts.value = []
    }
}
