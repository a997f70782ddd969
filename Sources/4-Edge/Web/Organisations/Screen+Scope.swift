import Addresses
import CollettaAPI
import Markup
import Networking

/// The part of an organisation that a page's address names.
extension Screen {
    var organisationID: ID<Organisation>? { visit.query["organisation"].map(ID.init) }
    var groupID: ID<OrganisationGroup>? { visit.query["group"].map(ID.init) }
    var cardID: ID<Card>? { visit.query["card"].map(ID.init) }

    /// An address that keeps the card, group or organisation of this page.
    func scoped(_ path: Link) -> Link {
        path.with([
            "organisation": organisationID?.description, "group": groupID?.description, "card": cardID?.description,
        ])
    }

    /// Its name, and the page that it has.
    func scopeLabel() async throws -> (name: String, path: Link)? {
        if let cardID { return (try await send(GetCard(id: cardID)).label, Link.card(cardID)) }
        guard let organisationID else { return nil }
        let organisation = try await send(GetOrganisation(id: organisationID))
        return (
            dotted(organisation.name, organisation.groups.first { $0.id == groupID }?.name),
            Link.organisation(organisationID)
        )
    }

    /// Where cards are turned off, those who have one can still reach and freeze it.
    func showsCards(of organisation: ID<Organisation>?) async throws -> Bool {
        if offers(.cards) { return true }
        return try await !send(ListCards(organisation: organisation, limit: 1)).items.isEmpty
    }

    func memberOptions(of organisation: Organisation) -> [(value: String, label: String)] {
        organisation.members.filter { !$0.isInvited }.map {
            ($0.member.username, "\($0.member.name) (@\($0.member.username))")
        }
    }
}
