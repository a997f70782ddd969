import CollettaAPI
import Storage

extension InviteToOrganisation: Command {
    private static let maximumMembers = 2000

    func run(in context: WriteContext) throws -> Organisation {
        let (me, _) = try (context.member().id, context.ownOrganisation(id))
        guard let invited = try context.db.memberID(username: username), try context.mayBefriend(me, invited) else {
            throw Problem.invalid("username", "Name another member by their username.")
        }
        guard try context.db.standing(of: invited, in: id) == nil else { return try context.presentedOrganisation(id) }
        guard
            try context.db.number("SELECT COUNT(*) FROM memberships WHERE organisation_id = \(id)")
                < Self.maximumMembers
        else {
            throw Problem(.wrongState, "An organisation can have at most \(Self.maximumMembers) members.")
        }
        try context.require(.friendRequestsPerDay, for: me)
        try context.db.setStanding(of: invited, in: id, to: .invited)
        try context.notify(invited, of: .organisationInvitation, by: me, subject: id.description)
        return try context.presentedOrganisation(id)
    }
}

extension JoinOrganisation: Command {
    func run(in context: WriteContext) throws -> Organisation {
        let me = try context.member().id
        if try context.db.standing(of: me, in: id) == .invited {
            try context.db.setStanding(of: me, in: id, to: .member)
        }
        return try context.presentedOrganisation(id)
    }
}

extension SetOrganisationOwner: Command {
    func run(in context: WriteContext) throws -> Organisation {
        let (record, member) = try (context.ownOrganisation(id), context.member(username, of: id, "username").id)
        if !isOwner { try context.giveUpOwnership(of: record, by: member) }
        try context.db.setStanding(of: member, in: id, to: isOwner ? .owner : .member)
        return try context.presentedOrganisation(id)
    }
}

extension RemoveFromOrganisation: Command {
    func run(in context: WriteContext) throws -> Done {
        try context.remove(removed(in: context).member, from: id)
        return Done()
    }

    func removed(in context: WriteContext) throws -> (member: ID<Member>, standing: Standing) {
        let member = try context.db.memberID(username: username)
        if member != context.actor.id { _ = try context.ownOrganisation(id) }
        return try (member.orNotFound(), context.db.standing(of: member, in: id).orNotFound())
    }
}

extension CreateGroup: Command {
    private static let maximumGroups = 200

    func run(in context: WriteContext) throws -> OrganisationGroup {
        _ = try context.ownOrganisation(id)
        guard try context.db.groups(where: "organisation_id = \(id)").count < Self.maximumGroups else {
            throw Problem(.wrongState, "An organisation can have at most \(Self.maximumGroups) groups.")
        }
        return try context.save(GroupRecord(id: context.newID(), organisation: id, name: name), admin: admin)
    }
}

extension UpdateGroup: Command {
    func run(in context: WriteContext) throws -> OrganisationGroup {
        var group = try context.ownGroup(id)
        group.name = name
        return try context.save(group, admin: admin)
    }
}

extension DeleteGroup: Command {
    func run(in context: WriteContext) throws -> Done {
        let group = try context.ownGroup(id)
        guard
            try context.db.cards(
                where: "organisation_id = \(group.organisation) AND group_id = \(id) AND state <> 'removed' LIMIT 1"
            ).isEmpty
        else {
            throw Problem(.wrongState, "Move this group's cards elsewhere first.")
        }
        try context.db.deleteGroup(id)
        return Done()
    }
}

extension WriteContext {
    func ownGroup(_ id: ID<OrganisationGroup>) throws -> GroupRecord {
        let group = try db.group(id).orNotFound()
        _ = try ownOrganisation(group.organisation)
        return group
    }

    func remove(_ member: ID<Member>, from id: ID<Organisation>) throws {
        try giveUpOwnership(of: db.organisation(id).orNotFound(), by: member)
        try db.execute("DELETE FROM memberships WHERE organisation_id = \(id) AND member_id = \(member)")
        try db.execute(
            "UPDATE organisation_groups SET admin_id = NULL WHERE organisation_id = \(id) AND admin_id = \(member)")
        try db.stopCards(of: member, in: id)
    }

    fileprivate func giveUpOwnership(of record: OrganisationRecord, by member: ID<Member>) throws {
        let owners = try db.owners(of: record.id)
        guard owners.contains(member) else { return }
        guard let heir = owners.first(where: { $0 != member }) else {
            throw Problem(.wrongState, "This is the only owner. Name another one first.")
        }
        guard owners.count - 2 >= record.jointOwners ?? 0 else {
            throw Problem(.wrongState, "Too few owners would be left to agree. Change that rule first.")
        }
        try cancelRequestedPayouts(of: record.id, by: member)
        try db.handOverPots(of: record.id, from: member, to: heir)
    }

    fileprivate func save(_ unchecked: GroupRecord, admin: String?) throws -> OrganisationGroup {
        var group = unchecked
        group.name = try Input.cardText(group.name, "name", atMost: 70)
        group.admin = try admin.map { try member($0, of: group.organisation, "admin").id }
        try db.save(group)
        return try presented(group)
    }
}

extension Writing {
    func deleteGroup(_ id: ID<OrganisationGroup>) throws {
        try deleteControlsAndAlerts(of: id.description)
        try execute("DELETE FROM organisation_groups WHERE id = \(id)")
    }
}
