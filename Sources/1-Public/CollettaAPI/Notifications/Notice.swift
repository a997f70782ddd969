/// One notification in a member's inbox.
public struct Notice: Codable, Sendable {
    public enum Kind: String, Choice {
        case giftReceived, pledgeReceived, commentReceived, potFulfilled, potExpired, weeklyReminder
        /// About a pot that the member gave to.
        case giftArrived, supportedPotFulfilled, giftRefunded, potUpdate, thanked
        case friendRequest, friendAccepted, birthday, surpriseRevealed, wishListShared
        case transferReceived, payoutPaid, payoutFailed, giftTakenBack
        /// It is always pushed.
        case approvalRequested
        case organisationInvitation, agreementRequested, proposalEnded, potOffered
        /// Warnings. They are always sent, and cannot be hidden for 30 days.
        case ownerReplacement, payoutWaits, bankAccountChanged, accessReset, secondFactorAdded, cardWaits, apiKeyMade
        /// A warning for operators: mail, Stripe or Fio was connected, changed or disconnected.
        case connectionChanged
        /// About a card. Payments, declines and nearness to a limit are told as the member's card alerts say.
        case cardConfirmed, cardPayment, cardDeclined, cardNearLimit
        /// About an expense claim. Owners are told that one was submitted, and its claimant of the rest.
        case claimSubmitted, claimAccepted, claimAskedBack, claimDeclined, claimPaid, claimFailed
        /// For a holder whose card waits for their details.
        case cardholderWanted
        /// For operators.
        case cardAsked, statementWaits, paidTwice, verdictWaits, restored, joinRequested
        /// For operators: backups fail, or an operator has changed who can get at one. Both are warnings.
        case backupFailed, backupAccess
        /// Never sent. The SDK reads a kind that it does not know as this.
        case other

        public init(from decoder: any Decoder) throws { try self.init(from: decoder, orIfLenient: .other) }
    }

    /// The id of the notification.
    public var id: ID<Notice>
    /// What it tells of. Later versions may add kinds.
    public var kind: Kind
    /// The whole notification, as a sentence in the caller's language.
    /// - Example: "Robin Example gave €25 to “A new boat”."
    public var text: String
    /// The page of the web app that it leads to.
    /// - Example: "/p/03a5k2vq80w7m9x4c1hjdzr6te"
    public var path: String
    /// The member who caused it. Absent for a guest, an anonymous giver, and what time alone did.
    /// - Example: {"id": "03a5k2vq80w7m9x4c1hjdzr7rb", "username": "robin", "name": "Robin Example"}
    public var actor: Person?
    /// The campaign or wish that it is about, if any. It has only its id once the member may no longer see it.
    /// - Example: {"id": "03a5k2vq80w7m9x4c1hjdzr6te", "title": "A new boat", "recipient": "Alex Example"}
    public var pot: PotLabel?
    /// The id of that pot's first picture, if it has one.
    public var picture: ID<Picture>?
    /// The money that it is about, if any.
    /// - Example: {"minor": 2500, "currency": "EUR"}
    public var amount: Money?
    /// Whether it was marked as read, or what it asked for is settled.
    public var isRead: Bool
    /// When it was made.
    public var createdAt: Timestamp

    public init(
        id: ID<Notice>, kind: Kind, text: String, path: String, actor: Person? = nil, pot: PotLabel? = nil,
        picture: ID<Picture>? = nil, amount: Money? = nil, isRead: Bool, createdAt: Timestamp
    ) {
        self.id = id
        self.kind = kind
        self.text = text
        self.path = path
        self.actor = actor
        self.pot = pot
        self.picture = picture
        self.amount = amount
        self.isRead = isRead
        self.createdAt = createdAt
    }
}

public struct ListNotifications: PagedOperation {
    public typealias Output = Page<Notice>
    package static let operationName = "ListNotifications"
    public static let route = Route(.get, "/v1/notifications", .member, "List one's notifications, newest first")

    public var limit: Int?
    public var cursor: String?

    public init(limit: Int? = nil, cursor: String? = nil) {
        self.limit = limit
        self.cursor = cursor
    }
}

/// What a badge on the inbox shows.
public struct UnreadCount: Codable, Sendable {
    /// How many notifications are unread. Counting stops at 100.
    /// - Example: 3
    public var unread: Int

    public init(unread: Int) {
        self.unread = unread
    }
}

public struct CountUnreadNotifications: APIOperation {
    public typealias Output = UnreadCount
    package static let operationName = "CountUnreadNotifications"
    public static let route = Route(.get, "/v1/notifications/unread", .member, "Count one's unread notifications")

    public init() {}
}

public struct ReadNotification: APIOperation {
    public typealias Output = Notice
    package static let operationName = "ReadNotification"
    public static let route = Route(.post, "/v1/notifications/{id}/reading", .member, "Mark a notification as read")

    /// The id of the notification.
    public var id: ID<Notice>

    public init(id: ID<Notice>) {
        self.id = id
    }
}

public struct ReadAllNotifications: APIOperation {
    public typealias Output = Done
    package static let operationName = "ReadAllNotifications"
    public static let route = Route(.delete, "/v1/notifications/unread", .member, "Mark all notifications as read")

    public init() {}
}

public struct HideNotification: APIOperation {
    public typealias Output = Done
    package static let operationName = "HideNotification"
    public static let route = Route(
        .delete, "/v1/notifications/{id}", .member, "Hide a notification", problems: [.wrongState])

    /// The id of the notification.
    public var id: ID<Notice>

    public init(id: ID<Notice>) {
        self.id = id
    }
}
