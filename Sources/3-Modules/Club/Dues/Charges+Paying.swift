import CollettaAPI
import Giving
import Kernel
import Storage

extension Charges {
    /// More people under one word are a group of the club, and no family.
    private static var largestFamily: Int { 12 }

    /// Without the people themselves.
    package func relatives(of people: [PersonRecord]) throws -> [PersonRecord] {
        try Set(people.compactMap(\.family)).sorted().flatMap { family in
            let all = try db.people(where: "family = \(family) ORDER BY id LIMIT \(Self.largestFamily + 1)")
            return all.count > Self.largestFamily ? [] : all.filter { other in !people.contains { $0.id == other.id } }
        }
    }

    /// What a payment by these people can pay: their own open charges, and then their families'.
    package func payable(by ids: [ID<Contact>]) throws -> [ChargeRecord] {
        let people = try ids.map(db.personRecord)
        let others = try relatives(of: people).map(\.id)
        return try db.openCharges(of: people.map(\.id)) + (others.isEmpty ? [] : db.openCharges(of: others))
    }

    /// How a payment is spread over open charges. What is more than all of them is left over.
    package func shares(of minor: Int, paidBy ids: [ID<Contact>]) throws -> [(charge: ID<Charge>, minor: Int)] {
        let open = try payable(by: ids)
        let own = open.filter { ids.contains($0.person) }
        // A payment of exactly one charge is for that one, though an older is open.
        if let exact = (own.isEmpty ? open : own).first(where: { $0.open == minor }) { return [(exact.id, minor)] }
        return Self.spread(minor, over: open.map { ($0.id, $0.open) })
    }

    /// The same for money that goes back, from the latest charge on.
    package func shares(of minor: Int, returnedTo ids: [ID<Contact>]) throws -> [(charge: ID<Charge>, minor: Int)] {
        let paid = try db.charges(where: "person_id IN (\(list: ids)) AND paid > 0 ORDER BY \(dueDay) DESC, id")
        return Self.spread(minor, over: paid.map { ($0.id, $0.paid) })
    }

    private static func spread(_ minor: Int, over rooms: [(ID<Charge>, Int)]) -> [(charge: ID<Charge>, minor: Int)] {
        var rest = minor
        return rooms.compactMap { charge, room in
            let share = min(rest, room)
            rest -= share
            return share > 0 ? (charge, share) : nil
        }
    }
}

extension Charges where DB == Writing {
    /// Below zero, it takes a payment back.
    package func addPayment(_ minor: Int, to id: ID<Charge>) throws {
        var charge = try db.charge(id)
        guard minor <= charge.open else {
            throw Problem.invalid("amount", "Only \(money(charge.open)) of these dues is open.")
        }
        guard -minor <= charge.paid else {
            throw Problem.invalid("amount", "Only \(money(charge.paid)) of these dues is paid.")
        }
        charge.paid += minor
        try db.save(charge)
    }

    package func noteReminder(of charge: ChargeRecord) throws {
        try db.execute("UPDATE charges SET reminded_on = \(today) WHERE id = \(charge.id)")
    }

    /// A person's reference is theirs for good, so a standing order works year after year.
    func ask(_ person: ID<Contact>, for minor: Int, of dues: ID<Dues>) throws -> ChargeRecord {
        try issueReference(for: person)
        let charge = ChargeRecord(id: newID(), dues: dues, person: person, amount: minor)
        try db.save(charge)
        return charge
    }

    func waiveOpen(of person: ID<Contact>) throws {
        try db.execute("UPDATE charges SET amount = paid WHERE person_id = \(person)")
    }

    /// One person owes the same dues once.
    func move(from gone: ID<Contact>, to kept: ID<Contact>) throws {
        for var charge in try db.charges(where: "person_id = \(gone)") {
            try issueReference(for: kept)
            guard var twin = try db.charge(of: kept, for: charge.dues) else {
                charge.person = kept
                try db.save(charge)
                continue
            }
            twin.paid += charge.paid
            twin.amount = max(twin.amount, twin.paid)
            try db.save(twin)
            try db.execute("DELETE FROM charges WHERE id = \(charge.id)")
            try publish(ChargesMerged(kept: twin.id, gone: charge.id))
        }
    }

    private func issueReference(for person: ID<Contact>) throws {
        guard try !db.exists("SELECT 1 FROM payment_references WHERE subject_id = \(person)") else { return }
        try references.issue(for: .person(person))
    }
}
