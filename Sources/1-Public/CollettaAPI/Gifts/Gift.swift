/// Money given, or pledged, to a pot.
public struct Gift: Codable, Sendable {
    public enum Method: String, Choice {
        case wallet, bank, card, bitcoin, cash
        /// From the club's money.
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

    /// The id of the gift.
    public var id: ID<Gift>
    /// The campaign or wish that it is for.
    public var pot: PotLabel
    /// What was pledged while the gift is pending, and then what arrived.
    public var amount: Money
    /// How much of `amount` has been refunded.
    /// - Example: {"minor": 0, "currency": "EUR"}
    public var refunded: Money
    /// How it is paid.
    public var method: Method
    /// It is `pending` until its money arrives, and counts for nothing until then.
    /// - Example: "paid"
    public var state: State
    /// Whether its giver is hidden from everyone else, the pot's owner and the staff included.
    public var anonymous: Bool
    /// The member who gave. Absent for a guest, and for an anonymous gift unless the reader made it.
    /// - Example: {"id": "03a5k2vq80w7m9x4c1hjdzr6te", "username": "alex", "name": "Alex Example"}
    public var giver: Person?
    /// The name that a guest gave. Without one, the staff see the payer that the bank named. Absent for an anonymous
    /// gift, unless the reader made it.
    public var name: String?
    /// What the giver wrote. Whoever sees the pot reads it, also if the gift is anonymous.
    /// - Example: "Good luck!"
    public var message: String?
    /// When it was made or pledged.
    public var createdAt: Timestamp
    /// When it was paid. Absent until its money arrives.
    /// - Example: "2027-01-31T18:00:00Z"
    public var paidAt: Timestamp?
    /// For the giver of a pending gift by bank transfer: how to pay it.
    public var bank: BankTransfer?
    /// For the giver: what else has arrived with this pledge's reference. Each such payment is a gift of its own.
    public var repeated: Money?
    /// For the giver: the part of `refunded` that has not been sent back yet.
    public var refundOwed: Money?
    /// For a guest: the secret that opens this gift again. Only in the reply that makes it.
    public var key: String?
    /// For a guest: the address of the gift's private page. Only in the reply that makes it.
    public var link: String?
    /// For the giver of a gift by card: how it is paid.
    public var card: CardCheckout?
    /// For the giver of a gift in bitcoin: how it is paid.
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
    /// The name of the account's holder, to enter as the payee.
    /// - Example: "Example Rowing Club"
    public var holder: String
    /// The account to pay into.
    /// - Example: "DE89370400440532013000"
    public var iban: String
    /// Its bank's BIC, if the operator has given one.
    public var bic: String?
    /// The domestic form of a Czech account, such as `1234567899/2010`.
    public var accountNumber: String?
    /// How much to send. Absent where the payer chooses.
    /// - Example: {"minor": 2500, "currency": "EUR"}
    public var amount: Money?
    /// What the transfer must quote in order to book itself: an ISO 11649 creditor reference, or the 27 digits that a
    /// Swiss QR-IBAN needs.
    /// - Example: "RF032026000121"
    public var reference: String
    /// The same reference for a Czech or Slovak account's domestic payments.
    public var variableSymbol: String?
    /// The text for the payment QR code that banks in the account's country read. Absent where none is known.
    public var qrText: String?
    /// When a statement was last booked, or the bank last polled. A later transfer does not show yet.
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
