import CollettaAPI
import Foundation
import Observation

@MainActor @Observable public final class GiveModel {
    public var amount = ""
    public var method = GiveToPot.Method.bank
    public var message = ""
    public var isAnonymous = false
    public let pot: Resource<Pot>
    public let action: Action

    private let app: AppModel
    private let id: ID<Pot>
    /// One that Apple Pay has yet to confirm. Another try pays this very one, which Stripe charges only once.
    private var unpaid: Gift?

    public init(_ app: AppModel, pot id: ID<Pot>) {
        self.app = app
        self.id = id
        action = Action(app)
        pot = Resource(app) { try await app.send(GetPot(id: id)) }
        method = methods.first ?? .bank
    }

    /// A card is Apple Pay here, or in a sandbox its play checkout.
    public var methods: [GiveToPot.Method] {
        (app.installation?.giftMethods ?? []).filter {
            switch $0 {
            case .wallet: app.me?.balance.minor ?? 0 > 0
            case .card: app.platform.hasApplePay || app.installation?.isSandbox == true
            case .bank, .bitcoin: true
            }
        }
    }

    /// As they would be typed.
    public var presets: [String] {
        guard let currency = app.installation?.currency else { return [] }
        return [5, 10, 25, 50].map {
            app.t.language.typed(Money(minor: $0 * currency.minorPerUnit, currency: currency))
        }
    }

    public func give() async {
        guard
            let request = await action.run({
                GiveToPot(
                    id: id, amount: try app.amount(amount), method: method, anonymous: isAnonymous,
                    message: message.oneLine.nonEmpty, inApp: method == .card ? true : nil)
            })
        else { return }
        let isSame =
            method == .card && unpaid?.amount == request.amount && unpaid?.anonymous == isAnonymous
            && unpaid?.message == request.message
        guard let gift = isSame ? unpaid : await action.send(request) else { return }
        unpaid = gift
        if let secret = gift.card?.clientSecret, let key = gift.card?.publishableKey {
            let payment = ApplePayment(
                amount: gift.amount, label: app.installation?.name ?? "", clientSecret: secret, publishableKey: key)
            guard let isPaid = await action.run({ try await app.platform.pay(payment) }), isPaid else { return }
        }
        unpaid = nil
        amount = ""
        app.leave(for: .giving(.gift(gift.id)))
        await app.refresh()
    }
}

/// The thank-you, or how to pay.
@MainActor @Observable public final class GiftModel {
    public let gift: Resource<Gift>
    public let action: Action

    private let app: AppModel
    private let id: ID<Gift>

    public init(_ app: AppModel, id: ID<Gift>) {
        self.app = app
        self.id = id
        action = Action(app)
        gift = Resource(app) { try await app.send(GetGift(id: id)) }
    }

    public var isPending: Bool { gift.value?.state == .pending }
    /// For a banking app or a Bitcoin wallet to scan.
    public var qrText: String? { isPending ? gift.value?.bank?.qrText ?? gift.value?.bitcoin?.uri : nil }
    public var mayCancel: Bool { isPending && gift.value?.method == .bank }
    public var isPlay: Bool { isPending && (gift.value?.card?.isPlay ?? gift.value?.bitcoin?.isPlay) == true }

    /// What to type where the code cannot be scanned.
    public var instructions: [(label: String, value: String)] {
        guard isPending, let gift = gift.value else { return [] }
        let t = app.t
        if let bitcoin = gift.bitcoin {
            return [(t("Address"), bitcoin.address), ("BTC", BitcoinPayment.coins(satoshis: bitcoin.satoshis))]
        }
        return gift.bank?.instructions(t) ?? []
    }

    /// Loads it, and again while a payment by card or in bitcoin is on its way, until the task is cancelled.
    public func follow() async {
        repeat { await gift.load() } while await isExpectedSoon()
    }

    public func cancel() async { gift.value = await action.send(CancelPledge(id: id)) ?? gift.value }

    public func payWithPlayMoney() async { gift.value = await action.send(FinishPlayCheckout(id: id)) ?? gift.value }

    private func isExpectedSoon() async -> Bool {
        guard isPending, gift.value?.method != .bank else { return false }
        return (try? await Task.sleep(for: .seconds(3))) != nil
    }
}

@MainActor @Observable public final class MyGiftsModel {
    public let gifts: PagedList<Gift>

    public init(_ app: AppModel) {
        gifts = PagedList(app) { ListMyGifts() }
    }
}

extension BankTransfer {
    func instructions(_ t: Words) -> [(label: String, value: String)] {
        let lines = [
            (t("Account holder"), holder), (t("IBAN"), iban), (t("BIC"), bic), (t("Account number"), accountNumber),
            (t("Amount"), amount.map(t.money)),
            (t("Reference"), reference), (t("Variable symbol"), variableSymbol),
        ]
        return lines.compactMap { label, value in value.map { (label, $0) } }
    }
}
