import CollettaAPI
import Foundation
import Observation

/// The thank-you, or how to pay.
@MainActor @Observable public final class GiftModel {
    public let gift: Resource<Gift>
    /// What else has arrived for it, such as each month's payment.
    public let furtherPayments: PagedList<Gift>
    public let action: Action
    /// A guest's key to it: that of the opened link, or the one that this phone keeps.
    public let key: String?

    private let app: AppModel
    private let id: ID<Gift>

    public init(_ app: AppModel, id: ID<Gift>, key linkKey: String? = nil) {
        let key = linkKey ?? app.guestGifts.key(to: id)
        self.app = app
        self.id = id
        self.key = key
        action = Action(app)
        gift = Resource(app) { try await app.send(GetGift(id: id, key: key)) }
        furtherPayments = PagedList(app) { ListFurtherPayments(id: id, key: key) }
    }

    public var needsSignIn: Bool { app.me == nil && key == nil }
    public var isPending: Bool { gift.value?.state == .pending }
    public var isPlay: Bool { isPending && (gift.value?.card?.isPlay ?? gift.value?.bitcoin?.isPlay) == true }
    public var mayCancel: Bool { isPending && !isProcessing && gift.value?.bitcoin?.confirmations == nil }
    /// Paid by a method that takes days to clear.
    public var isProcessing: Bool { gift.value?.card?.isProcessing == true }
    /// For a banking app or a Bitcoin wallet to scan.
    public var qrText: String? { transfer?.qrText ?? bitcoin?.uri }

    /// What to type where the code cannot be scanned.
    public var instructions: [(label: String, value: String)] {
        let t = app.t
        guard let bitcoin else { return transfer?.instructions(t) ?? [] }
        return [(t("Address"), bitcoin.address), ("BTC", BitcoinPayment.coins(satoshis: bitcoin.satoshis))]
    }

    /// The provider's page, for the browser.
    public var checkoutLink: URL? {
        isPending && !isProcessing ? gift.value?.card?.checkoutLink.flatMap { URL(string: $0) } : nil
    }

    /// Where to name a bank account for a refund.
    public var refundPlace: GivingPlace? {
        gift.value?.claimLink.flatMap { URL(string: $0) }.flatMap { GivingPlace($0) }
    }

    /// Opens a guest's gift anywhere else.
    public var privateLink: URL? {
        guard let key, gift.value?.giver == nil else { return nil }
        return app.link(to: "/gifts/\(id)?key=\(key)")
    }

    public func load() async {
        await gift.load()
        guard let read = gift.value else { return }
        if let shareKey = read.shareKey { app.hold(shareKey: shareKey) }
        keepKey(to: read)
        if read.repeated != nil { await furtherPayments.load() }
    }

    /// Loads it, and again while a payment by card or in bitcoin is on its way, until the task is cancelled.
    /// The view starts it anew when the app comes back from the browser.
    public func follow() async {
        repeat { await load() } while await isExpectedSoon()
    }

    public func cancel() async { await change(by: CancelPledge(id: id, key: key)) }

    public func stopMonthly() async { await change(by: StopMonthlyGift(id: id, key: key)) }

    public func payWithPlayMoney() async { await change(by: FinishPlayCheckout(id: id, key: key)) }

    public func setUpdates(isOn: Bool) async {
        guard let key, let set = await action.send(SetGiftUpdates(id: id, key: key, isOn: isOn)) else { return }
        gift.value?.getsUpdates = set.isOn
    }

    private var transfer: BankTransfer? { isPending ? gift.value?.bank : gift.value?.standingOrder }
    private var bitcoin: BitcoinPayment? { isPending ? gift.value?.bitcoin : nil }

    private func change<Change: APIOperation>(by operation: Change) async where Change.Output == Gift {
        if let changed = await action.send(operation) { gift.value = changed }
    }

    /// The key that the gift was made with stays, since only that one takes it into an account.
    private func keepKey(to read: Gift) {
        let keyring = app.guestGifts
        guard let key, read.giver == nil, keyring.key(to: id) == nil else { return }
        keyring.keep(key, to: id)
    }

    private func isExpectedSoon() async -> Bool {
        guard isPending, !isProcessing, gift.value?.method != .bank else { return false }
        return (try? await Task.sleep(for: .seconds(3))) != nil
    }
}
