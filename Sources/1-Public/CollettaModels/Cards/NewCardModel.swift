import CollettaAPI
import Foundation
import Observation

/// Asks for a new card, or registers one that exists.
@MainActor @Observable public final class NewCardModel {
    public enum Kind: Sendable {
        case everyday, purchase, existing
    }

    public enum Source: Sendable, Hashable {
        case ownBank, wallet
        case campaign(ID<Pot>)
    }

    private struct Choices {
        let organisation: Organisation?
        let campaigns: [Pot]
    }

    public var kind = Kind.everyday
    public var label = ""
    public var last4 = ""
    public var brand = ""
    public var token = ""
    public var cap = ""
    public var lastDay: Date
    public var use = Card.Virtual.Use.once
    /// A username. With the group, only for an organisation's card.
    public var holder: String
    public var group: ID<OrganisationGroup>?
    public let action: Action

    private let app: AppModel
    private let organisationID: ID<Organisation>?
    private let choices: Resource<Choices>
    private var chosenSource: Source?

    public init(_ app: AppModel, among cards: CardSelection = .own) {
        self.app = app
        organisationID = cards.organisationID
        action = Action(app)
        choices = Resource(app) { try await NewCardModel.readChoices(in: cards.organisationID, app) }
        lastDay = app.serverTime.adding(days: 30).date
        holder = app.me?.username ?? ""
        group = cards.groupID
    }

    public var phase: Phase { choices.phase }
    public var organisation: Organisation? { choices.value?.organisation }

    /// The first of those that this kind of card can have, unless another of them was chosen.
    public var source: Source {
        get { sources.map(\.source).first { $0 == chosenSource } ?? (kind == .existing ? .ownBank : .wallet) }
        set { chosenSource = newValue }
    }

    public var sources: [(source: Source, label: String)] {
        let t = app.t
        var all: [(source: Source, label: String)] = []
        if kind == .existing { all.append((.ownBank, t("Its own bank: controls and alerts only"))) }
        all.append((.wallet, t("Wallet")))
        for pot in choices.value?.campaigns ?? [] { all.append((.campaign(pot.id), t("Campaign: \(pot.title)"))) }
        return all
    }

    public var isLabelPublic: Bool { funding.kind == .pot }

    /// What happens before it works. In a sandbox, nothing does.
    public var outlook: String? {
        let t = app.t
        let isSandbox = app.installation?.isSandbox == true
        if kind != .existing, app.installation?.makesCards == true {
            let isOrderedAtOnce = isSandbox || app.me?.role == Role.operator
            return isOrderedAtOnce ? t("Stripe makes it for you.") : t("Stripe makes it once an operator has agreed.")
        }
        guard !isSandbox else { return nil }
        return kind == .existing
            ? t("It works once an operator has checked it with its issuer.")
            : t("It works once an operator has set it up.")
    }

    public func load() async { await choices.load() }

    /// A holder whose details Stripe lacks gives them first.
    public func create() async {
        guard let card = await action.submit(request) else { return }
        app.leave(for: .spending(.card(card.id)))
        if card.awaitsOwnDetails { app.show(.spending(.cardholder)) }
    }

    private var funding: Card.Funding {
        switch source {
        case .ownBank: Card.Funding(kind: .linked)
        case .wallet: Card.Funding(kind: .wallet)
        case .campaign(let id): Card.Funding(kind: .pot, pot: id)
        }
    }

    private func request() throws -> CreateCard {
        var card = CreateCard(label: label, funding: funding, organisation: organisationID)
        if organisationID != nil {
            card.holder = holder
            card.group = group
        }
        if kind == .purchase {
            let end = Timestamp(lastDay).day(in: .current).end(in: app.t.zone)
            card.virtual = Card.Virtual(cap: try app.amount(cap, field: "virtual.cap"), expiresAt: end, use: use)
        }
        if kind == .existing {
            // Even if empty. Without its digits it would count as a new card, which Stripe would make.
            card.last4 = last4.oneLine
            card.brand = brand.oneLine.nonEmpty
            card.token = token.oneLine.nonEmpty
        }
        return card
    }

    private static func readChoices(in id: ID<Organisation>?, _ app: AppModel) async throws -> Choices {
        var organisation: Organisation?
        if let id { organisation = try await app.send(GetOrganisation(id: id)) }
        let list = ListPots(kind: .campaign, owner: id == nil ? app.me?.username : nil, limit: 100, organisation: id)
        let campaigns = try await app.send(list).items
        return Choices(organisation: organisation, campaigns: campaigns.filter(\.maySpend))
    }
}
