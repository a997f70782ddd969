import CollettaAPI
import Formats
import Ledger
import Storage

extension CreateOrganisation: Command {
    func run(in context: WriteContext) throws -> Organisation {
        let me = try context.vouchedMember().id
        try context.require(.organisationsPerDay, for: me)
        let record = try OrganisationRecord(
            id: context.newID(), name: Input.cardText(name, "name", atMost: 70),
            timeZone: Input.timeZone(timeZone ?? context.installation.timeZone),
            country: Input.country(country ?? context.homeCountry(), "country"))
        try context.db.save(record, at: context.now)
        try context.db.setStanding(of: me, in: record.id, to: .owner)
        try context.issueReference(for: .organisation(record.id))
        return try context.presentedOrganisation(record.id)
    }
}

extension ListOrganisations: Query {
    func run(in context: ReadContext) throws -> Page<Organisation> {
        Page(
            items: try context.db.organisations(of: context.member().id).map {
                try context.presentedOrganisation($0, inFull: false)
            })
    }
}

extension GetOrganisation: Query {
    func run(in context: ReadContext) throws -> Organisation {
        try context.presentedOrganisation(id)
    }
}

extension RenameOrganisation: Command {
    func run(in context: WriteContext) throws -> Organisation {
        var record = try context.ownOrganisation(id)
        record.name = try Input.cardText(name, "name", atMost: 70)
        try context.db.save(record, at: context.now)
        return try context.presentedOrganisation(id)
    }
}

extension SetJointRule: Command {
    func run(in context: WriteContext) throws -> Organisation {
        var record = try context.ownOrganisation(id)
        let others = try context.db.owners(of: id).count - 1
        guard others > 0 else { throw Problem.invalid("rule.otherOwners", "Name a second owner first.") }
        record.jointOwners = try Input.number(rule.otherOwners, "rule.otherOwners", in: 1...others)
        record.jointAbove = try rule.above == context.money(0) ? 0 : context.minor(of: rule.above, "rule.above")
        try context.db.save(record, at: context.now)
        return try context.presentedOrganisation(id)
    }
}

extension RemoveJointRule: Command {
    func run(in context: WriteContext) throws -> Organisation {
        var record = try context.ownOrganisation(id)
        (record.jointAbove, record.jointOwners) = (nil, nil)
        try context.db.save(record, at: context.now)
        return try context.presentedOrganisation(id)
    }
}

extension FundOrganisation: Command {
    func run(in context: WriteContext) throws -> Done {
        let (me, organisation) = try (context.member().id, context.organisation(id))
        try context.ledger.post(
            Posting(
                debit: .wallet(me), credit: .wallet(organisation.id), amount: context.money(context.minor(of: amount)),
                reason: .deposit,
                subject: id.description))
        return Done()
    }
}

extension DeleteOrganisation: Command {
    func run(in context: WriteContext) throws -> Done {
        let (db, _) = (context.db, try context.ownOrganisation(id))
        let pots: [ID<Pot>] = try db.values(
            "SELECT id FROM pots WHERE organisation_id = \(id) AND COALESCE(removal, '') <> 'deleted'")
        guard
            try ([Account.wallet(id)] + pots.map(Account.pot)).allSatisfy({
                try db.balance(of: $0) == Balance(total: 0, held: 0)
            })
        else {
            throw Problem(.wrongState, "There is still money in the organisation's wallet or campaigns.")
        }
        for pot in pots { _ = try DeletePot(id: pot).run(in: context) }
        try db.removeCards(where: "organisation_id = \(id)")
        for group in try db.groups(where: "organisation_id = \(id)") { try db.deleteGroup(group.id) }
        try db.deleteControlsAndAlerts(of: id.description)
        try db.deleteSavedAccount(of: .organisation(id))
        try db.execute("DELETE FROM memberships WHERE organisation_id = \(id)")
        try db.execute("UPDATE organisations SET is_deleted = 1, name = '' WHERE id = \(id)")
        return Done()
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
            let (person, standing): (Person, Standing) = try (Person(&row), row.next())
            return Organisation.Membership(member: person, isOwner: standing == .owner, isInvited: standing == .invited)
        }
        shown.groups = try db.groups(where: "organisation_id = \(id)").map(presented)
        if shown.isOwner, let above = record.jointAbove, let count = record.jointOwners {
            shown.jointRule = JointRule(above: money(above), otherOwners: count)
        }
        return shown
    }

    func presented(_ group: GroupRecord) throws -> OrganisationGroup {
        OrganisationGroup(id: group.id, name: group.name, admin: try group.admin.flatMap(db.person))
    }

    func homeCountry() throws -> String { String(try db.bankAccount().iban.prefix(2)) }
}
