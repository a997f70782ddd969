/// What staff can enter about a person. In a change, what is left out stays, and what is empty is cleared.
public struct ContactDetails: Codable, Sendable {
    /// Their name, in at most 140 characters. A new person needs one.
    /// - Example: "Robin Example"
    public var name: String?
    /// Their membership number, in at most 30 characters. No two people share one.
    public var number: String?
    /// Where their reminders and receipts are mailed.
    /// - Example: "robin@example.org"
    public var email: String?
    /// Their street and house number, in at most 140 characters.
    public var street: String?
    /// Their postcode, in at most 16 characters.
    public var postalCode: String?
    /// Their town, in at most 70 characters.
    public var town: String?
    /// Their country, as any text of at most 70 characters.
    public var country: String?
    /// Their rate, such as “Youth”, in at most 60 characters. Dues can have an amount for each rate.
    public var rate: String?
    /// Any text of at most 70 characters. People who have the same one can pay each other's dues.
    public var family: String?
    /// A note for the staff, of at most 500 characters.
    public var note: String?
    /// Whether they are a member of the club, so that dues for everyone are asked of them.
    /// - Example: true
    public var isMember: Bool?
    /// Whether they are listed among the suppliers.
    public var isSupplier: Bool?

    public init(
        name: String? = nil, number: String? = nil, email: String? = nil, street: String? = nil,
        postalCode: String? = nil, town: String? = nil, country: String? = nil, rate: String? = nil,
        family: String? = nil, note: String? = nil, isMember: Bool? = nil, isSupplier: Bool? = nil
    ) {
        self.name = name
        self.number = number
        self.email = email
        self.street = street
        self.postalCode = postalCode
        self.town = town
        self.country = country
        self.rate = rate
        self.family = family
        self.note = note
        self.isMember = isMember
        self.isSupplier = isSupplier
    }
}

/// A member, giver or supplier in the register, which only staff see. They need no account.
public struct Contact: Codable, Sendable {
    public enum Group: String, Choice {
        case members, givers, suppliers
    }

    /// The id of the person in the register.
    public var id: ID<Contact>
    /// Their name in the register.
    /// - Example: "Robin Example"
    public var name: String
    /// All that the staff can enter about them.
    public var details: ContactDetails
    /// The bank accounts that they are known by.
    /// - Example: ["DE02120300000000202051"]
    public var accounts: [String]
    /// The username of their account on this site. Absent unless one is linked.
    public var username: String?
    /// The dues that they are asked for. Only when reading this one person.
    public var charges: [Charge]?
    /// The address of their private page for paying dues. Only for an operator who reads this one person.
    public var link: String?
    /// Up to ten others of the same name, who may be the same person. Only when reading this one person.
    public var namesakes: [ContactLabel]?

    public init(
        id: ID<Contact>, name: String, details: ContactDetails, accounts: [String], username: String? = nil,
        charges: [Charge]? = nil, link: String? = nil, namesakes: [ContactLabel]? = nil
    ) {
        self.id = id
        self.name = name
        self.details = details
        self.accounts = accounts
        self.username = username
        self.charges = charges
        self.link = link
        self.namesakes = namesakes
    }
}

/// A person in the register, as they appear beside a payment or a charge.
public struct ContactLabel: Codable, Sendable {
    /// The id of the person in the register.
    public var id: ID<Contact>
    /// Their name in the register.
    /// - Example: "Robin Example"
    public var name: String
    /// What tells namesakes apart, such as their number and town.
    public var detail: String?

    public init(id: ID<Contact>, name: String, detail: String? = nil) {
        self.id = id
        self.name = name
        self.detail = detail
    }
}

public struct ListContacts: PagedOperation {
    public typealias Output = Page<Contact>
    package static let operationName = "ListContacts"
    public static let route = Route(.get, "/v1/office/people", .staff, "List or search the register of people, by name")

    /// Words to search for, or an IBAN. At most 200 characters.
    /// - Example: "robin"
    public var q: String?
    /// Only the members, the givers or the suppliers.
    public var group: Contact.Group?
    public var limit: Int?
    public var cursor: String?

    public init(q: String? = nil, group: Contact.Group? = nil, limit: Int? = nil, cursor: String? = nil) {
        self.q = q
        self.group = group
        self.limit = limit
        self.cursor = cursor
    }
}

public struct GetContact: APIOperation {
    public typealias Output = Contact
    package static let operationName = "GetContact"
    public static let route = Route(.get, "/v1/office/people/{id}", .staff, "Read a person's entry in the register")

    /// The id of the person in the register.
    public var id: ID<Contact>

    public init(id: ID<Contact>) {
        self.id = id
    }
}

public struct AddContact: APIOperation {
    public typealias Output = Contact
    package static let operationName = "AddContact"
    public static let route = Route(
        .post, "/v1/office/people", .operator, "Add a person to the register", problems: [.alreadyTaken])

    /// What is known of them. Only the name is needed.
    public var details: ContactDetails
    /// Up to 20 bank accounts that they are to be known by: IBANs, or domestic numbers as statements spell them.
    /// - Example: ["DE02120300000000202051"]
    public var accounts: [String]?

    public init(details: ContactDetails, accounts: [String]? = nil) {
        self.details = details
        self.accounts = accounts
    }
}

public struct UpdateContact: APIOperation {
    public typealias Output = Contact
    package static let operationName = "UpdateContact"
    public static let route = Route(
        .put, "/v1/office/people/{id}", .operator, "Correct a person's entry", problems: [.alreadyTaken])

    /// The id of the person in the register.
    public var id: ID<Contact>
    /// What to change.
    public var details: ContactDetails
    /// All the bank accounts that they are to be known by, at most 20. They stay unless this is given.
    public var accounts: [String]?

    public init(id: ID<Contact>, details: ContactDetails, accounts: [String]? = nil) {
        self.id = id
        self.details = details
        self.accounts = accounts
    }
}

public struct MergeContacts: APIOperation {
    public typealias Output = Contact
    package static let operationName = "MergeContacts"
    public static let route = Route(
        .post, "/v1/office/people/{id}/merges", .operator, "Merge two entries of one person")

    /// The id of the entry that stays.
    public var id: ID<Contact>
    /// The id of the entry that goes. Its payments, dues, receipts and accounts move to the first, for good.
    /// - Example: "03a5k2vq80w7m9x4c1hjdzr7rb"
    public var other: ID<Contact>

    public init(id: ID<Contact>, other: ID<Contact>) {
        self.id = id
        self.other = other
    }
}

public struct EraseContact: APIOperation {
    public typealias Output = Done
    package static let operationName = "EraseContact"
    public static let route = Route(
        .delete, "/v1/office/people/{id}", .operator,
        "Erase a person. Bank lines and issued receipts stay, as part of the books")

    /// The id of the person in the register.
    public var id: ID<Contact>

    public init(id: ID<Contact>) {
        self.id = id
    }
}

public struct ExportContacts: APIOperation {
    public typealias Output = Download
    package static let operationName = "ExportContacts"
    public static let route = Route(
        .get, "/v1/office/people-export", .staff, "Download the register as CSV", traits: .guarded)

    public init() {}
}

/// How many people a round of mail reaches. It is sent in the background.
public struct Mailing: Codable, Sendable {
    /// How many get a mail.
    /// - Example: 32
    public var mailed: Int
    /// How many have no e-mail address.
    /// - Example: 4
    public var unreached: Int

    public init(mailed: Int, unreached: Int) {
        self.mailed = mailed
        self.unreached = unreached
    }
}

public struct InviteContacts: APIOperation {
    public typealias Output = Mailing
    package static let operationName = "InviteContacts"
    public static let route = Route(
        .post, "/v1/office/people-invitations", .operator,
        "Mail an invitation to each member in the register who has no account", problems: [.wrongState])

    public init() {}
}

extension ContactLabel {
    package var withDetail: String { detail.map { "\(name) (\($0))" } ?? name }
}
