import Club
import CollettaAPI
import Giving
import Kernel
import Ledger
import Storage

/// The club's own income and spending.
extension BankLines where DB == Writing {
    /// Under a category, or as somebody's dues.
    func file(_ assignment: inout AssignmentRecord, of record: BankLineRecord) throws {
        let minor = record.isCredit ? assignment.amount : -assignment.amount
        let payer = record.line.payer
        let category: CategoryRecord
        if assignment.target.kind == .dues {
            let charge = try db.charge(assignment.target.subject())
            category = try db.category(db.dues(charge.dues).category)
            assignment.person = charge.person
            try charges.addPayment(minor, to: charge.id)
            if record.isCredit { try givers.learn(payer, paysFor: charge.person, from: assignment.id) }
        } else {
            category = try db.category(assignment.target.subject(), field: "destination.id")
            assignment.person = try person(
                paying: payer, named: assignment.person, isGiver: category.isDonation && record.isCredit)
        }
        assignment.category = category.id
        var posting = Posting(
            into: .ownMoney, from: .unmatched, signed: money(minor), reason: .ownBusiness, subject: "\(record.id)",
            day: record.line.day)
        posting.category = category.id
        assignment.entry = try ledger.post(posting)
    }

    private func person(paying payer: Payer, named: ID<Contact>?, isGiver: Bool) throws -> ID<Contact>? {
        guard let named = try named.map(people.find) else {
            return try isGiver ? givers.giver(paying: payer) : givers.known(payer)?.id
        }
        return isGiver ? try givers.markAsGiver(named) : named.id
    }

    /// Each charge gets an assignment of its own, so that one can be undone without the others.
    func assign(
        _ minor: Int, of record: inout BankLineRecord, toDuesOf ids: [ID<Contact>], as details: AssignmentDetails
    )
        throws
    {
        let shares =
            try record.isCredit ? charges.shares(of: minor, paidBy: ids) : charges.shares(of: minor, returnedTo: ids)
        guard !shares.isEmpty else {
            throw Problem.invalid(
                "destination.id", record.isCredit ? Message("They owe no dues.") : Message("They have paid no dues."))
        }
        for share in shares {
            try assign(share.minor, of: &record, to: Target(kind: .dues, id: share.charge.description), as: details)
        }
    }

    /// The one assignment of a line whose whole amount is the club's own business.
    func refilable(_ record: BankLineRecord) throws -> AssignmentRecord? {
        let live = try db.assignments(where: "line_id = \(record.id) AND reversed_at IS NULL")
        guard record.state == .assigned, live.count == 1, let assignment = live.first else { return nil }
        let isClubsPayout =
            try assignment.target.kind == .payout && db.payout(assignment.target.subject()).source == .ownMoney
        return isClubsPayout || [.category, .ownMoney, .fees].contains(assignment.target.kind) ? assignment : nil
    }

    func refile(_ former: AssignmentRecord, of record: inout BankLineRecord, under category: ID<BookCategory>) throws {
        var assignment = former
        guard assignment.target.kind == .payout else {
            try reverse(&assignment, of: &record)
            let person = try assignment.person.map(db.personRecord).flatMap { $0.isShown ? $0.id : nil }
            let target = Target(kind: .category, id: category.description)
            return try assign(assignment.amount, of: &record, to: target, as: .init(person: person))
        }
        assignment.entry = try ledger.refile(assignment.entry, under: category)
        try file(payout: &assignment, under: category)
        try db.save(assignment)
        try db.execute("UPDATE payouts SET category_id = \(category) WHERE id = \(assignment.target.id)")
        if former.person != nil { try publish(AssignmentAmended(assignment: assignment.id)) }
        if assignment.person != nil, !record.isCredit { try publish(PersonPaidBack(assignment: assignment.id)) }
    }

    /// A payout under a category of donations returns a gift, so its payee's receipt has to follow.
    func file(payout assignment: inout AssignmentRecord, under category: ID<BookCategory>?) throws {
        let payout = try db.payout(assignment.target.subject())
        let isDonation = try category.map { try db.category($0).isDonation } == true
        assignment.category = category
        assignment.person = try isDonation ? givers.known(Payer(name: payout.name, account: payout.iban))?.id : nil
    }

    /// For a line that was filed before its category counted as donations.
    package func registerGiver(of id: ID<Assignment>) throws {
        guard var assignment = try db.assignments(where: "id = \(id) AND person_id IS NULL").first else { return }
        let record = try find(assignment.line)
        assignment.person = try person(paying: record.line.payer, named: nil, isGiver: record.isCredit)
        try db.save(assignment)
    }
}

extension BankLines {
    func requireOpenYear(_ day: Day, isCorrection: Bool?) throws {
        guard isCorrection != true, let closed = try db.lastClosedDay(), day <= closed else { return }
        throw Problem(
            .wrongState, "The books are closed through \(closed). This can only be changed as a correction.",
            field: "isCorrection")
    }
}
