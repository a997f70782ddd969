import CollettaAPI
import Kernel
import Storage

extension ReplaceAbsentOwner: Command {
    private static let waitDays = 30

    /// The other owners cannot be asked, since one of them is absent. The wait and the notices stand in for that.
    package var clearance: Clearance { .member(request) }

    package func run(in context: WriteContext) throws -> Organisation {
        let (owner, heir) = try people(in: context)
        guard try context.db.replacements(in: id).isEmpty else {
            throw Problem(.wrongState, "An owner is being replaced already.")
        }
        let dueAt = context.now.adding(days: Self.waitDays)
        try context.db.save(
            ReplacementRecord(
                organisation: id, owner: owner.id, successor: heir.id, asker: context.member().id, dueAt: dueAt))
        try context.enqueue(FinishOwnerReplacement(organisation: id, owner: owner.id), at: dueAt)
        try context.publish(OwnerReplacementStarted(organisation: id, owner: owner.id, asker: context.member().id))

        // One who is suspended cannot sign in to object, so the link needs no sign-in.
        let link = try context.links.make(.objection, for: owner.id, mailed: true, until: dueAt).link
        let letter = try Letter.ownerReplacement(
            in: context.organisations.joined(id).name, on: dueAt.day(in: context.zone), link: link)
        try context.mail.send(letter, to: context.members.find(owner.id))
        return try context.organisations.presented(id)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let (owner, heir) = try people(in: context)
        let terms = [Fact(Message("Owner"), person: owner), Fact(Message("Successor"), person: heir)]
        return try context.organisations.request(Message("Replace an absent owner"), in: id, terms)
    }

    package func pinned(in context: WriteContext) throws -> Self {
        try Self(id: id, username: context.members.pin(username), successor: context.members.pin(successor))
    }

    private func people(in context: WriteContext) throws -> (owner: Person, heir: Person) {
        try context.organisations.requireOwner(of: id)
        try context.organisations.requireOtherThanClub(id)
        let owners = try context.db.owners(of: id)
        let owner = try context.organisations.member(username, of: id, "username")
        guard owners.contains(owner.id), owner.id != context.actor.id else {
            throw Problem.invalid("username", "Name another owner.")
        }
        let heir = try context.organisations.member(successor, of: id, "successor")
        guard !owners.contains(heir.id) else {
            throw Problem.invalid("successor", "Name a member who is not an owner yet.")
        }
        return (owner, heir)
    }
}

extension KeepOwner: Command {
    package var clearance: Clearance { .none(because: "It only stops a step.") }

    package func run(in context: WriteContext) throws -> Organisation {
        try context.organisations.requireOwner(of: id)
        let owner = try context.db.memberID(username: username)
        let replacement = try context.db.replacements(in: id).first { $0.owner == owner }
        try context.organisations.stop(replacement.orNotFound(), by: context.member().id)
        return try context.organisations.presented(id)
    }
}

extension StayOwner: Command {
    package var clearance: Clearance { .none(because: "It only stops a step.") }

    package func run(in context: WriteContext) throws -> Done {
        let owner = try context.links.use(token, for: .objection).member.orNotFound()
        let replacements: [ReplacementRecord] = try context.db.records(where: "owner_id = \(owner)")
        for replacement in replacements {
            try context.organisations.stop(replacement, by: owner)
        }
        return Done()
    }
}

extension Organisations where DB == Writing {
    fileprivate func stop(_ replacement: ReplacementRecord, by objector: ID<Member>) throws {
        let organisation = replacement.organisation
        try db.execute(
            "DELETE FROM owner_replacements WHERE organisation_id = \(organisation) AND owner_id = \(replacement.owner)"
        )
        try publish(OwnerReplacementStopped(organisation: organisation, asker: replacement.asker, objector: objector))
    }
}

/// It does nothing if an owner has objected, or if any of the three no longer stands where they did.
struct FinishOwnerReplacement: DatabaseJob {
    static let kind = "finish-owner-replacement"

    var organisation: ID<Organisation>
    var owner: ID<Member>

    func run(in context: WriteContext) throws {
        let db = context.db
        let due = try db.replacements(in: organisation).first { $0.owner == owner && $0.dueAt <= context.now }
        guard let due else { return }
        try db.execute("DELETE FROM owner_replacements WHERE organisation_id = \(organisation) AND owner_id = \(owner)")
        let standings = try [due.asker, owner, due.successor].map { try db.standing(of: $0, in: organisation) }
        guard standings == [.owner, .owner, .member], let record = try db.organisation(organisation) else { return }
        try db.setStanding(of: due.successor, in: organisation, to: .owner)
        try context.organisations.giveUpOwnership(of: record, by: owner)
        try db.setStanding(of: owner, in: organisation, to: .member)
    }
}

package struct ReplacementRecord {
    var organisation: ID<Organisation>
    package var owner: ID<Member>
    var successor: ID<Member>
    package var asker: ID<Member>
    package var dueAt: Timestamp
}

extension ReplacementRecord: Record {
    package static let table = Table<Self>(
        "owner_replacements",
        blank: ReplacementRecord(organisation: .blank, owner: .blank, successor: .blank, asker: .blank, dueAt: .blank),
        [
            .key("organisation_id", \.organisation),
            .key("owner_id", \.owner),
            .changing("successor_id", \.successor),
            .changing("asker_id", \.asker),
            .changing("due_at", \.dueAt),
        ])
}

extension Reading {
    package func replacements(in organisation: ID<Organisation>) throws -> [ReplacementRecord] {
        try records(where: "organisation_id = \(organisation)")
    }
}
