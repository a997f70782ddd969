/// A sum that is asked of named people.
public struct Dues: Codable, Sendable {
    public var id: ID<Dues>
    public var title: String
    /// For anyone whose rate has no amount of its own.
    public var amount: Money
    public var dueOn: Day
    public var category: ID<BookCategory>
    /// How many are asked, and how many of them have paid in full.
    public var people: Int
    public var settled: Int
    public var asked: Money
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
    public var id: ID<Charge>
    public var dues: ID<Dues>
    public var title: String
    public var dueOn: Day
    public var person: ContactLabel
    public var amount: Money
    public var paid: Money
    /// The person's own, for all their dues.
    public var reference: String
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

public struct DuesRate: Codable, Sendable {
    public var name: String
    /// Zero exempts.
    public var amount: Money

    public init(name: String, amount: Money) {
        self.name = name
        self.amount = amount
    }
}

public struct RateInUse: Codable, Sendable {
    public var name: String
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

    public var title: String
    public var amount: Money
    public var dueOn: Day
    /// One of income.
    public var category: ID<BookCategory>
    public var people: [ID<Contact>]?
    /// All the members in the register.
    public var everyone: Bool?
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

    public var id: ID<Dues>
    /// Only those who still owe some of it.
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

    public var id: ID<Dues>
    public var person: ID<Contact>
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

    public var id: ID<Dues>
    /// Only to those with no e-mail address.
    public var unreached: Bool?
    /// Counted from 1. Each part has up to 500 letters.
    public var part: Int?

    public init(id: ID<Dues>, unreached: Bool? = nil, part: Int? = nil) {
        self.id = id
        self.unreached = unreached
        self.part = part
    }
}

/// What a person and their family owe, and how to pay it.
public struct OwnDues: Codable, Sendable {
    public var name: String
    public var charges: [Charge]
    /// For their own open dues.
    public var transfer: BankTransfer?
    /// For the whole family's, where that is more.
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

    public var id: ID<Contact>
    public var key: String

    public init(id: ID<Contact>, key: String) {
        self.id = id
        self.key = key
    }
}
