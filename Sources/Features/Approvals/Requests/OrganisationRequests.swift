import CollettaAPI
import Storage

extension FundOrganisation: Approvable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try ApprovalRequest(
            need: .step(.transfer), action: Message("Transfer to an organisation"), minor: context.minor(of: amount),
            payee: .init(
                key: .organisation(id), name: "“\(context.organisation(id).name)”",
                timesPaid: context.owns(id) ? .max : 0))
    }
}

extension SetOrganisationOwner: JointlyApprovable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.request(
            isOwner ? Message("Make someone an owner") : Message("Make an owner a plain member"), in: id,
            [(Message("Member"), context.member(username, of: id, "username").signedName)])
    }

    func stake(in context: WriteContext) throws -> Stake? {
        try Stake(
            organisation: context.ownOrganisation(id).id, loser: isOwner ? nil : context.db.memberID(username: username)
        )
    }

    func pinned(in context: WriteContext) throws -> Self {
        Self(id: id, username: try context.pin(username), isOwner: isOwner)
    }
}

extension RemoveFromOrganisation: JointlyApprovable {
    /// Shutting a plain member out must be quick, and directs nothing to anyone.
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let (member, standing) = try removed(in: context)
        guard standing == .owner else { return nil }
        return try context.request(
            Message("Remove an owner"), in: id, [(Message("Member"), context.db.person(member)?.signedName)])
    }

    func stake(in context: WriteContext) throws -> Stake? {
        let (member, standing) = try removed(in: context)
        return standing == .owner ? Stake(organisation: id, loser: member) : nil
    }

    func pinned(in context: WriteContext) throws -> Self { Self(id: id, username: try context.pin(username)) }
}

extension SetJointRule: JointlyApprovable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.request(
            Message("Change when other owners must agree"), in: id,
            [
                (Message("Above, in 24 hours"), rule.above.description),
                (Message("Other owners"), String(rule.otherOwners)),
            ])
    }

    func stake(in context: WriteContext) throws -> Stake? { Stake(organisation: try context.ownOrganisation(id).id) }
}

extension RemoveJointRule: JointlyApprovable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.request(Message("Let each owner act alone"), in: id, [])
    }

    func stake(in context: WriteContext) throws -> Stake? { Stake(organisation: try context.ownOrganisation(id).id) }
}

extension DeleteOrganisation: JointlyApprovable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.request(Message("Delete an organisation"), in: id, [])
    }

    func stake(in context: WriteContext) throws -> Stake? { Stake(organisation: try context.ownOrganisation(id).id) }
}

extension UpdateGroup: JointlyApprovable {
    func stake(in context: WriteContext) throws -> Stake? {
        try request(in: context).map { _ in Stake(organisation: try context.ownGroup(id).organisation) }
    }
    /// A new admin can lift what the last one set.
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let group = try context.ownGroup(id)
        guard let admin = try admin.map({ try context.member($0, of: group.organisation, "admin") }),
            admin.id != group.admin
        else { return nil }
        return try context.request(
            Message("Name a group's admin"), in: group.organisation,
            [(Message("Group"), "“\(group.name)”"), (Message("Member"), admin.signedName)])
    }

    func pinned(in context: WriteContext) throws -> Self { Self(id: id, name: name, admin: try admin.map(context.pin)) }
}

extension WriteContext {
    func fact(about organisation: ID<Organisation>?) throws -> ApprovalRequest.Fact {
        (Message("Organisation"), try organisation.flatMap(db.organisation).map { "“\($0.name)”" })
    }

    fileprivate func request(_ action: Message, in id: ID<Organisation>, _ facts: [ApprovalRequest.Fact]) throws
        -> ApprovalRequest
    {
        ApprovalRequest(
            need: .step(.organisation), action: action, facts: try facts + [fact(about: ownOrganisation(id).id)])
    }
}
