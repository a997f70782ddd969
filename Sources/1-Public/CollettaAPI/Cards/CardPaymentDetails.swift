/// One payment by card, with what its page needs.
public struct CardPaymentDetails: Codable, Sendable {
    /// The payment itself.
    public var payment: CardAuthorization
    /// The organisation whose card paid. Absent for a personal card.
    public var organisation: OrganisationLabel?
    /// The ids of those of its receipts that the caller may open.
    public var receipts: [ID<Receipt>]
    /// From when its card is declined, if its receipt is still missing then.
    public var receiptDueAt: Timestamp?
    /// The categories that the caller can file it under. Only the club's own money has any.
    public var categories: [BookCategory]
    /// Whether the caller may change its note, category and receipts, as its holder or an owner.
    /// - Example: true
    public var mayChange: Bool

    public init(
        payment: CardAuthorization, organisation: OrganisationLabel? = nil, receipts: [ID<Receipt>],
        receiptDueAt: Timestamp? = nil, categories: [BookCategory], mayChange: Bool
    ) {
        self.payment = payment
        self.organisation = organisation
        self.receipts = receipts
        self.receiptDueAt = receiptDueAt
        self.categories = categories
        self.mayChange = mayChange
    }
}

public struct GetCardPayment: APIOperation {
    public typealias Output = CardPaymentDetails
    package static let operationName = "GetCardPayment"
    public static let route = Route(
        .get, "/v1/card-payments/{id}", .member, "Read one payment by card, with its receipts")

    /// The id of the card payment.
    public var id: ID<CardAuthorization>

    public init(id: ID<CardAuthorization>) {
        self.id = id
    }
}

public struct DescribeCardPayment: APIOperation {
    public typealias Output = CardPaymentDetails
    package static let operationName = "DescribeCardPayment"
    public static let route = Route(
        .put, "/v1/card-payments/{id}", .member, "Change a payment's note or category, or say that its receipt is lost",
        problems: [.forbidden, .wrongState])

    /// The id of the card payment.
    public var id: ID<CardAuthorization>
    /// What was bought, in at most 500 characters. An empty note removes it, and it stays unless given.
    /// - Example: "Fruit for the regatta"
    public var note: String?
    /// For the club's money: the id of a category of spending. It stays unless given.
    public var category: ID<BookCategory>?
    /// True says that its receipt is lost, which needs a note. False takes that back.
    public var isReceiptLost: Bool?

    public init(
        id: ID<CardAuthorization>, note: String? = nil, category: ID<BookCategory>? = nil, isReceiptLost: Bool? = nil
    ) {
        self.id = id
        self.note = note
        self.category = category
        self.isReceiptLost = isReceiptLost
    }
}

public struct AddCardReceipt: APIOperation {
    public typealias Output = CardPaymentDetails
    package static let operationName = "AddCardReceipt"
    public static let route = Route(
        .post, "/v1/card-payments/{id}/receipts", .member, "Add an uploaded receipt to a payment by card",
        problems: [.forbidden])

    /// The id of the card payment.
    public var id: ID<CardAuthorization>
    /// The id of a receipt that the caller has uploaded, and that nothing else uses. A payment takes up to 20.
    public var receipt: ID<Receipt>

    public init(id: ID<CardAuthorization>, receipt: ID<Receipt>) {
        self.id = id
        self.receipt = receipt
    }
}

public struct RemoveCardReceipt: APIOperation {
    public typealias Output = CardPaymentDetails
    package static let operationName = "RemoveCardReceipt"
    public static let route = Route(
        .delete, "/v1/card-payments/{id}/receipts/{receipt}", .member, "Delete a receipt of a payment by card",
        problems: [.forbidden, .wrongState])

    /// The id of the card payment.
    public var id: ID<CardAuthorization>
    /// The id of the receipt. After a day, only an owner can delete one of an organisation's.
    public var receipt: ID<Receipt>

    public init(id: ID<CardAuthorization>, receipt: ID<Receipt>) {
        self.id = id
        self.receipt = receipt
    }
}

public struct ListMissingReceipts: PagedOperation {
    public typealias Output = Page<CardAuthorization>
    package static let operationName = "ListMissingReceipts"
    public static let route = Route(
        .get, "/v1/missing-receipts", .member, "List the payments by card that lack a receipt, newest first",
        problems: [.notFound])

    /// The id of a card. Without `card`, `group` and `organisation`, all the cards that the caller holds.
    public var card: ID<Card>?
    /// The id of a group, for those of its cards that the caller may see.
    public var group: ID<OrganisationGroup>?
    /// The id of an organisation, for those of its cards that the caller may see.
    public var organisation: ID<Organisation>?
    public var limit: Int?
    public var cursor: String?
    /// True lists the payments whose receipts are said to be lost instead.
    public var isLost: Bool?

    public init(
        card: ID<Card>? = nil, group: ID<OrganisationGroup>? = nil, organisation: ID<Organisation>? = nil,
        limit: Int? = nil, cursor: String? = nil, isLost: Bool? = nil
    ) {
        self.card = card
        self.group = group
        self.organisation = organisation
        self.limit = limit
        self.cursor = cursor
        self.isLost = isLost
    }
}
