import CollettaAPI
import Foundation
import Observation

@MainActor @Observable public final class CardModel {
    public let card: Resource<Card>
    public let payments: PagedList<CardAuthorization>
    /// A sandbox card's number, expiry and code, once they were asked for.
    public private(set) var playDetails: [(label: String, value: String)] = []
    public let action: Action

    private let app: AppModel
    private let id: ID<Card>

    public init(_ app: AppModel, id: ID<Card>) {
        self.app = app
        self.id = id
        payments = PagedList(app) { ListCardAuthorizations(card: id, limit: 10) }
        action = Action(app)
        card = Resource(app) { try await app.send(GetCard(id: id)) }
    }

    /// By the member themselves. Another role may have frozen it too.
    public var isFrozen: Bool { card.value?.ownControls.isFrozen == true }
    public var isActive: Bool { card.value?.state == .active }
    public var mayRemove: Bool { card.value?.mayManage == true }
    public var maySwitch: Bool { mayRemove && card.value?.state != .requested }
    public var mayAssign: Bool { mayRemove && card.value?.organisation != nil }
    public var needsDetails: Bool { card.value?.awaitsOwnDetails == true }
    public var mayEditDetails: Bool { card.value?.isMadeHere == true && card.value?.roles.contains(.holder) == true }
    public var meters: [UsageBar] { app.t.bars(of: card.value?.meters ?? []) }

    public var facts: [(label: String, value: String)] {
        guard let card = card.value else { return [] }
        let t = app.t
        let uses: [Card.Virtual.Use?: String] = [.once: t("One payment"), .oneMerchant: t("One merchant")]
        return knownFacts([
            (t("Paid from"), source(of: card)),
            (t("Holder"), card.holder?.name),
            (t("Organisation"), card.organisation?.name),
            (t("Group"), card.group?.name),
            (t("Valid until"), card.virtual.map { t.moment($0.expiresAt) }),
            (t("Use"), uses[card.virtual?.use]),
            (t("Time zone"), card.timeZone),
        ])
    }

    /// What keeps it from working.
    public var remarks: [Remark] {
        guard let card = card.value else { return [] }
        let t = app.t
        let refusal = card.issuerNote.map { Remark(t("Stripe says: \($0)"), .danger) }
        return [refusal, awaited(by: card)].compactMap { $0 }
    }

    public func load() async {
        await card.load()
        await payments.load()
    }

    public func toggleFreeze() async {
        guard card.value != nil else { return }
        let changed = await action.send(SetCardControls(id: id, changing: CardControls(isFrozen: !isFrozen)))
        card.value = changed ?? card.value
    }

    public func setActive(_ isActive: Bool) async {
        let changed = await action.send(SetCardState(id: id, isActive: isActive))
        card.value = changed ?? card.value
    }

    public func remove() async {
        if await action.send(RemoveCard(id: id)) != nil { app.leave() }
    }

    /// A real number is shown by Stripe's own frames, which need the browser.
    public func showNumber() async {
        guard card.value?.issuer == .sandbox else {
            app.externalLink = app.link(to: "/cards/\(id)/number")
            return
        }
        guard let access = await action.send(ShowCardNumber(id: id)) else { return }
        let t = app.t
        playDetails = knownFacts([
            (t("Number"), access.playNumber),
            (t("Valid until"), access.playExpiry),
            (t("Security code"), access.playCode),
        ])
    }

    private func source(of card: Card) -> String? {
        switch card.funding.kind {
        case .linked: app.t("Its own bank")
        case .wallet: app.t("Wallet")
        case .pot: card.pot.map { app.t.campaignTitle($0) }
        }
    }

    private func awaited(by card: Card) -> Remark? {
        let t = app.t
        return switch card.awaits {
        case .operator where card.isMadeHere == true: Remark(t("Stripe makes it once an operator has agreed."))
        case .operator where card.last4 == nil: Remark(t("It works once an operator has set it up."))
        case .operator: Remark(t("It works once an operator has checked it with its issuer."))
        case .cardholder where card.awaitsOwnDetails: Remark(t("Stripe needs your details for your card."), .warning)
        case .cardholder: Remark(t("It waits for its holder's details."))
        case .issuer: Remark(t("Stripe is making it."))
        case nil: nil
        }
    }
}

extension Card {
    var awaitsOwnDetails: Bool { awaits == .cardholder && roles.contains(.holder) }
}
