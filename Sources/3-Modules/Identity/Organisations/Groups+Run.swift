import CollettaAPI
import Kernel
import Storage

extension CreateGroup: Command {
    private static let maximumGroups = 200

    package var clearance: Clearance { .owners(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> OrganisationGroup {
        try context.organisations.requireOwner(of: id)
        guard try context.db.groups(where: "organisation_id = \(id)").count < Self.maximumGroups else {
            throw Problem(.wrongState, "An organisation can have at most \(Self.maximumGroups) groups.")
        }
        return try context.organisations.save(
            GroupRecord(id: context.newID(), organisation: id, name: name), admin: admin)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.organisations.requireOwner(of: id)
        return try admin.map {
            try context.organisations.adminRequest(naming: $0, of: Fact(Message("Group"), "“\(name)”"), in: id)
        }
    }

    func jointStep(in context: WriteContext) throws -> JointStep? {
        try request(in: context).map { _ in JointStep(organisation: id) }
    }

    package func pinned(in context: WriteContext) throws -> Self {
        Self(id: id, name: name, admin: try admin.map(context.members.pin))
    }
}

extension UpdateGroup: Command {
    package var clearance: Clearance { .owners(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> OrganisationGroup {
        var group = try context.organisations.ownGroup(id)
        group.name = name
        return try context.organisations.save(group, admin: admin)
    }

    func jointStep(in context: WriteContext) throws -> JointStep? {
        try request(in: context).map { _ in JointStep(organisation: try context.organisations.ownGroup(id).organisation)
        }
    }
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let group = try context.organisations.ownGroup(id)
        guard let admin, try context.db.memberID(username: admin) != group.admin else { return nil }
        return try context.organisations.adminRequest(
            naming: admin, of: Fact(Message("Group"), title: group.name, of: id), in: group.organisation)
    }

    package func pinned(in context: WriteContext) throws -> Self {
        Self(id: id, name: name, admin: try admin.map(context.members.pin))
    }
}

extension DeleteGroup: Command {
    package var clearance: Clearance { .none(because: "Only a group without cards can go.") }

    package func run(in context: WriteContext) throws -> Done {
        try context.organisations.delete(context.organisations.ownGroup(id))
        return Done()
    }
}

extension Organisations where DB == Writing {
    func ownGroup(_ id: ID<OrganisationGroup>) throws -> GroupRecord {
        let group = try db.group(id).orNotFound()
        try requireOwner(of: group.organisation)
        return group
    }

    func delete(_ group: GroupRecord) throws {
        try publish(GroupDeleted(group: group.id, organisation: group.organisation))
        try db.execute("DELETE FROM organisation_groups WHERE id = \(group.id)")
    }

    fileprivate func save(_ unchecked: GroupRecord, admin: String?) throws -> OrganisationGroup {
        var group = unchecked
        group.name = try Input.cardText(group.name, "name", atMost: 70)
        group.admin = try admin.map { try member($0, of: group.organisation, "admin").id }
        try db.save(group)
        return try presented(group)
    }
}
