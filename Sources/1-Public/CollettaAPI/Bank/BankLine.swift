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

    public var id: ID<BankLine>
    public var day: Day
    /// Below zero when money left the account.
    public var amount: Money
    /// How much of it is still to be assigned, never below zero.
    public var unassigned: Money
    public var state: State
    public var name: String?
    public var account: String?
    public var text: String
    /// Whether the bank marked it as undoing an earlier payment.
    public var isReversal: Bool
    public var assignments: [Assignment]
    /// Likely places for an unmatched line's money. Left out in lists.
    public var suggestions: [Suggestion]
    /// For a doubtful line: the earlier line that it resembles.
    public var resembles: ID<BankLine>?
    /// The statement that brought it. Absent for money at Stripe or in bitcoin that belongs to no known gift.
    public var statement: ID<StatementImport>?
    /// True if it seems to pay what was paid or stopped already.
    public var isPaidTwice: Bool?
    /// The club's account that it is on.
    public var bankAccount: ID<ClubAccount>?
    public var note: String?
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
        /// Money in pays their oldest dues, and then their family's. Money out takes their latest payment back.
        case person
        /// One person's charge, as a payment for a `person` ends up.
        case dues
    }

    public var kind: Kind
    /// The id of what it names, the wallet's username, or the issuer's name. Several people are separated by commas.
    public var id: String?

    public init(kind: Kind, id: String? = nil) {
        self.kind = kind
        self.id = id
    }
}

public struct Assignment: Codable, Sendable {
    public var id: ID<Assignment>
    public var destination: Destination
    /// The title of the pot or the name of the person concerned.
    public var label: String?
    public var amount: Money
    public var createdAt: Timestamp
    public var reversedAt: Timestamp?
    /// Who paid, or was paid.
    public var person: ContactLabel?
    /// The operator who made it. Absent where a reference or a rule did.
    public var maker: Person?
    /// True if its maker approved it.
    public var isSigned: Bool?
    public var isByRule: Bool?
    /// For a move: the line on the other account.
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

public struct Suggestion: Codable, Sendable {
    public enum Reason: String, Choice {
        case reference, similarReference, sameAmount, sameSender, title, name, rule, move
    }

    public var destination: Destination
    public var label: String?
    /// For a pledge or gift: its amount, and when it was made.
    public var amount: Money?
    public var createdAt: Timestamp?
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

    /// Only the unmatched and doubtful ones.
    public var waiting: Bool?
    public var limit: Int?
    public var cursor: String?
    /// Words of its name, text or note, an account, a reference or an amount.
    public var q: String?
    public var from: Day?
    public var through: Day?
    public var account: ID<ClubAccount>?
    public var category: ID<BookCategory>?
    public var person: ID<Contact>?
    /// Gives each waiting line its sure suggestion, if it has one.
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

    public var id: ID<BankLine>
    public var destination: Destination
    /// All that is unassigned unless given.
    public var amount: Money?
    /// For the proceeds of selling bitcoin: how much was sold.
    public var satoshis: Int?
    /// With a category: who paid or was paid, where the bank line does not tell.
    public var person: ID<Contact>?
    /// Must be true in a closed year.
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

    public var id: ID<Assignment>
    /// Must be true in a closed year.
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

    public var id: ID<BankLine>
    public var isDuplicate: Bool

    public init(id: ID<BankLine>, isDuplicate: Bool) {
        self.id = id
        self.isDuplicate = isDuplicate
    }
}
