/// A sum that is asked of named people.
public struct Dues: Codable, Sendable {
    /// The id of the dues.
    public var id: ID<Dues>
    /// What it is called in reminders and letters.
    /// - Example: "Dues 2027"
    public var title: String
    /// What is asked of anyone whose rate has no amount of its own.
    /// - Example: {"minor": 12000, "currency": "EUR"}
    public var amount: Money
    /// The day by which it is to be paid.
    public var dueOn: Day
    /// The id of the category of income that payments count under.
    public var category: ID<BookCategory>
    /// How many people are asked for more than zero.
    /// - Example: 40
    public var people: Int
    /// How many of those people have paid in full.
    /// - Example: 30
    public var settled: Int
    /// What all of them are asked for together.
    /// - Example: {"minor": 480000, "currency": "EUR"}
    public var asked: Money
    /// What they have paid together.
    /// - Example: {"minor": 360000, "currency": "EUR"}
    public var paid: Money

    public init(
        id: ID<Dues>, title: String, amount: Money, dueOn: Day, category: ID<BookCategory>, people: Int, settled: Int,
        asked: Money, paid: Money
    ) {
        self.id = id
        self.title = title
        self.amount = amount
        self.dueOn = dueOn
        self.category = category
        self.people = people
        self.settled = settled
        self.asked = asked
        self.paid = paid
    }
}

/// What one person is asked for.
public struct Charge: Codable, Sendable {
    /// The id of the charge.
    public var id: ID<Charge>
    /// The id of the dues that it is part of.
    public var dues: ID<Dues>
    /// The title of those dues.
    /// - Example: "Dues 2027"
    public var title: String
    /// The day by which it is to be paid.
    public var dueOn: Day
    /// Who is asked, as a person in the register.
    public var person: ContactLabel
    /// What they are asked for, with what they have paid of it.
    /// - Example: {"minor": 12000, "currency": "EUR"}
    public var amount: Money
    /// What they have paid of it so far.
    /// - Example: {"minor": 0, "currency": "EUR"}
    public var paid: Money
    /// What they quote in their transfer. It is their own, and the same for all their dues.
    /// - Example: "RF032026000121"
    public var reference: String
    /// The day on which a reminder was last mailed. Absent if none was.
    public var remindedOn: Day?

    public init(
        id: ID<Charge>, dues: ID<Dues>, title: String, dueOn: Day, person: ContactLabel, amount: Money, paid: Money,
        reference: String, remindedOn: Day? = nil
    ) {
        self.id = id
        self.dues = dues
        self.title = title
        self.dueOn = dueOn
        self.person = person
        self.amount = amount
        self.paid = paid
        self.reference = reference
        self.remindedOn = remindedOn
    }
}

/// Another amount for the people who have one rate.
public struct DuesRate: Codable, Sendable {
    /// The rate, as people have it in the register, in any case.
    /// - Example: "Youth"
    public var name: String
    /// What those people are asked for. Zero exempts them.
    /// - Example: {"minor": 6000, "currency": "EUR"}
    public var amount: Money

    public init(name: String, amount: Money) {
        self.name = name
        self.amount = amount
    }
}

/// A rate that members have in the register.
public struct RateInUse: Codable, Sendable {
    /// The rate, as the register spells it.
    /// - Example: "Youth"
    public var name: String
    /// How many members have it.
    /// - Example: 14
    public var members: Int

    public init(name: String, members: Int) {
        self.name = name
        self.members = members
    }
}

public struct CreateDues: APIOperation {
    public typealias Output = Dues
    package static let operationName = "CreateDues"
    public static let route = Route(.post, "/v1/office/dues", .operator, "Ask people for dues, or for any other sum")

    /// What reminders and letters call it, in at most 120 characters.
    /// - Example: "Dues 2027"
    public var title: String
    /// What is asked of anyone whose rate has no amount of its own.
    /// - Example: {"minor": 12000, "currency": "EUR"}
    public var amount: Money
    /// The day by which it is to be paid.
    public var dueOn: Day
    /// The id of the category of income that payments count under.
    public var category: ID<BookCategory>
    /// The ids of the people in the register to ask. Give either this or `everyone`.
    public var people: [ID<Contact>]?
    /// True asks all the members in the register. Give either this or `people`.
    /// - Example: true
    public var everyone: Bool?
    /// Other amounts, for people who have these rates.
    /// - Example: [{"name": "Youth", "amount": {"minor": 6000, "currency": "EUR"}}]
    public var rates: [DuesRate]?

    public init(
        title: String, amount: Money, dueOn: Day, category: ID<BookCategory>, people: [ID<Contact>]? = nil,
        everyone: Bool? = nil, rates: [DuesRate]? = nil
    ) {
        self.title = title
        self.amount = amount
        self.dueOn = dueOn
        self.category = category
        self.people = people
        self.everyone = everyone
        self.rates = rates
    }
}

public struct ListDues: PagedOperation {
    public typealias Output = Page<Dues>
    package static let operationName = "ListDues"
    public static let route = Route(.get, "/v1/office/dues", .staff, "List dues, newest first")

    public var limit: Int?
    public var cursor: String?

    public init(limit: Int? = nil, cursor: String? = nil) {
        self.limit = limit
        self.cursor = cursor
    }
}

public struct GetDues: APIOperation {
    public typealias Output = Dues
    package static let operationName = "GetDues"
    public static let route = Route(.get, "/v1/office/dues/{id}", .staff, "Read how far dues are paid")

    /// The id of the dues.
    public var id: ID<Dues>

    public init(id: ID<Dues>) {
        self.id = id
    }
}

public struct DeleteDues: APIOperation {
    public typealias Output = Done
    package static let operationName = "DeleteDues"
    public static let route = Route(
        .delete, "/v1/office/dues/{id}", .operator, "Withdraw dues of which nothing is paid", problems: [.wrongState])

    /// The id of the dues.
    public var id: ID<Dues>

    public init(id: ID<Dues>) {
        self.id = id
    }
}

public struct ListRates: APIOperation {
    public typealias Output = Page<RateInUse>
    package static let operationName = "ListRates"
    public static let route = Route(.get, "/v1/office/rates", .staff, "List the rates that members have")

    public init() {}
}

public struct ListCharges: PagedOperation {
    public typealias Output = Page<Charge>
    package static let operationName = "ListCharges"
    public static let route = Route(
        .get, "/v1/office/dues/{id}/people", .staff, "List who is asked, and what each has paid")

    /// The id of the dues.
    public var id: ID<Dues>
    /// True for only those who still owe some of it.
    public var open: Bool?
    public var limit: Int?
    public var cursor: String?

    public init(id: ID<Dues>, open: Bool? = nil, limit: Int? = nil, cursor: String? = nil) {
        self.id = id
        self.open = open
        self.limit = limit
        self.cursor = cursor
    }
}

public struct SetCharge: APIOperation {
    public typealias Output = Charge
    package static let operationName = "SetCharge"
    public static let route = Route(
        .put, "/v1/office/dues/{id}/people/{person}", .operator,
        "Set what one person is asked for. It cannot be less than they have paid")

    /// The id of the dues.
    public var id: ID<Dues>
    /// The id of the person in the register. One who was not asked before is added.
    public var person: ID<Contact>
    /// All that they are asked for, with what they have paid. Zero exempts them.
    /// - Example: {"minor": 6000, "currency": "EUR"}
    public var amount: Money

    public init(id: ID<Dues>, person: ID<Contact>, amount: Money) {
        self.id = id
        self.person = person
        self.amount = amount
    }
}

public struct RemindOfDues: APIOperation {
    public typealias Output = Mailing
    package static let operationName = "RemindOfDues"
    public static let route = Route(
        .post, "/v1/office/dues/{id}/reminders", .operator, "Mail those who have not paid, at most once a day",
        problems: [.wrongState])

    /// The id of the dues.
    public var id: ID<Dues>

    public init(id: ID<Dues>) {
        self.id = id
    }
}

public struct GetDuesLetters: APIOperation {
    public typealias Output = Download
    package static let operationName = "GetDuesLetters"
    public static let route = Route(
        .get, "/v1/office/dues/{id}/letters", .operator, "Download letters to those who have not paid, as PDF",
        traits: .guarded)

    /// The id of the dues.
    public var id: ID<Dues>
    /// True for letters to only those with no e-mail address.
    public var unreached: Bool?
    /// Which part to download: 1 unless given. Each part has up to 500 letters.
    public var part: Int?

    public init(id: ID<Dues>, unreached: Bool? = nil, part: Int? = nil) {
        self.id = id
        self.unreached = unreached
        self.part = part
    }
}

/// What a person and their family owe, and how to pay it.
public struct OwnDues: Codable, Sendable {
    /// The person's name in the register.
    /// - Example: "Robin Example"
    public var name: String
    /// What they and their family are asked for, and have paid.
    public var charges: [Charge]
    /// How to pay their own open dues. Absent if they owe nothing.
    /// - Example: {"holder": "Example Rowing Club", "iban": "DE89370400440532013000", "reference": "RF032026000121"}
    public var transfer: BankTransfer?
    /// How to pay the whole family's open dues. Absent unless that is more than their own.
    public var familyTransfer: BankTransfer?

    public init(name: String, charges: [Charge], transfer: BankTransfer? = nil, familyTransfer: BankTransfer? = nil) {
        self.name = name
        self.charges = charges
        self.transfer = transfer
        self.familyTransfer = familyTransfer
    }
}

public struct GetOwnDues: APIOperation {
    public typealias Output = OwnDues
    package static let operationName = "GetOwnDues"
    public static let route = Route(
        .get, "/v1/dues/{id}", .anyone, "Read one's dues and how to pay them, with the key of one's private link")

    /// The id of the person in the register, from their private link.
    public var id: ID<Contact>
    /// The value of `key` in that link. It stands in for a sign-in.
    /// - Example: "ZXhhbXBsZS1zZWNyZXQta2V5LTAxMjM0"
    public var key: String

    public init(id: ID<Contact>, key: String) {
        self.id = id
        self.key = key
    }
}
