import Addresses
import CollettaAPI
import Cryptography
import Formats
import Kernel
import Languages
import Storage

package struct PersonRecord: Codable, Sendable {
    package enum Standing: String, Codable, Sendable, SQLConvertible {
        /// Entered or imported by the staff.
        case listed
        /// Known only from a payment.
        case seen
        /// Behind anonymous gifts that the staff cannot trace. It exists for its receipts, and no staff see it.
        case hidden
        case merged, erased
    }

    package var id: ID<Contact>
    package var standing: Standing
    package var name: String
    package var number: String?
    package var email: String?
    package var street: String?
    package var postalCode: String?
    package var town: String?
    package var country: String?
    var rate: String?
    package var family: String?
    var note: String?
    var isMember = false
    var isGiver = false
    var isSupplier = false
    package var member: ID<Member>?
    var mergedInto: ID<Contact>?

    package var isShown: Bool { standing == .listed || standing == .seen }

    package var label: ContactLabel {
        ContactLabel(
            id: id, name: name,
            detail: [number.map { "#" + $0 }, town ?? email].compactMap { $0 }.joined(separator: ", ").nonEmpty)
    }

    package var addressLines: [String] {
        [street, [postalCode, town].compactMap { $0 }.joined(separator: " ").nonEmpty, country].compactMap { $0 }
    }

    var details: ContactDetails {
        ContactDetails(
            name: name, number: number, email: email, street: street, postalCode: postalCode, town: town,
            country: country, rate: rate, family: family, note: note, isMember: isMember, isSupplier: isSupplier)
    }

    var sortName: String { SearchText.words(name).joined(separator: " ") }

    fileprivate var searchText: String {
        let texts = [name, number, email, town, family].compactMap { $0 }
        return isShown ? WordIndex.text(of: texts.flatMap(WordIndex.words)) : ""
    }

    fileprivate var nameKeys: Set<String> { isShown ? FoldedName(name).listedKeys : [] }
}

/// A condition on the table `people`.
let isShownPerson: SQL = "standing IN ('listed', 'seen')"

extension PersonRecord: Record {
    package static let table = Table<Self>(
        "people",
        blank: PersonRecord(id: .blank, standing: .seen, name: ""),
        [
            .key("id", \.id),
            .changing("standing", \.standing),
            .changing("name", \.name),
            .changing("number", \.number),
            .changing("email", \.email),
            .changing("street", \.street),
            .changing("postal_code", \.postalCode),
            .changing("town", \.town),
            .changing("country", \.country),
            .changing("rate", \.rate),
            .changing("family", \.family),
            .changing("note", \.note),
            .changing("is_member", \.isMember),
            .changing("is_giver", \.isGiver),
            .changing("is_supplier", \.isSupplier),
            .changing("member_id", \.member),
            .changing("merged_into", \.mergedInto),
            .derived("sort_name") { $0.sortName },
            .derived("search_text") { $0.searchText },
        ])
}

extension Reading {
    /// Only those that the staff see.
    func people(where condition: SQL) throws -> [PersonRecord] {
        try records(where: "\(isShownPerson) AND \(condition)")
    }

    func people(listedUnder keys: [String]) throws -> [PersonRecord] {
        try people(where: "id IN (SELECT person_id FROM name_keys WHERE name_key IN (\(list: keys)))")
    }

    /// Any entry, even a hidden or erased one. A merged one gives the entry that took its place.
    package func personRecord(_ id: ID<Contact>) throws -> PersonRecord {
        let person = try (record(where: "id = \(id)") as PersonRecord?).orNotFound()
        return try person.mergedInto.map(personRecord) ?? person
    }

    func accounts(of person: ID<Contact>) throws -> [String] {
        try values("SELECT account FROM person_accounts WHERE person_id = \(person) ORDER BY account")
    }
}

extension Writing {
    /// The one way to write a person, so that both indexes follow.
    func store(_ person: PersonRecord) throws {
        let old: PersonRecord? = try record(where: "id = \(person.id)")
        try save(person)
        try relist(person.id, in: .people, from: old?.searchText ?? "", to: person.searchText)
        let (before, after) = (old?.nameKeys ?? [], person.nameKeys)
        for key in before.subtracting(after) {
            try execute("DELETE FROM name_keys WHERE name_key = \(key) AND person_id = \(person.id)")
        }
        for key in after.subtracting(before) {
            try execute("INSERT INTO name_keys (name_key, person_id) VALUES (\(key), \(person.id))")
        }
    }

    /// `payer` is the name that the account goes by, and `source` the assignment that showed it to be theirs.
    func add(account: String, to person: ID<Contact>, payer: String? = nil, source: String? = nil) throws {
        try execute(
            """
            INSERT INTO person_accounts (account, person_id, payer, source_id)
            VALUES (\(account.asAccountKey), \(person), \(payer), \(source)) ON CONFLICT DO NOTHING
            """)
    }
}

extension String {
    /// The same for every spelling of one bank account.
    package var asAccountKey: String { IBAN(self)?.description ?? squeezed }
}

extension People {
    /// One that the staff may see.
    package func find(_ id: ID<Contact>) throws -> PersonRecord {
        let person = try db.personRecord(id)
        guard person.isShown else { throw Problem.notFound }
        return person
    }

    package func label(of id: ID<Contact>) throws -> ContactLabel {
        let person = try db.personRecord(id)
        return person.isShown ? person.label : ContactLabel(id: id, name: language(Message("An erased person")))
    }

    /// It follows from the server's secret, so every letter carries the same.
    package func key(of id: ID<Contact>) -> String { fingerprint("person \(id)").base64URL }

    package func duesLink(of id: ID<Contact>) -> String { link(.ownDues(id).with(["key": key(of: id)])) }
}
