import CollettaAPI
import Foundation

extension SpendingPlace {
    /// From the address of the web app's page for the same thing.
    init?(_ link: URL) {
        let parts = link.path().split(separator: "/").map(String.init)
        let place: SpendingPlace? =
            switch parts.count {
            case 1: Self.page(parts[0], of: link)
            case 2 where parts[1] == "new": Self.form(in: parts[0], of: link)
            case 2: Self.item(parts[1], in: parts[0])
            case 3: Self.part(parts[2], of: parts[1], in: parts[0])
            default: nil
            }
        guard let place else { return nil }
        self = place
    }

    private static func page(_ name: String, of link: URL) -> SpendingPlace? {
        let cards = CardSelection(link)
        return switch name {
        case "cards": .cards(cards)
        case "cardholder": .cardholder
        case "card-controls" where cards != .own: .controls(cards)
        case "card-alerts" where cards != .own: .alerts(cards)
        case "card-payments": .cardPayments(cards)
        case "missing-receipts": .missingReceipts(cards)
        case "claims": ofOrganisation(.claims, in: link) ?? .claims
        case "payouts": ofOrganisation(.payouts, in: link) ?? .payouts
        case "bank-account": ofOrganisation(.bankAccount, in: link) ?? .bankAccount
        case "wallet": ofOrganisation(.wallet, in: link)
        case "organisations": .organisations
        case "join": link.parameter("invitation").map { SpendingPlace.joinOrganisation(token: $0) }
        case "stay-owner": link.parameter("token").map { SpendingPlace.stayOwner(token: $0) }
        default: nil
        }
    }

    private static func form(in list: String, of link: URL) -> SpendingPlace? {
        let pot = link.parameter("pot").map { ID<Pot>($0) }
        return switch list {
        case "cards": .newCard(CardSelection(link))
        case "claims" where pot != nil: .newClaim(pot)
        case "claims": ofOrganisation(.newClaim, in: link) ?? .newClaim(nil)
        case "payouts" where pot != nil: .newPayout(pot)
        case "payouts": ofOrganisation(.newPayout, in: link) ?? .newPayout(nil)
        case "transfers": .transfer
        default: nil
        }
    }

    private static func item(_ id: String, in list: String) -> SpendingPlace? {
        switch list {
        case "cards": .card(ID(id))
        case "card-payments": .cardPayment(ID(id))
        case "claims": .claim(ID(id))
        case "payouts": .payout(ID(id))
        case "organisations": .organisation(ID(id), .overview)
        case "proposals": .proposal(ID(id))
        default: nil
        }
    }

    private static func part(_ name: String, of id: String, in list: String) -> SpendingPlace? {
        switch (list, name) {
        case ("claims", "edit"): .editClaim(ID(id))
        case ("organisations", "members"): .organisation(ID(id), .members)
        case ("organisations", "invite"): .organisation(ID(id), .invite)
        case ("organisations", "settings"): .organisation(ID(id), .settings)
        default: nil
        }
    }

    /// Nil unless the link names an organisation.
    private static func ofOrganisation(_ part: OrganisationPart, in link: URL) -> SpendingPlace? {
        link.parameter("organisation").map { SpendingPlace.organisation(ID($0), part) }
    }
}

extension CardSelection {
    fileprivate init(_ link: URL) {
        switch (link.parameter("card"), link.parameter("group"), link.parameter("organisation")) {
        case (let card?, _, _): self = .card(ID(card))
        case (nil, let group?, let organisation?): self = .group(ID(group), ID(organisation))
        case (nil, nil, let organisation?): self = .organisation(ID(organisation))
        case (nil, _, nil): self = .own
        }
    }
}
