/// The money of one member or organisation.
public struct Wallet: Codable, Sendable {
    /// What can be spent. Below zero it is a debt, as after the bank took a payment back.
    /// - Example: {"minor": 10000, "currency": "EUR"}
    public var balance: Money
    /// How to add money by bank transfer.
    public var topUp: BankTransfer
    /// What is set aside for payouts and card payments, and is no part of `balance`. Absent while that is nothing.
    public var held: Money?

    public init(balance: Money, topUp: BankTransfer, held: Money? = nil) {
        self.balance = balance
        self.topUp = topUp
        self.held = held
    }
}

/// One change of a wallet's or a pot's balance.
public struct WalletEntry: Codable, Sendable {
    /// What kind of movement it is.
    /// - Example: "topUp"
    public var reason: EntryReason
    /// What came in. Below zero when money left.
    public var amount: Money
    /// The balance after it, in the order of days, with any money that is held.
    /// - Example: {"minor": 10000, "currency": "EUR"}
    public var balance: Money
    /// The campaign or wish that the money came from or went to, if any.
    public var pot: PotLabel?
    /// When it was entered in the books.
    public var at: Timestamp
    /// The name of the giver, the payee, the merchant or the other side of a transfer. An anonymous giver is not named.
    public var party: String?
    /// A transfer's description, a payout's purpose or a card's label.
    public var text: String?
    /// When the money moved: for a transfer by bank, the bank's day.
    /// - Example: "2027-01-31"
    public var day: Day?

    public init(
        reason: EntryReason, amount: Money, balance: Money, pot: PotLabel? = nil, at: Timestamp, party: String? = nil,
        text: String? = nil, day: Day? = nil
    ) {
        self.reason = reason
        self.amount = amount
        self.balance = balance
        self.pot = pot
        self.at = at
        self.party = party
        self.text = text
        self.day = day
    }
}

/// Why money moved between two accounts of the ledger.
public enum EntryReason: String, Choice {
    case openingBalance
    /// A line of the bank statement, before it is assigned.
    case bankLine
    case gift
    case refund
    case refundPayment
    case topUp
    /// A fulfilled wish's money, on its way to the wallet of the person it is for, or back.
    case wish
    /// Money that left the bank account on behalf of a wallet or pot.
    case withdrawal
    /// A payment that the bank took back.
    case bankReversal
    case transfer, payout, payoutReturned
    /// A payment by card or in bitcoin that was taken back, or given back after that.
    case chargeback
    /// What a provider charged, or a giver added to cover it.
    case fee
    /// Money that changed its place or form, such as when Stripe pays out or bitcoin is sold.
    case assetMove
    /// The difference between what bitcoin was booked at and what it was sold for.
    case gain
    /// A bank line that concerns only the club: its money, fees or cash.
    case ownBusiness
    /// From a member's wallet into their organisation's.
    case deposit
    case cardPayment, cardRefund
    /// What a card brought or took after its campaign had ended, passed on to the wallet of its owner.
    case cardRemainder
    /// The undoing of an earlier entry.
    case correction
}

public struct GetWallet: APIOperation {
    public typealias Output = Wallet
    package static let operationName = "GetWallet"
    public static let route = Route(.get, "/v1/me/wallet", .member, "Read one's wallet and how to top it up")

    /// An amount in minor units to put in the top-up's QR code. Without it, the payer chooses.
    public var topUpMinor: Int?
    /// The id of an organisation that the caller owns, for its wallet instead of their own.
    public var organisation: ID<Organisation>?

    public init(topUpMinor: Int? = nil, organisation: ID<Organisation>? = nil) {
        self.topUpMinor = topUpMinor
        self.organisation = organisation
    }
}

public struct ListWalletEntries: PagedOperation {
    public typealias Output = Page<WalletEntry>
    package static let operationName = "ListWalletEntries"
    public static let route = Route(.get, "/v1/me/wallet/entries", .member, "List a wallet's movements, newest first")

    public var limit: Int?
    public var cursor: String?
    /// The id of an organisation that the caller owns, for its wallet instead of their own.
    public var organisation: ID<Organisation>?

    public init(limit: Int? = nil, cursor: String? = nil, organisation: ID<Organisation>? = nil) {
        self.limit = limit
        self.cursor = cursor
        self.organisation = organisation
    }
}

public struct ExportWalletEntries: APIOperation {
    public typealias Output = Download
    package static let operationName = "ExportWalletEntries"
    public static let route = Route(
        .get, "/v1/me/wallet/entries/export", .member, "Download a wallet's statement as CSV", traits: .guarded)

    /// Only entries of this day or later.
    /// - Example: "2026-01-01"
    public var from: Day?
    /// Only entries of this day or earlier.
    /// - Example: "2026-12-31"
    public var through: Day?
    /// The id of an organisation that the caller owns, for its wallet instead of their own.
    public var organisation: ID<Organisation>?

    public init(from: Day? = nil, through: Day? = nil, organisation: ID<Organisation>? = nil) {
        self.from = from
        self.through = through
        self.organisation = organisation
    }
}

public struct ListPotEntries: PagedOperation {
    public typealias Output = Page<WalletEntry>
    package static let operationName = "ListPotEntries"
    public static let route = Route(
        .get, "/v1/pots/{id}/entries", .member, "List a pot's movements, as its owner or the staff",
        problems: [.forbidden])

    /// The id of the campaign or wish.
    public var id: ID<Pot>
    public var limit: Int?
    public var cursor: String?

    public init(id: ID<Pot>, limit: Int? = nil, cursor: String? = nil) {
        self.id = id
        self.limit = limit
        self.cursor = cursor
    }
}

public struct ExportPotEntries: APIOperation {
    public typealias Output = Download
    package static let operationName = "ExportPotEntries"
    public static let route = Route(
        .get, "/v1/pots/{id}/entries/export", .member, "Download a pot's statement as CSV", problems: [.forbidden],
        traits: .guarded)

    /// The id of the campaign or wish.
    public var id: ID<Pot>
    /// Only entries of this day or later.
    /// - Example: "2026-01-01"
    public var from: Day?
    /// Only entries of this day or earlier.
    /// - Example: "2026-12-31"
    public var through: Day?

    public init(id: ID<Pot>, from: Day? = nil, through: Day? = nil) {
        self.id = id
        self.from = from
        self.through = through
    }
}
