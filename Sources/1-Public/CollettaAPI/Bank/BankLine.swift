/// One movement on one of the club's accounts.
public struct BankLine: Codable, Sendable {
    public enum State: String, Choice {
        /// Booked, with some of its money still to be assigned.
        case unmatched
        case assigned
        /// Perhaps a repeat of an earlier line. It is outside the books until an operator decides.
        case doubtful
        /// An operator, or a later statement, found it to be a repeat.
        case duplicate
        /// A batch total whose parts arrived later and took its place.
        case replaced
        /// Its statement was undone.
        case undone
    }

    /// The id of the bank line.
    public var id: ID<BankLine>
    /// The bank's booking date.
    public var day: Day
    /// What came in. Below zero when money left the account.
    public var amount: Money
    /// How much of it is still to be assigned, never below zero.
    public var unassigned: Money
    /// Whether it is in the books, and whether all of its money is assigned.
    public var state: State
    /// The other party's name, where the bank gives it.
    /// - Example: "Robin Example"
    public var name: String?
    /// The other party's account, where the bank gives it.
    /// - Example: "DE02120300000000202051"
    public var account: String?
    /// The payment's message, as the statement has it. It may be empty.
    /// - Example: "For the new boat"
    public var text: String
    /// Whether the bank marked it as undoing an earlier payment.
    public var isReversal: Bool
    /// Where its money was assigned, oldest first, with the assignments that were undone.
    /// - Example: []
    public var assignments: [Assignment]
    /// Up to six likely places for an unmatched line's money, the best first. A list gives at most the sure one.
    public var suggestions: [Suggestion]
    /// For a doubtful line: the id of the earlier line that it resembles.
    public var resembles: ID<BankLine>?
    /// The id of the statement that brought it. Absent for money at Stripe or in bitcoin that belongs to no known gift.
    /// - Example: "03a5k2vq80w7m9x4c1hjdzr6te"
    public var statement: ID<StatementImport>?
    /// True if it seems to pay what was paid or stopped already.
    public var isPaidTwice: Bool?
    /// The id of the club's account that it is on. Absent for money at Stripe or in bitcoin.
    /// - Example: "03a5k2vq80w7m9x4c1hjdzr6te"
    public var bankAccount: ID<ClubAccount>?
    /// What an operator has noted on it.
    public var note: String?
    /// The id of the receipt that an operator has added to it.
    public var invoice: ID<Receipt>?
    /// True in a closed year, where any change is a correction.
    public var isLocked: Bool?

    public init(
        id: ID<BankLine>, day: Day, amount: Money, unassigned: Money, state: State, name: String? = nil,
        account: String? = nil, text: String, isReversal: Bool, assignments: [Assignment], suggestions: [Suggestion],
        resembles: ID<BankLine>? = nil, statement: ID<StatementImport>? = nil, isPaidTwice: Bool? = nil,
        bankAccount: ID<ClubAccount>? = nil, note: String? = nil, invoice: ID<Receipt>? = nil, isLocked: Bool? = nil
    ) {
        self.id = id
        self.day = day
        self.amount = amount
        self.unassigned = unassigned
        self.state = state
        self.name = name
        self.account = account
        self.text = text
        self.isReversal = isReversal
        self.assignments = assignments
        self.suggestions = suggestions
        self.resembles = resembles
        self.statement = statement
        self.isPaidTwice = isPaidTwice
        self.bankAccount = bankAccount
        self.note = note
        self.invoice = invoice
        self.isLocked = isLocked
    }
}

/// Where some of a bank line's money goes, or comes from.
public struct Destination: Codable, Sendable, Hashable {
    public enum Kind: String, Choice {
        /// Money in is a gift to the pot; money out is spent from it.
        case pot
        /// Money in pays a pledge; money out is the bank taking a gift back.
        case gift
        case wallet
        /// Money in that is to go back to its sender.
        case sender
        /// Money out that pays an owed refund.
        case refund
        /// Money out settles a payout; money in is its return.
        case payout
        /// Money out that settles all of a batch's outstanding payouts.
        case batch
        /// Money that moves between the bank and the balance at Stripe.
        case stripe
        /// Money in from selling bitcoin.
        case bitcoin
        case ownMoney, fees, cashBox
        /// An organisation's wallet.
        case organisation
        /// Money that moves between the bank and a card issuer.
        case issuer
        /// The club's income or spending.
        case category
        /// A move from or to another of the club's accounts.
        case account
        /// A person in the register. Money in pays their oldest dues, and then their family's. Money out takes their
        /// latest payment back.
        case person
        /// One person's charge, as a payment for a `person` ends up.
        case dues
    }

    /// The kind of place. `ownMoney` is the club's money, without a category.
    /// - Example: "category"
    public var kind: Kind
    /// The id of what it names, the wallet's username, or the issuer's name. Several people are separated by commas.
    /// Absent for `sender`, `stripe`, `bitcoin`, `ownMoney`, `fees` and `cashBox`.
    /// - Example: "03a5k2vq80w7m9x4c1hjdzr6te"
    public var id: String?

    public init(kind: Kind, id: String? = nil) {
        self.kind = kind
        self.id = id
    }
}

/// Some or all of a bank line's money, given to one place.
public struct Assignment: Codable, Sendable {
    /// The id of the assignment.
    public var id: ID<Assignment>
    /// Where the money went, or for money out where it came from.
    public var destination: Destination
    /// The destination in words, such as a pot's title or a person's name. Absent where its kind says it all.
    /// - Example: "Donations"
    public var label: String?
    /// How much of the line it took. It is above zero for money out too.
    public var amount: Money
    /// When it was made.
    public var createdAt: Timestamp
    /// When it was undone. Absent while it stands.
    public var reversedAt: Timestamp?
    /// The person in the register who paid or was paid, where that is known.
    public var person: ContactLabel?
    /// The operator who made it. Absent where a reference or a rule did.
    public var maker: Person?
    /// True if it was made with an approval.
    public var isSigned: Bool?
    /// True if a rule chose its destination.
    public var isByRule: Bool?
    /// For a move between the club's accounts: the id of the line on the other account.
    public var pairedLine: ID<BankLine>?
    /// The name of the category that it counts under.
    public var category: String?

    public init(
        id: ID<Assignment>, destination: Destination, label: String? = nil, amount: Money, createdAt: Timestamp,
        reversedAt: Timestamp? = nil, person: ContactLabel? = nil, maker: Person? = nil, isSigned: Bool? = nil,
        isByRule: Bool? = nil, pairedLine: ID<BankLine>? = nil, category: String? = nil
    ) {
        self.id = id
        self.destination = destination
        self.label = label
        self.amount = amount
        self.createdAt = createdAt
        self.reversedAt = reversedAt
        self.person = person
        self.maker = maker
        self.isSigned = isSigned
        self.isByRule = isByRule
        self.pairedLine = pairedLine
        self.category = category
    }
}

/// A likely place for a bank line's money.
public struct Suggestion: Codable, Sendable {
    public enum Reason: String, Choice {
        case reference, similarReference, sameAmount, sameSender, title, name, rule, move
    }

    /// The place, as an assignment takes it.
    public var destination: Destination
    /// The destination in words, such as a pot's title or a person's name. Absent where its kind says it all.
    /// - Example: "Donations"
    public var label: String?
    /// For a pledge or gift: its amount. For a person: the dues that they still owe.
    public var amount: Money?
    /// For a pledge or gift: when it was made.
    public var createdAt: Timestamp?
    /// What in the line points there.
    /// - Example: "sameSender"
    public var reason: Reason
    /// True if nothing else fits.
    public var isSure: Bool?

    public init(
        destination: Destination, label: String? = nil, amount: Money? = nil, createdAt: Timestamp? = nil,
        reason: Reason, isSure: Bool? = nil
    ) {
        self.amount = amount
        self.createdAt = createdAt
        self.destination = destination
        self.label = label
        self.reason = reason
        self.isSure = isSure
    }
}

public struct ListBankLines: PagedOperation {
    public typealias Output = Page<BankLine>
    package static let operationName = "ListBankLines"
    public static let route = Route(
        .get, "/v1/office/bank-lines", .staff, "List or search bank lines, the latest day first")

    /// True for only the unmatched and doubtful lines.
    /// - Example: true
    public var waiting: Bool?
    public var limit: Int?
    public var cursor: String?
    /// Words of a line's name, text or note, or else an account, a reference or an amount. At most 200 characters.
    public var q: String?
    /// Only lines of this day or later.
    public var from: Day?
    /// Only lines of this day or earlier.
    public var through: Day?
    /// Only lines on the club's account with this id.
    public var account: ID<ClubAccount>?
    /// Only lines that are filed under the category with this id.
    public var category: ID<BookCategory>?
    /// Only lines of the person in the register who has this id.
    public var person: ID<Contact>?
    /// True gives each waiting line its sure suggestion, if it has one.
    public var suggests: Bool?

    public init(
        waiting: Bool? = nil, limit: Int? = nil, cursor: String? = nil, q: String? = nil, from: Day? = nil,
        through: Day? = nil, account: ID<ClubAccount>? = nil, category: ID<BookCategory>? = nil,
        person: ID<Contact>? = nil, suggests: Bool? = nil
    ) {
        self.waiting = waiting
        self.limit = limit
        self.cursor = cursor
        self.q = q
        self.from = from
        self.through = through
        self.account = account
        self.category = category
        self.person = person
        self.suggests = suggests
    }
}

public struct GetBankLine: APIOperation {
    public typealias Output = BankLine
    package static let operationName = "GetBankLine"
    public static let route = Route(.get, "/v1/office/bank-lines/{id}", .staff, "Read a bank line, with suggestions")

    /// The id of the bank line.
    public var id: ID<BankLine>

    public init(id: ID<BankLine>) {
        self.id = id
    }
}

public struct AssignBankLine: APIOperation {
    public typealias Output = BankLine
    package static let operationName = "AssignBankLine"
    public static let route = Route(
        .post, "/v1/office/bank-lines/{id}/assignments", .operator,
        "Assign an unmatched line. Assign part of it several times to split it",
        problems: [.wrongState, .potEnded, .insufficientFunds])

    /// The id of the bank line.
    public var id: ID<BankLine>
    /// Where the money goes, or for money out where it comes from.
    public var destination: Destination
    /// How much to assign, above zero for money out too. All that is unassigned, unless given.
    public var amount: Money?
    /// For the proceeds of selling bitcoin: how many satoshis were sold.
    public var satoshis: Int?
    /// With a category: the id of the person in the register who paid or was paid, where the line does not tell.
    public var person: ID<Contact>?
    /// Must be true for a line of a closed year.
    public var isCorrection: Bool?

    public init(
        id: ID<BankLine>, destination: Destination, amount: Money? = nil, satoshis: Int? = nil,
        person: ID<Contact>? = nil, isCorrection: Bool? = nil
    ) {
        self.id = id
        self.destination = destination
        self.amount = amount
        self.satoshis = satoshis
        self.person = person
        self.isCorrection = isCorrection
    }
}

public struct ReverseAssignment: APIOperation {
    public typealias Output = BankLine
    package static let operationName = "ReverseAssignment"
    public static let route = Route(
        .post, "/v1/office/assignments/{id}/reversal", .operator, "Undo an assignment, so its money is unmatched again",
        problems: [.wrongState, .insufficientFunds])

    /// The id of the assignment.
    public var id: ID<Assignment>
    /// Must be true for a line of a closed year.
    public var isCorrection: Bool?

    public init(id: ID<Assignment>, isCorrection: Bool? = nil) {
        self.id = id
        self.isCorrection = isCorrection
    }
}

public struct DecideDoubtfulLine: APIOperation {
    public typealias Output = BankLine
    package static let operationName = "DecideDoubtfulLine"
    public static let route = Route(
        .post, "/v1/office/bank-lines/{id}/decision", .operator, "Say whether a doubtful line repeats an earlier one",
        problems: [.wrongState])

    /// The id of the bank line.
    public var id: ID<BankLine>
    /// True keeps it out of the books as a repeat, and false books it. A repeat can still be booked later.
    /// - Example: true
    public var isDuplicate: Bool

    public init(id: ID<BankLine>, isDuplicate: Bool) {
        self.id = id
        self.isDuplicate = isDuplicate
    }
}
