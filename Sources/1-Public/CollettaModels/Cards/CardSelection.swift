import CollettaAPI

/// The cards that a screen is about.
public enum CardSelection: Sendable, Hashable {
    /// All that the member holds.
    case own
    case card(ID<Card>)
    case group(ID<OrganisationGroup>, ID<Organisation>)
    case organisation(ID<Organisation>)

    var cardID: ID<Card>? {
        guard case .card(let id) = self else { return nil }
        return id
    }

    var groupID: ID<OrganisationGroup>? {
        guard case .group(let id, _) = self else { return nil }
        return id
    }

    var organisationID: ID<Organisation>? {
        switch self {
        case .group(_, let id), .organisation(let id): id
        case .own, .card: nil
        }
    }
}

extension AppModel {
    /// The ways of paying that can be told apart on these cards.
    func knownKinds(of cards: CardSelection) async throws -> [CardControls.Kind] {
        if let id = cards.cardID {
            let card = try await send(GetCard(id: id))
            return CardControls.Kind.known(withStripe: card.issuer == .stripe)
        }
        if installation?.makesCards == true { return CardControls.Kind.known(withStripe: true) }
        let list = ListCards(organisation: cards.organisationID, group: cards.groupID, limit: 1, issuer: .stripe)
        let stripeCards = try await send(list).items
        return CardControls.Kind.known(withStripe: !stripeCards.isEmpty)
    }
}
