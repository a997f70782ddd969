/// What staff can enter about a person. In a change, what is left out stays, and what is empty is cleared.
public struct ContactDetails: Codable, Sendable {
    public var name: String?
    /// Their membership number.
    public var number: String?
    public var email: String?
    public var street: String?
    public var postalCode: String?
    public var town: String?
    public var country: String?
    /// Such as “Youth”. Dues can have an amount for each rate.
    public var rate: String?
    /// People with the same text here can pay together.
    public var family: String?
    public var note: String?
    /// Whether dues for everyone are asked of them.
    public var isMember: Bool?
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

    public var id: ID<Contact>
    public var name: String
    public var details: ContactDetails
    /// The bank accounts that they are known by.
    public var accounts: [String]
    /// Their account on this site.
    public var username: String?
    /// Left out in lists, as are the next two.
    public var charges: [Charge]?
    /// Their private page for paying dues. Only operators get it.
    public var link: String?
    /// Others of the same name, who may be the same person.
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

public struct ContactLabel: Codable, Sendable {
    public var id: ID<Contact>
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

    public var q: String?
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

    public var details: ContactDetails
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

    public var id: ID<Contact>
    public var details: ContactDetails
    /// All the bank accounts that they are to be known by.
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

    /// The entry that stays.
    public var id: ID<Contact>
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

public struct Mailing: Codable, Sendable {
    /// How many get a mail.
    public var mailed: Int
    /// How many have no e-mail address.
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
