import CollettaAPI
import Kernel
import Ledger
import Storage

extension CreateOrganisation: Command {
    package var clearance: Clearance { .none(because: "What it makes is empty.") }

    package func run(in context: WriteContext) throws -> Organisation {
        let me = try context.vouchedMember().id
        try context.require(.organisationsPerDay, for: me)
        let record = try OrganisationRecord(
            id: context.newID(), name: Input.cardText(name, "name", atMost: 70),
            timeZone: Input.timeZone(timeZone ?? context.installation.timeZone),
            country: Input.country(country ?? context.homeCountry(), "country"), createdAt: context.now)
        try context.db.save(record)
        try context.db.setStanding(of: me, in: record.id, to: .owner)
        try context.publish(OrganisationFounded(organisation: record.id))
        return try context.presentedOrganisation(record.id)
    }
}

extension ListOrganisations: Query {
    package func run(in context: ReadContext) throws -> Page<Organisation> {
        Page(
            items: try context.db.organisations(of: context.member().id).map {
                try context.presentedOrganisation($0, inFull: false)
            })
    }
}

extension GetOrganisation: Query {
    package func run(in context: ReadContext) throws -> Organisation {
        try context.presentedOrganisation(id)
    }
}

extension RenameOrganisation: Command {
    package var clearance: Clearance { .none(because: "It only changes words.") }

    package func run(in context: WriteContext) throws -> Organisation {
        var record = try context.ownOrganisation(id)
        record.name = try Input.cardText(name, "name", atMost: 70)
        try context.db.save(record)
        return try context.presentedOrganisation(id)
    }
}

extension SetJointRule: Command {
    package var clearance: Clearance { .owners(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> Organisation {
        var record = try context.ownOrganisation(id)
        let others = try context.db.owners(of: id).count - 1
        guard others > 0 else { throw Problem.invalid("rule.otherOwners", "Name a second owner first.") }
        record.jointOwners = try Input.number(rule.otherOwners, "rule.otherOwners", in: 1...others)
        record.jointAbove = try rule.above == context.money(0) ? 0 : context.minor(of: rule.above, "rule.above")
        try context.db.save(record)
        return try context.presentedOrganisation(id)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.request(
            Message("Change when other owners must agree"), in: id,
            [
                Fact(Message("Above, in 24 hours"), rule.above.description),
                Fact(Message("Other owners"), String(rule.otherOwners)),
            ])
    }

    func jointStep(in context: WriteContext) throws -> JointStep? {
        JointStep(organisation: try context.ownOrganisation(id).id)
    }
}

extension RemoveJointRule: Command {
    package var clearance: Clearance { .owners(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> Organisation {
        var record = try context.ownOrganisation(id)
        (record.jointAbove, record.jointOwners) = (nil, nil)
        try context.db.save(record)
        return try context.presentedOrganisation(id)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.request(Message("Let each owner act alone"), in: id, [])
    }

    func jointStep(in context: WriteContext) throws -> JointStep? {
        JointStep(organisation: try context.ownOrganisation(id).id)
    }
}

extension FundOrganisation: Command {
    package var clearance: Clearance { .member(request) }

    package func run(in context: WriteContext) throws -> Done {
        let (me, organisation) = try (context.member().id, context.organisation(id))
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
                key: .organisation(id), name: "“\(context.organisation(id).name)”",
                timesPaid: context.owns(id) ? .max : 0))
    }
}

extension DeleteOrganisation: Command {
    package var clearance: Clearance { .owners(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> Done {
        try context.requireOwner(of: id)
        try context.publish(OrganisationDeleted(organisation: id))
        for group in try context.db.groups(where: "organisation_id = \(id)") {
            try context.delete(group)
        }
        try context.db.execute("DELETE FROM memberships WHERE organisation_id = \(id)")
        try context.db.execute("UPDATE organisations SET is_deleted = 1, name = '' WHERE id = \(id)")
        return Done()
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.request(Message("Delete an organisation"), in: id, [])
    }

    func jointStep(in context: WriteContext) throws -> JointStep? {
        JointStep(organisation: try context.ownOrganisation(id).id)
    }
}

extension Context {
    func presentedOrganisation(_ id: ID<Organisation>, inFull: Bool = true) throws -> Organisation {
        let (standing, record) = try (db.standing(of: actor.id, in: id).orNotFound(), db.organisation(id).orNotFound())
        var shown = Organisation(
            id: id, name: record.name, timeZone: record.timeZone, country: record.country, isOwner: standing == .owner,
            isInvited: standing == .invited, members: [], groups: [])
        guard inFull, standing != .invited else { return shown }
        shown.members = try db.all(
            "SELECT \(Person.columns), standing FROM memberships JOIN members ON members.id = member_id WHERE organisation_id = \(id) ORDER BY members.id"
        ) { row in
            let (person, standing): (Person, Standing) = try (Person(row), row["standing"])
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
        if shown.isOwner, let above = record.jointAbove, let count = record.jointOwners {
            shown.jointRule = JointRule(above: money(above), otherOwners: count)
        }
        return shown
    }

    package func presented(_ group: GroupRecord) throws -> OrganisationGroup {
        OrganisationGroup(id: group.id, name: group.name, admin: try group.admin.flatMap(db.person))
    }

    package func homeCountry() throws -> String { String(try db.bankAccount().iban.prefix(2)) }
}
