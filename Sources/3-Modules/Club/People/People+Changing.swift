import CollettaAPI
import Identity
import Kernel
import Storage

extension People {
    func presented(_ person: PersonRecord) throws -> Contact {
        try Contact(
            id: person.id, name: person.name, details: person.details, accounts: db.accounts(of: person.id),
            username: person.member.flatMap(db.person)?.username)
    }

    /// What the register keeps of a member, for their own export.
    func entries(of member: ID<Member>) throws -> [Contact] {
        try db.people(where: "member_id = \(member)").map { person in
            var contact = try presented(person)
            contact.charges = try charges.presented(of: [person.id])
            return contact
        }
    }
}

extension People where DB == Writing {
    private static var maximumAccounts: Int { 20 }

    func edit(_ stored: PersonRecord, details: ContactDetails, accounts: [String]?) throws -> Contact {
        // The audit log cannot be erased.
        context.withholdsInput = true
        var person = stored
        person.standing = .listed
        try person.take(details)
        if let number = person.number, try !db.people(where: "number = \(number) AND id <> \(person.id)").isEmpty {
            throw Problem(.alreadyTaken, "Another person has this number.", field: "details.number")
        }
        try storeAndLink(&person)
        if let accounts { try setAccounts(of: person.id, to: accounts) }
        return try presented(person)
    }

    func storeAndLink(_ person: inout PersonRecord) throws {
        try db.store(person)
        guard person.member == nil, let email = person.email,
            let member: ID<Member> = try db.value("SELECT id FROM members WHERE email = \(email)"),
            let linked = try link(members.find(member)), linked.id == person.id
        else { return }
        person = linked
    }

    /// A member is the listed person with their confirmed address and their name, since a child is listed with a parent's address.
    func link(_ member: Member) throws -> PersonRecord? {
        let known = try db.people(where: "member_id = \(member.id)").first
        guard member.isEmailVerified, known?.standing != .listed else { return known }
        let sharers = try db.people(where: "email = \(member.email) AND standing = 'listed'")
        let name = FoldedName(member.name)
        let close = sharers.filter { FoldedName($0.name).isClose(to: name) }
        let fitting = close.isEmpty ? sharers.filter { FoldedName($0.name).words.first == name.words.first } : close
        guard fitting.count == 1, var person = fitting.first, person.member == nil else { return known }
        person.member = member.id
        try db.store(person)
        return try known.map { try merge($0, into: person) } ?? person
    }

    /// Whoever the staff have listed stays in the register, since leaving the site is not leaving the club.
    func forget(_ member: ID<Member>) throws {
        for var person in try db.records(where: "member_id = \(member)") as [PersonRecord] {
            person.member = nil
            try person.standing == .listed ? db.store(person) : erase(person)
        }
    }

    /// Keeps the row, which the books refer to, with nothing of the person in it.
    func erase(_ person: PersonRecord) throws {
        try charges.waiveOpen(of: person.id)
        try db.execute("DELETE FROM person_accounts WHERE person_id = \(person.id)")
        try db.store(PersonRecord(id: person.id, standing: .erased, name: ""))
    }

    /// The reference and the private link of the entry that goes keep working.
    func merge(_ gone: PersonRecord, into survivor: PersonRecord) throws -> PersonRecord {
        var kept = survivor
        kept.complete(from: gone)
        try db.store(PersonRecord(id: gone.id, standing: .merged, name: "", mergedInto: kept.id))
        try db.store(kept)
        try db.execute("UPDATE people SET merged_into = \(kept.id) WHERE merged_into = \(gone.id)")
        try db.execute("UPDATE gift_givers SET person_id = \(kept.id) WHERE person_id = \(gone.id)")
        try db.execute(
            """
            INSERT INTO person_accounts (account, person_id, payer)
            SELECT account, \(kept.id), payer FROM person_accounts WHERE person_id = \(gone.id) ON CONFLICT DO NOTHING
            """)
        try db.execute("DELETE FROM person_accounts WHERE person_id = \(gone.id)")
        try charges.move(from: gone.id, to: kept.id)
        try publish(PeopleMerged(kept: kept.id, gone: gone.id))
        return kept
    }

    private func setAccounts(of person: ID<Contact>, to typed: [String]) throws {
        guard typed.count <= Self.maximumAccounts else {
            throw Problem.invalid("accounts", "A person can have at most \(Self.maximumAccounts) accounts.")
        }
        let known = try db.accounts(of: person)
        let accounts = try typed.map { known.contains($0) ? $0 : try Input.account($0, "accounts") }
        for former in known where !accounts.contains(former) {
            try db.execute("DELETE FROM person_accounts WHERE account = \(former) AND person_id = \(person)")
        }
        for account in accounts { try db.add(account: account, to: person) }
    }
}
