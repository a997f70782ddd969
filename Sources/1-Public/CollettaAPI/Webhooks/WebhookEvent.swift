/// The kinds of event that other software is told of.
public enum EventKind: String, Choice {
    /// A gift has arrived and counts.
    case giftPaid = "gift.paid"
    /// Some or all of a gift went back to its giver, or was taken back by their bank.
    case giftRefunded = "gift.refunded"
    /// What a paid gift is worth, or its day, has changed: by a refund, or because its booking was undone.
    case giftAmended = "gift.amended"
    /// It was made, or has become public.
    case potCreated = "pot.created"
    /// It reached its all-or-nothing goal, ran out of time, or was closed.
    case potEnded = "pot.ended"
    /// It was deleted, taken down or made private. No event tells of its gifts or their refunds after that.
    case potRemoved = "pot.removed"
    case updatePosted = "update.posted"
    /// A payout or a refund has left the bank account.
    case payoutPaid = "payout.paid"
    /// It was rejected, or the bank returned it.
    case payoutFailed = "payout.failed"
    case memberJoined = "member.joined"
    /// Sent to one webhook when an operator asks. It cannot be subscribed to, and is not listed.
    case test = "webhook.test"

    /// Those that a webhook can subscribe to.
    public static var subscribable: [EventKind] { allCases.filter { $0 != .test } }
}

/// Something that has happened. It is the body of a webhook's delivery, and an item of the list of events.
public struct WebhookEvent: Codable, Sendable {
    /// What an event is about. The pot, gift and update are as a guest sees them when the event is sent or listed.
    public struct Subject: Codable, Sendable {
        /// Of the gift, pot, update, payout, member or webhook that the event's type names.
        /// - Example: "01jhw3k8m2q5r7t9v0x4y6z8ab"
        public var id: String
        /// What was paid, refunded or returned; for `pot.ended`, what was raised.
        /// - Example: {"minor": 2500, "currency": "EUR"}
        public var amount: Money?
        /// The pot that it concerns. Absent once that is removed or no longer public.
        /// - Example: as its type
        public var pot: Pot?
        /// For the events of a gift, while `pot` is present.
        /// - Example: as its type
        public var gift: Gift?
        /// For `update.posted`, while `pot` is present and the update stands.
        public var update: PotUpdate?
        /// For `member.joined`, unless they have left since.
        public var member: Person?

        public init(
            id: String, amount: Money? = nil, pot: Pot? = nil, gift: Gift? = nil, update: PotUpdate? = nil,
            member: Person? = nil
        ) {
            self.id = id
            self.amount = amount
            self.pot = pot
            self.gift = gift
            self.update = update
            self.member = member
        }
    }

    /// Also the header `webhook-id`, the same in each try. As a `cursor`, it lists the events after this one.
    public var id: ID<WebhookEvent>
    /// What has happened.
    public var type: EventKind
    /// When it happened.
    public var timestamp: Timestamp
    /// What it happened to.
    public var data: Subject

    public init(id: ID<WebhookEvent>, type: EventKind, timestamp: Timestamp, data: Subject) {
        self.id = id
        self.type = type
        self.timestamp = timestamp
        self.data = data
    }
}

/// The cursor is the id of the last event that was read, so keep that to go on later.
/// One that is no longer known, after 30 days or a restore, is refused.
public struct ListEvents: PagedOperation {
    public typealias Output = Page<WebhookEvent>
    package static let operationName = "ListEvents"
    public static let route = Route(
        .get, "/v1/office/events", .staff, "List the events of the last 30 days, oldest first")

    public var limit: Int?
    public var cursor: String?

    public init(limit: Int? = nil, cursor: String? = nil) {
        self.limit = limit
        self.cursor = cursor
    }
}
