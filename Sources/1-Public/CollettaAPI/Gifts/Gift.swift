/// Money given, or pledged, to a pot.
public struct Gift: Codable, Sendable {
    public enum Method: String, Choice {
        case wallet, bank, card, bitcoin, cash
        /// From the operator's own money.
        case allotment
    }

    public enum State: String, Choice {
        case pending, paid
        /// All of it went back. A gift that was refunded in part stays `paid`.
        case refunded
        /// A withdrawn pledge, or a booking that the operator undid.
        case cancelled
        /// A payment by card or in bitcoin that did not come, or did not last. One that still arrives counts.
        case failed
    }

    public var id: ID<Gift>
    public var pot: PotLabel
    /// What was pledged while the gift is pending, and then what arrived.
    public var amount: Money
    public var refunded: Money
    public var method: Method
    public var state: State
    public var anonymous: Bool
    /// Absent for a guest, and for an anonymous gift unless the reader made it.
    public var giver: Person?
    /// The name that a guest gave, under the same rule.
    public var name: String?
    public var message: String?
    public var createdAt: Timestamp
    public var paidAt: Timestamp?
    /// For the giver of a pending gift: how to pay it.
    public var bank: BankTransfer?
    /// For the giver: what else has arrived with this pledge's reference. Each such payment is a gift of its own.
    public var repeated: Money?
    /// For the giver: the part of `refunded` that has not been sent back yet.
    public var refundOwed: Money?
    /// For a guest, once: the secret that opens this gift again.
    public var key: String?
    /// For a guest, once: the gift's private page.
    public var link: String?
    /// For the giver of a gift by card.
    public var card: CardCheckout?
    /// For the giver of a gift in bitcoin.
    public var bitcoin: BitcoinPayment?
    /// For the giver: where to name a bank account for `refundOwed`, if none is known.
    public var claimLink: String?
    /// For the giver: the key of the share link that they came by, while that still works.
    public var shareKey: String?
    /// For the giver: true if they mean to send it every month from their bank.
    public var isStandingOrder: Bool?
    /// For a guest who left an address: whether the pot's updates are mailed there.
    public var getsUpdates: Bool?
    /// For the giver: true if they made it as a guest. A refund then goes back as a guest's does, not to the wallet.
    public var isAdopted: Bool?
    /// For the giver of a monthly transfer that has begun: how to go on paying it.
    public var standingOrder: BankTransfer?

    public init(
        id: ID<Gift>, pot: PotLabel, amount: Money, refunded: Money, method: Method, state: State, anonymous: Bool,
        giver: Person? = nil, name: String? = nil, message: String? = nil, createdAt: Timestamp,
        paidAt: Timestamp? = nil, bank: BankTransfer? = nil, repeated: Money? = nil, refundOwed: Money? = nil,
        key: String? = nil, link: String? = nil, card: CardCheckout? = nil, bitcoin: BitcoinPayment? = nil,
        claimLink: String? = nil, shareKey: String? = nil, isStandingOrder: Bool? = nil, getsUpdates: Bool? = nil,
        isAdopted: Bool? = nil, standingOrder: BankTransfer? = nil
    ) {
        self.id = id
        self.pot = pot
        self.amount = amount
        self.refunded = refunded
        self.method = method
        self.state = state
        self.anonymous = anonymous
        self.giver = giver
        self.name = name
        self.message = message
        self.createdAt = createdAt
        self.paidAt = paidAt
        self.bank = bank
        self.repeated = repeated
        self.refundOwed = refundOwed
        self.key = key
        self.link = link
        self.card = card
        self.bitcoin = bitcoin
        self.claimLink = claimLink
        self.shareKey = shareKey
        self.isStandingOrder = isStandingOrder
        self.getsUpdates = getsUpdates
        self.isAdopted = isAdopted
        self.standingOrder = standingOrder
    }
}

/// How to pay by bank transfer.
public struct BankTransfer: Codable, Sendable {
    public var holder: String
    public var iban: String
    public var bic: String?
    /// The domestic form of a Czech account, such as `1234567899/2010`.
    public var accountNumber: String?
    public var amount: Money?
    /// An ISO 11649 creditor reference, such as `RF462026000123`, or the 27 digits that a Swiss QR-IBAN needs.
    public var reference: String
    /// The same reference for a Czech or Slovak account's domestic payments.
    public var variableSymbol: String?
    /// The text for the payment QR code that banks in the account's country read. Absent where none is known.
    public var qrText: String?
    /// When a statement was last booked.
    public var lastCheckedAt: Timestamp?
    /// For euros, where `qrText` is a national code: the EPC code that banks abroad read.
    public var sepaQRText: String?

    public init(
        holder: String, iban: String, bic: String? = nil, accountNumber: String? = nil, amount: Money? = nil,
        reference: String, variableSymbol: String? = nil, qrText: String? = nil, lastCheckedAt: Timestamp? = nil,
        sepaQRText: String? = nil
    ) {
        self.holder = holder
        self.iban = iban
        self.bic = bic
        self.accountNumber = accountNumber
        self.amount = amount
        self.reference = reference
        self.variableSymbol = variableSymbol
        self.qrText = qrText
        self.lastCheckedAt = lastCheckedAt
        self.sepaQRText = sepaQRText
    }
}
