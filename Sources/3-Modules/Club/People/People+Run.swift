import CollettaAPI
import Formats
import Giving
import Identity
import Kernel
import Languages
import Storage

extension ListContacts: Query {
    package func run(in context: ReadContext) throws -> Page<Contact> {
        let window = try window()
        let search = try Input.optionalLine(q, "q", atMost: 200).map { query -> SQL in
            guard let iban = IBAN(query) else {
                return try WordIndex.people.conditions(for: WordIndex.words(query), in: context.db)
            }
            return "AND id IN (SELECT person_id FROM person_accounts WHERE account = \(iban.description))"
        }
        let isInGroup: SQL =
            switch group {
            case .members: "is_member = 1"
            case .givers: "is_giver = 1"
            case .suppliers: "is_supplier = 1"
            case nil: "1 = 1"
            }
        let after = window.cursor.sql {
            "AND (sort_name, id) > ((SELECT sort_name FROM people WHERE id = \($0)), \($0))"
        }
        let people = try context.db.people(
            where: "\(isInGroup) \(search ?? "") \(after) ORDER BY sort_name, id \(window.limit)")
        return try window.page(people, key: \.id, item: context.people.presented)
    }
}

extension GetContact: Query {
    package func run(in context: ReadContext) throws -> Contact {
        let person = try context.people.find(id)
        let name = FoldedName(person.name)
        var contact = try context.people.presented(person)
        contact.charges = try context.charges.presented(of: [person.id])
        contact.link = context.actor.role == .operator ? context.people.duesLink(of: person.id) : nil
        contact.namesakes = try context.db.people(listedUnder: name.soughtKeys)
            .filter { $0.id != person.id && FoldedName($0.name).isClose(to: name) }.prefix(10).map(\.label)
        return contact
    }
}

extension AddContact: Command {
    package var clearance: Clearance { .none(because: "It only changes words.") }

    package func run(in context: WriteContext) throws -> Contact {
        let person = PersonRecord(id: context.newID(), standing: .listed, name: "")
        return try context.people.edit(person, details: details, accounts: accounts)
    }
}

extension UpdateContact: Command {
    package var clearance: Clearance { .none(because: "It only changes words.") }

    package func run(in context: WriteContext) throws -> Contact {
        let person = try context.people.find(id)
        let edited = try context.people.edit(person, details: details, accounts: accounts)
        // Gifts show their name in public, so only a slip of the pen is mended there.
        guard edited.name.difference(from: person.name).count <= 4 else { return edited }
        for gift in try context.givers.gifts(of: person.id) where gift.name == person.name {
            try context.db.renameGuest(of: gift.id, to: edited.name)
        }
        return edited
    }
}

extension MergeContacts: Command {
    package var clearance: Clearance { .none(because: "It moves no money.") }

    package func run(in context: WriteContext) throws -> Contact {
        var kept = try context.people.find(id)
        let gone = try context.people.find(other)
        guard kept.id != gone.id else { throw Problem.invalid("other", "Choose another person.") }
        guard kept.member == nil || gone.member == nil else {
            throw Problem.invalid("other", "Each of the two has an account of their own.")
        }
        // The staff have now seen it.
        kept.email = kept.email ?? gone.email
        return try context.people.presented(context.people.merge(gone, into: kept))
    }
}

extension EraseContact: Command {
    package var clearance: Clearance { .none(because: "It moves no money.") }

    package func run(in context: WriteContext) throws -> Done {
        let person = try context.people.find(id)
        for gift in try context.givers.gifts(of: person.id) { try context.db.eraseGuest(of: gift) }
        try context.people.erase(person)
        if let email = person.email, try context.db.people(where: "email = \(email)").isEmpty {
            try context.db.deleteInvitations(to: email)
        }
        return Done()
    }
}

extension ExportContacts: Query {
    package func run(in context: ReadContext) throws -> Download {
        var file = CSVWriter(titles: [
            "name", "number", "email", "street", "postal code", "town", "country", "rate", "family", "note", "iban",
            "further accounts", "is member", "is supplier",
        ])
        for person in try context.db.people(where: "1 = 1 ORDER BY sort_name, id") {
            let accounts = try context.db.accounts(of: person.id)
            let iban = accounts.first { IBAN($0) != nil }
            let flags = [person.isMember, person.isSupplier].map { $0 ? "yes" : "no" }
            let texts = person.texts + [iban, accounts.filter { $0 != iban }.joined(separator: " ")] + flags
            file.add(texts.map(CSVWriter.Cell.text))
        }
        return Download(csv: file)
    }
}

extension InviteContacts: Command {
    package var clearance: Clearance { .none(because: "An invitation for a plain member needs none.") }

    package func run(in context: WriteContext) throws -> Mailing {
        try context.mail.requireServer()
        try context.enqueue(MailInvitations(language: context.language.code))
        return try Mailing(
            mailed: context.db.number("SELECT COUNT(DISTINCT email) FROM people WHERE \(MailInvitations.lacksAccount)"),
            unreached: context.db.number("SELECT COUNT(*) FROM people WHERE is_member = 1 AND email IS NULL"))
    }
}

/// Some at a time, and each address once.
struct MailInvitations: DatabaseJob {
    static let kind = "mail-invitations"
    var language: String
    var after: String?

    static let lacksAccount: SQL =
        "is_member = 1 AND NOT EXISTS (SELECT 1 FROM members WHERE members.email = people.email)"
    private static let batch = 25

    func run(in context: WriteContext) throws {
        let addresses: [String] = try context.db.values(
            """
            SELECT DISTINCT email FROM people WHERE email > \(after ?? "") AND \(Self.lacksAccount)
            ORDER BY email LIMIT \(Self.batch)
            """)
        for address in addresses { try context.members.inviteByMail(address, in: Language.named(language) ?? .english) }
        if addresses.count == Self.batch { try context.enqueue(Self(language: language, after: addresses.last)) }
    }
}
