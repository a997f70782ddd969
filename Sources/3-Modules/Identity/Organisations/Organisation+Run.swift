import CollettaAPI
import Kernel
import Ledger
import Storage

extension CreateOrganisation: Command {
    package var clearance: Clearance { .none(because: "What it makes is empty.") }

    package func run(in context: WriteContext) throws -> Organisation {
        let me = try context.members.vouchedCaller().id
        try context.quotas.require(.organisationsPerDay, for: me)
        let record = try OrganisationRecord(
            id: context.newID(), name: Input.cardText(name, "name", atMost: 70),
            timeZone: Input.timeZone(timeZone ?? context.installation.timeZone),
            country: Input.country(country ?? context.organisations.homeCountry(), "country"), createdAt: context.now)
        try context.db.save(record)
        try context.db.setStanding(of: me, in: record.id, to: .owner)
        try context.publish(OrganisationFounded(organisation: record.id))
        return try context.organisations.presented(record.id)
    }
}

extension ListOrganisations: Query {
    package func run(in context: ReadContext) throws -> Page<Organisation> {
        Page(
            items: try context.db.organisations(of: context.member().id).map {
                try context.organisations.presented($0, inFull: false)
            })
    }
}

extension GetOrganisation: Query {
    package func run(in context: ReadContext) throws -> Organisation {
        try context.organisations.presented(id)
    }
}

extension RenameOrganisation: Command {
    package var clearance: Clearance { .none(because: "It only changes words.") }

    package func run(in context: WriteContext) throws -> Organisation {
        var record = try context.organisations.own(id)
        try context.organisations.requireOtherThanClub(id)
        record.name = try Input.cardText(name, "name", atMost: 70)
        try context.db.save(record)
        return try context.organisations.presented(id)
    }
}

extension SetJointRule: Command {
    package var clearance: Clearance { .owners(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> Organisation {
        var record = try context.organisations.own(id)
        let others = try context.db.owners(of: id).count - 1
        guard others > 0 else { throw Problem.invalid("rule.otherOwners", "Name a second owner first.") }
        record.jointOwners = try Input.number(rule.otherOwners, "rule.otherOwners", in: 1...others)
        record.jointAbove = try rule.above == context.money(0) ? 0 : context.minor(of: rule.above, "rule.above")
        try context.db.save(record)
        return try context.organisations.presented(id)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.organisations.request(
            Message("Change when other owners must agree"), in: id,
            [
                Fact(Message("Above, in 24 hours"), rule.above.description),
                Fact(Message("Other owners"), String(rule.otherOwners)),
            ])
    }

    func jointStep(in context: WriteContext) throws -> JointStep? {
        JointStep(organisation: try context.organisations.own(id).id)
    }
}

extension RemoveJointRule: Command {
    package var clearance: Clearance { .owners(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> Organisation {
        var record = try context.organisations.own(id)
        record.jointAbove = nil
        record.jointOwners = nil
        try context.db.save(record)
        return try context.organisations.presented(id)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.organisations.request(Message("Let each owner act alone"), in: id, [])
    }

    func jointStep(in context: WriteContext) throws -> JointStep? {
        JointStep(organisation: try context.organisations.own(id).id)
    }
}

extension FundOrganisation: Command {
    package var clearance: Clearance { .member(request) }

    package func run(in context: WriteContext) throws -> Done {
        let me = try context.member().id
        let organisation = try context.organisations.joined(id)
        try context.ledger.post(
            Posting(
                debit: .wallet(me), credit: .wallet(organisation.id), amount: context.money(context.minor(of: amount)),
                reason: .deposit,
                subject: id.description))
        return Done()
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try ApprovalRequest(
            need: .step(.transfer), action: Message("Transfer to an organisation"), minor: context.minor(of: amount),
            payee: .init(
                key: .organisation(id), name: "“\(context.organisations.joined(id).name)”",
                timesPaid: context.organisations.owns(id) ? .max : 0))
    }
}

extension DeleteOrganisation: Command {
    package var clearance: Clearance { .owners(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> Done {
        try context.organisations.requireOwner(of: id)
        try context.organisations.requireOtherThanClub(id)
        try context.publish(OrganisationDeleted(organisation: id))
        for group in try context.db.groups(where: "organisation_id = \(id)") {
            try context.organisations.delete(group)
        }
        try context.db.execute("DELETE FROM memberships WHERE organisation_id = \(id)")
        try context.db.execute("UPDATE organisations SET is_deleted = 1, name = '' WHERE id = \(id)")
        return Done()
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.organisations.request(Message("Delete an organisation"), in: id, [])
    }

    func jointStep(in context: WriteContext) throws -> JointStep? {
        JointStep(organisation: try context.organisations.own(id).id)
    }
}

extension Organisations {
    func presented(_ id: ID<Organisation>, inFull: Bool = true) throws -> Organisation {
        let standing = try db.standing(of: actor.id, in: id)
        guard standing != nil || actor.isStaff else { throw Problem.notFound }
        let record = try db.organisation(id).orNotFound()
        var shown = Organisation(
            id: id, name: record.name, timeZone: record.timeZone, country: record.country, isOwner: standing == .owner,
            isInvited: standing == .invited, members: [], groups: [])
        guard inFull, standing != .invited else { return shown }
        shown.members = try db.all(
            "SELECT \(Person.columns), standing FROM memberships JOIN members ON members.id = member_id WHERE organisation_id = \(id) ORDER BY members.id"
        ) { row in
            let person: Person = try Person(row)
            let standing: Standing = try row["standing"]
            return Organisation.Membership(member: person, isOwner: standing == .owner, isInvited: standing == .invited)
        }
        shown.groups = try db.groups(where: "organisation_id = \(id)").map(presented)
        let replacements = try (shown.isOwner ? db.replacements(in: id) : []).compactMap {
            replacement -> OwnerReplacement? in
            guard let owner = try db.person(replacement.owner), let successor = try db.person(replacement.successor)
            else { return nil }
            return OwnerReplacement(owner: owner, successor: successor, dueAt: replacement.dueAt)
        }
        shown.replacements = replacements.isEmpty ? nil : replacements
        if shown.isOwner || actor.isStaff, let above = record.jointAbove, let count = record.jointOwners {
            shown.jointRule = JointRule(above: money(above), otherOwners: count)
        }
        return shown
    }

    package func presented(_ group: GroupRecord) throws -> OrganisationGroup {
        OrganisationGroup(id: group.id, name: group.name, admin: try group.admin.flatMap(db.person))
    }

    package func homeCountry() throws -> String { String(try db.bankAccount().iban.prefix(2)) }
}

extension ListAllOrganisations: Query {
    package func run(in context: ReadContext) throws -> Page<OrganisationLabel> {
        let window = try window()
        let labels = try context.db.all(
            "SELECT id, name FROM organisations WHERE is_deleted = 0 \(window.newestFirst(by: "id"))"
        ) { row in try OrganisationLabel(id: row["id"], name: row["name"]) }
        return window.page(labels, key: \.id)
    }
}
