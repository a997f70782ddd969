import CollettaAPI
import Foundation
import Languages
import Observation

@MainActor @Observable public final class GiveModel {
    public struct Preset: Sendable, Hashable {
        public let label: String
        /// As it would be typed.
        public let amount: String
    }

    public var amount = ""
    public var method = GiveToPot.Method.bank
    public var isMonthly = false
    public var coversFee = false
    public var message = ""
    public var isAnonymous = false
    public var guestName = ""
    public var guestEmail = ""
    public var wantsUpdates = true
    /// What covering the card fee adds to the typed amount.
    public private(set) var fee: Money?
    public let pot: Resource<Pot>
    public let action: Action

    private let app: AppModel
    private let id: ID<Pot>
    /// One that Apple Pay has yet to confirm. Another try pays this very one, which Stripe charges only once.
    private var unpaid: (request: GiveToPot, gift: Gift)?
    private var isApplePayBroken = false

    public init(_ app: AppModel, pot id: ID<Pot>) {
        self.app = app
        self.id = id
        action = Action(app)
        pot = Resource(app) { try await app.send(GetPot(id: id)) }
        method = methods.first ?? .bank
    }

    public var methods: [GiveToPot.Method] {
        let hasBalance = (app.me?.balance.minor ?? 0) > 0
        return (app.installation?.giftMethods ?? []).filter { $0 != .wallet || hasBalance }
    }

    public var presets: [Preset] {
        guard let pot = pot.value else { return [] }
        let t = app.t
        return pot.suggestedAmounts.map { sum in
            let label = sum == pot.unpledgedRest ? t("All \(sum)") : t.language.spell(sum)
            return Preset(label: label, amount: t.language.typed(sum))
        }
    }

    public var isGuest: Bool { app.me == nil }
    public var asksForEmail: Bool { isGuest && app.installation?.sendsMail == true }
    public var mayRepeat: Bool { pot.value?.allOrNothing == false && (method == .bank || method == .card) }
    public var mayCoverFee: Bool { method == .card && app.installation?.cardFee != nil }
    /// Only in a build with a merchant id. Any other gift by card is paid in the browser.
    public var usesApplePay: Bool { method == .card && app.platform.hasApplePay && !repeats && !isApplePayBroken }

    /// So that a wish is not paid for twice.
    public var caution: String? {
        guard let pot = pot.value, pot.kind == .wish else { return nil }
        let t = app.t
        guard let reservation = pot.reservation else { return t.pledged(to: pot) }
        return t("\(reservation.name ?? t("Someone")) is bringing this.")
    }

    public var buttonLabel: String {
        let t = app.t
        return switch (method, total) {
        case (.wallet, let total?): t("Give \(total) now")
        case (.wallet, nil): t("Give now from my wallet")
        case (.bank, let total?): repeats ? t("Give \(total) a month by transfer") : t("Give \(total) by transfer")
        case (.bank, nil): t("Give by transfer")
        case (.card, let total?): repeats ? t("Give \(total) a month by card") : t("Give \(total) by card")
        case (.card, nil): t("Give by card")
        case (.bitcoin, let total?): t("Give \(total) in bitcoin")
        case (.bitcoin, nil): t("Give in bitcoin")
        }
    }

    public func load() async {
        await app.joinShareLink()
        await pot.load()
    }

    /// For each change of the amount.
    public func workOutFee() async {
        fee = nil
        guard app.installation?.cardFee != nil, let sum = typedAmount, await pauseForTyping() else { return }
        let worked = try? await app.send(GetCardFee(minor: sum.minor))
        if sum == typedAmount { fee = worked }
    }

    public func give() async {
        guard let request = await action.run({ try makeRequest() }), let gift = await start(request) else { return }
        if request.inApp == true, gift.card?.isPlay != true {
            unpaid = (request, gift)
            guard await payInApp(gift) else { return }
        }
        unpaid = nil
        amount = ""
        app.leave(for: .giving(.gift(gift.id, key: gift.key)))
        if let checkout = gift.card?.checkoutLink { app.externalLink = URL(string: checkout) }
        await app.refresh()
    }

    private var repeats: Bool { isMonthly && mayRepeat }
    private var addsFee: Bool { coversFee && mayCoverFee }
    private var typedAmount: Money? { (try? app.amount(amount)).flatMap { $0.minor > 0 ? $0 : nil } }

    /// Nil until all of it is known.
    private var total: Money? {
        guard let sum = typedAmount else { return nil }
        guard addsFee else { return sum }
        return fee.map { Money(minor: sum.minor + $0.minor, currency: sum.currency) }
    }

    private func makeRequest() throws -> GiveToPot {
        var request = GiveToPot(
            id: id, amount: try app.amount(amount), method: method, anonymous: isAnonymous,
            message: message.oneLine.nonEmpty, monthly: repeats, coversFee: addsFee, inApp: usesApplePay)
        if isGuest { request.name = guestName.oneLine.nonEmpty }
        if asksForEmail {
            request.email = guestEmail.oneLine.nonEmpty
            request.language = app.t.language.code
            request.updates = wantsUpdates
        }
        return request
    }

    private func start(_ request: GiveToPot) async -> Gift? {
        if let unpaid, unpaid.request.asksTheSame(as: request) { return unpaid.gift }
        guard let gift = await action.send(request) else { return nil }
        if let key = gift.key { app.guestGifts.keep(key, to: gift.id) }
        return gift
    }

    /// If the sheet cannot be shown, the gift is withdrawn and the next try goes to the browser.
    private func payInApp(_ gift: Gift) async -> Bool {
        let isPaid: Bool? = await action.run {
            do {
                return try await app.platform.pay(payment(of: gift))
            } catch let problem as Problem where problem == PaymentSheet.unavailable {
                isApplePayBroken = true
                _ = try? await app.send(CancelPledge(id: gift.id, key: gift.key))
                throw problem
            }
        }
        return isPaid == true
    }

    private func payment(of gift: Gift) throws -> ApplePayment {
        guard let card = gift.card, let secret = card.clientSecret, let key = card.publishableKey else {
            throw PaymentSheet.unavailable
        }
        let charged = Money(minor: gift.amount.minor + (card.fee?.minor ?? 0), currency: gift.amount.currency)
        return ApplePayment(
            amount: charged, label: app.installation?.name ?? "", clientSecret: secret, publishableKey: key)
    }
}

extension GiveToPot {
    fileprivate func asksTheSame(as other: GiveToPot) -> Bool {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        return (try? encoder.encode(self)) == (try? encoder.encode(other))
    }
}
