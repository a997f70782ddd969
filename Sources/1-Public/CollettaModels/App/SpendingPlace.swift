import CollettaAPI

/// A screen about the wallet, payouts, cards, claims or organisations.
public enum SpendingPlace: Sendable, Hashable {
    case transfer, topUp, bankAccount, payouts
    case newPayout(ID<Pot>?)
    case payout(ID<Payout>)

    case cards(CardSelection)
    case newCard(CardSelection)
    case card(ID<Card>)
    case assignCard(ID<Card>)
    case cardholder
    case controls(CardSelection)
    case controlRule(ControlRule, CardSelection, Card.Role)
    case alerts(CardSelection)
    case cardPayments(CardSelection)
    case cardPayment(ID<CardAuthorization>)
    case missingReceipts(CardSelection)
    case tillReceipt(ID<Receipt>)
    case terminal(ID<Card>)

    case claims
    /// From this campaign, or from whatever the member may claim from.
    case newClaim(ID<Pot>?)
    case claim(ID<Claim>)
    case editClaim(ID<Claim>)

    case organisations, newOrganisation
    case organisation(ID<Organisation>, OrganisationPart)
    case proposal(ID<Approval>)
    case joinOrganisation(token: String)
    case stayOwner(token: String)

    public var isOpenToGuests: Bool {
        switch self {
        case .joinOrganisation, .stayOwner: true
        default: false
        }
    }
}

/// One of an organisation's own screens.
public enum OrganisationPart: Sendable, Hashable {
    case overview, settings
    case members, invite
    case member(username: String)
    case group(ID<OrganisationGroup>)
    /// Nil for a new one.
    case editGroup(ID<OrganisationGroup>?)
    case wallet, topUp, deposit, bankAccount, payouts, newPayout
    case claims, newClaim, mileageRate
}
