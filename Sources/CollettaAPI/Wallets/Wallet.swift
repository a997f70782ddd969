public struct Wallet: Codable, Sendable {
    /// What can be spent. Below zero it is a debt, after the bank took a payment back.
    public var balance: Money
    /// How to add money by bank transfer.
    public var topUp: BankTransfer

    public init(balance: Money, topUp: BankTransfer) {
        self.balance = balance
        self.topUp = topUp
    }
}

/// One change of a wallet's balance.
public struct WalletEntry: Codable, Sendable {
    public var reason: EntryReason
    /// Below zero when money left.
    public var amount: Money
    /// The balance after it.
    public var balance: Money
    public var pot: PotLabel?
    public var at: Timestamp

    public init(reason: EntryReason, amount: Money, balance: Money, pot: PotLabel? = nil, at: Timestamp) {
        self.reason = reason
        self.amount = amount
        self.balance = balance
        self.pot = pot
        self.at = at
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
    /// A bank line that concerns only the operator: own money, fees or cash.
    case ownBusiness
    /// The undoing of an earlier entry.
    case correction
}

public struct GetWallet: APIOperation {
    public typealias Output = Wallet
    public static let route = Route(.get, "/v1/me/wallet", .member, "Read one's wallet and how to top it up")

    /// An amount in minor units to put in the top-up's QR code.
    public var topUpMinor: Int?

    public init(topUpMinor: Int? = nil) {
        self.topUpMinor = topUpMinor
    }
}

public struct ListWalletEntries: PagedOperation {
    public typealias Output = Page<WalletEntry>
    public static let route = Route(.get, "/v1/me/wallet/entries", .member, "List a wallet's movements, newest first")

    public var limit: Int?
    public var cursor: String?

    public init(limit: Int? = nil, cursor: String? = nil) {
        self.limit = limit
        self.cursor = cursor
    }
}
