import CollettaAPI
import Kernel
import Storage

extension InviteToOrganisation: Command {
    package var clearance: Clearance {
        .none(because: "A plain member neither moves nor sees the organisation's money.")
    }

    package func run(in context: WriteContext) throws -> Organisation {
        try context.organisations.requireOwner(of: id)
        let me = try context.member().id
        guard let invited = try context.db.memberID(username: username), try context.friends.mayBefriend(me, invited)
        else {
            throw Problem.invalid("username", "Name another member by their username.")
        }
        guard try context.db.standing(of: invited, in: id) == nil else {
            return try context.organisations.presented(id)
        }
        try context.organisations.requireRoom(in: id)
        try context.quotas.require(.friendRequestsPerDay, for: me)
        try context.db.setStanding(of: invited, in: id, to: .invited)
        try context.publish(InvitedToOrganisation(organisation: id, member: invited, inviter: me))
        return try context.organisations.presented(id)
    }
}

extension JoinOrganisation: Command {
    package var clearance: Clearance {
        .none(because: "A plain member neither moves nor sees the organisation's money.")
    }

    package func run(in context: WriteContext) throws -> Organisation {
        let me = try context.member().id
        if try context.db.standing(of: me, in: id).orNotFound() == .invited {
            try context.db.setStanding(of: me, in: id, to: .member)
        }
        return try context.organisations.presented(id)
    }
}

extension SetOrganisationOwner: Command {
    package var clearance: Clearance { .owners(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> Organisation {
        let record = try context.organisations.own(id)
        let member = try context.organisations.member(username, of: id, "username").id
        try context.organisations.requireOtherThanClub(id)
        if !isOwner { try context.organisations.giveUpOwnership(of: record, by: member) }
        try context.db.setStanding(of: member, in: id, to: isOwner ? .owner : .member)
        return try context.organisations.presented(id)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.organisations.request(
            isOwner ? Message("Make someone an owner") : Message("Make an owner a plain member"), in: id,
            [Fact(Message("Member"), person: context.organisations.member(username, of: id, "username"))])
    }

    func jointStep(in context: WriteContext) throws -> JointStep? {
        try JointStep(
            organisation: context.organisations.own(id).id,
            loser: isOwner ? nil : context.db.memberID(username: username)
        )
    }

    package func pinned(in context: WriteContext) throws -> Self {
        Self(id: id, username: try context.members.pin(username), isOwner: isOwner)
    }
}

extension RemoveFromOrganisation: Command {
    package var clearance: Clearance { .owners(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> Done {
        let (member, standing) = try removed(in: context)
        if standing == .owner { try context.organisations.requireOtherThanClub(id) }
        if member != context.actor.id { try context.organisationInvitations.endLink(thatBrought: member, into: id) }
        try context.organisations.remove(member, from: id)
        return Done()
    }

    func removed(in context: WriteContext) throws -> (member: ID<Member>, standing: Standing) {
        let member = try context.db.memberID(username: username)
        if member != context.actor.id { try context.organisations.requireOwner(of: id) }
        return try (member.orNotFound(), context.db.standing(of: member, in: id).orNotFound())
    }

    /// Shutting a plain member out must be quick, and directs nothing to anyone.
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let (member, standing) = try removed(in: context)
        guard standing == .owner else { return nil }
        return try context.organisations.request(
            Message("Remove an owner"), in: id, [Fact(Message("Member"), person: context.db.person(member))])
    }

    func jointStep(in context: WriteContext) throws -> JointStep? {
        let (member, standing) = try removed(in: context)
        return standing == .owner ? JointStep(organisation: id, loser: member) : nil
    }

    package func pinned(in context: WriteContext) throws -> Self {
        Self(id: id, username: try context.members.pin(username))
    }
}

extension Organisations where DB == Writing {
    private static var maximumMembers: Int { 2000 }

    func requireRoom(in id: ID<Organisation>) throws {
        let count = try db.number("SELECT COUNT(*) FROM memberships WHERE organisation_id = \(id)")
        guard count < Self.maximumMembers else {
            throw Problem(.wrongState, "An organisation can have at most \(Self.maximumMembers) members.")
        }
    }

    func remove(_ member: ID<Member>, from id: ID<Organisation>) throws {
        try giveUpOwnership(of: db.organisation(id).orNotFound(), by: member)
        try db.execute("DELETE FROM memberships WHERE organisation_id = \(id) AND member_id = \(member)")
        try db.execute(
            "UPDATE organisation_groups SET admin_id = NULL WHERE organisation_id = \(id) AND admin_id = \(member)")
        try publish(LeftOrganisation(organisation: id, member: member))
    }

    func giveUpOwnership(of record: OrganisationRecord, by member: ID<Member>) throws {
        let owners = try db.owners(of: record.id)
        guard owners.contains(member) else { return }
        guard let heir = owners.first(where: { $0 != member }) else {
            throw Problem(.wrongState, "This is the only owner. Name another one first.")
        }
        guard owners.count - 2 >= record.jointOwners ?? 0 else {
            throw Problem(.wrongState, "Too few owners would be left to agree. Change that rule first.")
        }
        try publish(OwnerSteppedDown(organisation: record.id, member: member, heir: heir))
    }

}
