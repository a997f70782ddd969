/// A member as they appear beside something that they did.
public struct Person: Codable, Sendable, Equatable {
    /// The id of the member, which stays the same when their username changes.
    public var id: ID<Member>
    /// The unique name by which operations and addresses name them. They can change it.
    /// - Example: "alex"
    public var username: String
    /// The name that they chose to be shown by. It need not be unique.
    /// - Example: "Alex Example"
    public var name: String
    /// The id of their profile picture. Absent if they have none.
    public var photo: ID<Picture>?

    public init(id: ID<Member>, username: String, name: String, photo: ID<Picture>? = nil) {
        self.id = id
        self.username = username
        self.name = name
        self.photo = photo
    }
}

/// A member's whole account, which only they and the staff see.
public struct Member: Codable, Sendable {
    /// The id of the member, which stays the same when their username changes.
    public var id: ID<Member>
    /// The unique name by which operations and addresses name them. They can change it.
    /// - Example: "alex"
    public var username: String
    /// The name that they chose to be shown by. It need not be unique.
    /// - Example: "Alex Example"
    public var name: String
    /// The id of their profile picture. Absent if they have none.
    public var photo: ID<Picture>?
    /// The address that they sign in with.
    /// - Example: "alex@example.org"
    public var email: String
    /// Whether they have confirmed that address. Notifications are mailed only to a confirmed one.
    /// - Example: true
    public var isEmailVerified: Bool
    /// The number that codes are sent to, in the form of E.164. Absent if they gave none.
    public var phone: String?
    /// What they wrote about themselves. It may be empty.
    /// - Example: "I row on Sundays."
    public var bio: String
    /// Their date of birth, if they gave it. Other members never see the year.
    public var birthday: Day?
    /// The language of their mail and notifications, as a tag such as `de` or `pt-BR`.
    /// - Example: "en"
    public var language: String
    /// Their rights on the site. A sign-in by an app's PIN or fingerprint has only those of `member`.
    public var role: Role
    /// Whether an operator has barred them from signing in.
    public var isSuspended: Bool
    /// The whole currency units that they gave, less those raised for them. Staff see only the public part. It is given
    /// even where karma is turned off.
    /// - Example: 25
    public var karma: Int
    /// What can be spent from the wallet. It is zero where `isBalanceHidden`.
    public var balance: Money
    /// True for any reader but the member, since its changes would show who gave anonymously.
    public var isBalanceHidden: Bool?
    /// When they signed up.
    public var createdAt: Timestamp
    /// Whether the account has a password. Without one, a sign-in of the last ten minutes stands in for it.
    /// - Example: true
    public var hasPassword: Bool

    public init(
        id: ID<Member>, username: String, name: String, photo: ID<Picture>? = nil, email: String, isEmailVerified: Bool,
        phone: String? = nil, bio: String, birthday: Day? = nil, language: String, role: Role, isSuspended: Bool,
        karma: Int, balance: Money, createdAt: Timestamp, hasPassword: Bool = true
    ) {
        self.id = id
        self.username = username
        self.name = name
        self.photo = photo
        self.email = email
        self.isEmailVerified = isEmailVerified
        self.phone = phone
        self.bio = bio
        self.birthday = birthday
        self.language = language
        self.role = role
        self.isSuspended = isSuspended
        self.karma = karma
        self.balance = balance
        self.createdAt = createdAt
        self.hasPassword = hasPassword
    }
}

public enum Role: String, Choice {
    case member, auditor, `operator`
}

/// What others see of a member.
public struct Profile: Codable, Sendable {
    /// The id of the member, which stays the same when their username changes.
    public var id: ID<Member>
    /// The unique name by which operations and addresses name them. They can change it.
    /// - Example: "alex"
    public var username: String
    /// The name that they chose to be shown by. It need not be unique.
    /// - Example: "Alex Example"
    public var name: String
    /// The id of their profile picture. Absent if they have none.
    public var photo: ID<Picture>?
    /// What they wrote about themselves. It may be empty.
    /// - Example: "I row on Sundays."
    public var bio: String
    /// The day and month of their birth. Absent for a guest, and if they gave none.
    public var birthday: Birthday?
    /// The whole currency units that they gave openly to public pots, less those raised for them in public pots. It is
    /// 0 where karma is turned off.
    /// - Example: 25
    public var karma: Int
    /// When they signed up.
    public var createdAt: Timestamp
    /// Their newest 12 open campaigns and wishes that the caller could find in a list.
    public var activePots: [Pot]
    /// The last ten pots that they started or openly gave to, newest first.
    public var activity: [Activity]
    /// How the caller stands to them. Absent for a guest and for oneself.
    /// - Example: "friend"
    public var relation: Relation?

    public init(
        id: ID<Member>, username: String, name: String, photo: ID<Picture>? = nil, bio: String,
        birthday: Birthday? = nil, karma: Int, createdAt: Timestamp, activePots: [Pot], activity: [Activity],
        relation: Relation? = nil
    ) {
        self.id = id
        self.username = username
        self.name = name
        self.photo = photo
        self.bio = bio
        self.birthday = birthday
        self.karma = karma
        self.createdAt = createdAt
        self.activePots = activePots
        self.activity = activity
        self.relation = relation
    }
}

/// A birthday without its year.
public struct Birthday: Codable, Sendable, Equatable {
    /// The month, from 1 for January to 12.
    /// - Example: 6
    public var month: Int
    /// The day of the month, from 1.
    /// - Example: 14
    public var day: Int

    public init(month: Int, day: Int) {
        self.month = month
        self.day = day
    }
}

/// Something that a member did lately.
public struct Activity: Codable, Sendable {
    public enum Kind: String, Choice {
        case started, gave
    }

    /// Whether they started the pot or gave to it.
    public var kind: Kind
    /// The campaign or wish concerned.
    public var pot: PotLabel
    /// For a gift: what they gave, less refunds.
    public var amount: Money?
    /// When the pot was made, or the gift was paid.
    public var at: Timestamp

    public init(kind: Kind, pot: PotLabel, amount: Money? = nil, at: Timestamp) {
        self.kind = kind
        self.pot = pot
        self.amount = amount
        self.at = at
    }
}
