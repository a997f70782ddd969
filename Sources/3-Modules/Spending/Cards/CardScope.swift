import CollettaAPI
import Identity
import Kernel
import Storage

/// A card, a group or an organisation, with the caller's roles there. This is the one rule for who may see cards.
struct CardScope {
    var organisation: ID<Organisation>?
    var group: GroupRecord?
    var card: CardRecord?
    /// The highest first. A plain member has none over a group or an organisation, and sees their own cards in it.
    var roles: [Card.Role]

    var kind: CardLayer.Scope { card != nil ? .card : group != nil ? .group : .organisation }

    /// Its cards, as a condition on their table.
    var cards: SQL {
        if let card { return "id = \(card.id)" }
        return "organisation_id = \(organisation) \(group.sql { "AND group_id = \($0.id)" }) AND state <> 'removed'"
    }

    /// What layers and alerts are stored by.
    var id: String { card?.id.description ?? group?.id.description ?? organisation?.description ?? "" }
}

extension Reading {
    func roles(of member: ID<Member>, in organisation: ID<Organisation>?, group: GroupRecord?, holder: ID<Member>?)
        throws -> [Card.Role]
    {
        guard let organisation else { return holder == member ? [.holder] : [] }
        guard let standing = try standing(of: member, in: organisation), standing != .invited else { return [] }
        return [
            standing == .owner ? .owner : nil, group?.admin == member ? .groupAdmin : nil,
            holder == member ? .holder : nil,
        ].compactMap { $0 }
    }

    package func roles(of member: ID<Member>, over card: CardRecord) throws -> [Card.Role] {
        try roles(of: member, in: card.organisation, group: card.group.flatMap(group), holder: card.holder)
    }
}

extension Cards {
    func scope(of card: CardRecord) throws -> CardScope {
        let roles = try db.roles(of: member().id, over: card)
        guard !roles.isEmpty else { throw Problem.notFound }
        return CardScope(
            organisation: card.organisation, group: try card.group.flatMap(db.group), card: card, roles: roles)
    }

    /// The narrowest of the three that is given. Nil if none is.
    func scope(card: ID<Card>? = nil, group: ID<OrganisationGroup>?, organisation: ID<Organisation>?) throws
        -> CardScope?
    {
        if let card { return try scope(of: db.card(card)) }
        let group = try group.map { try db.group($0).orNotFound() }
        guard let id = organisation ?? group?.organisation else { return nil }
        guard try self.organisations.joined(id).id == group?.organisation ?? id else { throw Problem.notFound }
        return CardScope(
            organisation: id, group: group, roles: try db.roles(of: member().id, in: id, group: group, holder: nil))
    }

    /// A condition on `cards` or on `authorizations`. A payment keeps the holder and group that its card had.
    func visibleRows(in scope: CardScope?) throws -> SQL {
        let me = try member().id
        guard let scope else {
            return """
                holder_id = \(me) AND (organisation_id IS NULL OR organisation_id IN (
                    SELECT own.organisation_id FROM memberships AS own WHERE own.member_id = \(me) AND standing <> 'invited'))
                """
        }
        let isTheirs: SQL =
            scope.roles.first == .owner
            ? "1 = 1"
            : "(holder_id = \(me) OR group_id IN (SELECT id FROM organisation_groups WHERE organisation_id = \(scope.organisation) AND admin_id = \(me)))"
        guard scope.card == nil else { return isTheirs }
        return
            "organisation_id = \(scope.organisation) \(scope.group.sql { "AND group_id = \($0.id)" }) AND \(isTheirs)"
    }

    /// A card that the caller may switch, assign or remove: their personal one, or one of an organisation that they own.
    func managed(_ id: ID<Card>) throws -> CardRecord {
        let card = try db.card(id)
        guard try scope(of: card).roles.first == .owner || card.organisation == nil else { throw Problem.notAnOwner }
        guard card.state != .removed else { throw Problem.cardRemoved }
        return card
    }
}

extension Problem {
    static let cardRemoved = Problem(.wrongState, "This card was removed.")
}
