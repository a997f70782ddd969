/// A member as they appear beside something that they did.
public struct Person: Codable, Sendable, Equatable {
    public var id: ID<Member>
    public var username: String
    public var name: String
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
    public var id: ID<Member>
    public var username: String
    public var name: String
    public var photo: ID<Picture>?
    public var email: String
    public var isEmailVerified: Bool
    public var phone: String?
    public var bio: String
    public var birthday: Day?
    public var language: String
    public var role: Role
    public var isSuspended: Bool
    public var karma: Int
    /// What can be spent from the wallet. It is zero where `isBalanceHidden`.
    public var balance: Money
    /// True for anyone but the member. Its changes would show the staff who gave anonymously.
    public var isBalanceHidden: Bool?
    public var createdAt: Timestamp
    /// Without one, a sign-in of the last ten minutes stands in for it.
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
    public var id: ID<Member>
    public var username: String
    public var name: String
    public var photo: ID<Picture>?
    public var bio: String
    /// Shown to members only, and never with the year.
    public var birthday: Birthday?
    /// Others see only what was given openly, and to public campaigns and wishes.
    public var karma: Int
    public var createdAt: Timestamp
    public var activePots: [Pot]
    public var activity: [Activity]
    /// Absent for a guest and for oneself.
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

public struct Birthday: Codable, Sendable, Equatable {
    public var month: Int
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

    public var kind: Kind
    public var pot: PotLabel
    public var amount: Money?
    public var at: Timestamp

    public init(kind: Kind, pot: PotLabel, amount: Money? = nil, at: Timestamp) {
        self.kind = kind
        self.pot = pot
        self.amount = amount
        self.at = at
    }
}
