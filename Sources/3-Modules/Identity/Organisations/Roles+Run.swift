import CollettaAPI
import Kernel
import Storage

extension InviteToOrganisation: Command {
    private static let maximumMembers = 2000

    package var clearance: Clearance {
        .none(because: "A plain member neither moves nor sees the organisation's money.")
    }

    package func run(in context: WriteContext) throws -> Organisation {
        try context.requireOwner(of: id)
        let me = try context.member().id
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
        try context.publish(InvitedToOrganisation(organisation: id, member: invited, inviter: me))
        return try context.presentedOrganisation(id)
    }
}

extension JoinOrganisation: Command {
    package var clearance: Clearance {
        .none(because: "A plain member neither moves nor sees the organisation's money.")
    }

    package func run(in context: WriteContext) throws -> Organisation {
        let me = try context.member().id
        if try context.db.standing(of: me, in: id) == .invited {
            try context.db.setStanding(of: me, in: id, to: .member)
        }
        return try context.presentedOrganisation(id)
    }
}

extension SetOrganisationOwner: Command {
    package var clearance: Clearance { .owners(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> Organisation {
        let (record, member) = try (context.ownOrganisation(id), context.member(username, of: id, "username").id)
        if !isOwner { try context.giveUpOwnership(of: record, by: member) }
        try context.db.setStanding(of: member, in: id, to: isOwner ? .owner : .member)
        return try context.presentedOrganisation(id)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.request(
            isOwner ? Message("Make someone an owner") : Message("Make an owner a plain member"), in: id,
            [Fact(Message("Member"), person: context.member(username, of: id, "username"))])
    }

    func jointStep(in context: WriteContext) throws -> JointStep? {
        try JointStep(
            organisation: context.ownOrganisation(id).id, loser: isOwner ? nil : context.db.memberID(username: username)
        )
    }

    package func pinned(in context: WriteContext) throws -> Self {
        Self(id: id, username: try context.pin(username), isOwner: isOwner)
    }
}

extension RemoveFromOrganisation: Command {
    package var clearance: Clearance { .owners(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> Done {
        try context.remove(removed(in: context).member, from: id)
        return Done()
    }

    func removed(in context: WriteContext) throws -> (member: ID<Member>, standing: Standing) {
        let member = try context.db.memberID(username: username)
        if member != context.actor.id { try context.requireOwner(of: id) }
        return try (member.orNotFound(), context.db.standing(of: member, in: id).orNotFound())
    }

    /// Shutting a plain member out must be quick, and directs nothing to anyone.
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let (member, standing) = try removed(in: context)
        guard standing == .owner else { return nil }
        return try context.request(
            Message("Remove an owner"), in: id, [Fact(Message("Member"), person: context.db.person(member))])
    }

    func jointStep(in context: WriteContext) throws -> JointStep? {
        let (member, standing) = try removed(in: context)
        return standing == .owner ? JointStep(organisation: id, loser: member) : nil
    }

    package func pinned(in context: WriteContext) throws -> Self { Self(id: id, username: try context.pin(username)) }
}

extension CreateGroup: Command {
    private static let maximumGroups = 200

    package var clearance: Clearance { .owners(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> OrganisationGroup {
        try context.requireOwner(of: id)
        guard try context.db.groups(where: "organisation_id = \(id)").count < Self.maximumGroups else {
            throw Problem(.wrongState, "An organisation can have at most \(Self.maximumGroups) groups.")
        }
        return try context.save(GroupRecord(id: context.newID(), organisation: id, name: name), admin: admin)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.requireOwner(of: id)
        return try admin.map { try context.adminRequest(naming: $0, of: Fact(Message("Group"), "“\(name)”"), in: id) }
    }

    func jointStep(in context: WriteContext) throws -> JointStep? {
        try request(in: context).map { _ in JointStep(organisation: id) }
    }

    package func pinned(in context: WriteContext) throws -> Self {
        Self(id: id, name: name, admin: try admin.map(context.pin))
    }
}

extension UpdateGroup: Command {
    package var clearance: Clearance { .owners(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> OrganisationGroup {
        var group = try context.ownGroup(id)
        group.name = name
        return try context.save(group, admin: admin)
    }

    func jointStep(in context: WriteContext) throws -> JointStep? {
        try request(in: context).map { _ in JointStep(organisation: try context.ownGroup(id).organisation) }
    }
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let group = try context.ownGroup(id)
        guard let admin, try context.db.memberID(username: admin) != group.admin else { return nil }
        return try context.adminRequest(
            naming: admin, of: Fact(Message("Group"), title: group.name, of: id), in: group.organisation)
    }

    package func pinned(in context: WriteContext) throws -> Self {
        Self(id: id, name: name, admin: try admin.map(context.pin))
    }
}

extension DeleteGroup: Command {
    package var clearance: Clearance { .none(because: "Only a group without cards can go.") }

    package func run(in context: WriteContext) throws -> Done {
        try context.delete(context.ownGroup(id))
        return Done()
    }
}

extension WriteContext {
    func ownGroup(_ id: ID<OrganisationGroup>) throws -> GroupRecord {
        let group = try db.group(id).orNotFound()
        try requireOwner(of: group.organisation)
        return group
    }

    func delete(_ group: GroupRecord) throws {
        try publish(GroupDeleted(group: group.id, organisation: group.organisation))
        try db.execute("DELETE FROM organisation_groups WHERE id = \(group.id)")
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

    fileprivate func save(_ unchecked: GroupRecord, admin: String?) throws -> OrganisationGroup {
        var group = unchecked
        group.name = try Input.cardText(group.name, "name", atMost: 70)
        group.admin = try admin.map { try member($0, of: group.organisation, "admin").id }
        try db.save(group)
        return try presented(group)
    }
}
