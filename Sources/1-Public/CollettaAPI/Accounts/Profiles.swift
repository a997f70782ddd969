public struct GetMe: APIOperation {
    public typealias Output = Member
    package static let operationName = "GetMe"
    public static let route = Route(.get, "/v1/me", .member, "Read one's own account")

    public init() {}
}

public struct UpdateProfile: APIOperation {
    public typealias Output = Member
    package static let operationName = "UpdateProfile"
    public static let route = Route(
        .put, "/v1/me", .member, "Edit one's profile. A field that is left out keeps its value",
        problems: [.alreadyTaken])

    public enum Removable: String, Choice {
        case photo, birthday
    }

    /// The name that others see, of at most 100 characters.
    /// - Example: "Alex Example"
    public var name: String?
    /// A new username, of 2 to 40 ASCII letters, digits, dots, dashes or underscores. The old one becomes free.
    public var username: String?
    /// A text for the profile, of at most 500 characters. An empty one clears it.
    /// - Example: "I row on Sundays."
    public var bio: String?
    /// The id of a picture that the caller has uploaded.
    public var photo: ID<Picture>?
    /// The date of birth, from 1900 to today. Other members never see the year.
    public var birthday: Day?
    /// The language of mail and notifications: `cs`, `de`, `en`, `es`, `it` or `pt`. A region, as in `pt-PT`, gives
    /// its own formats of dates and amounts. One that has none in that language is left out.
    public var language: String?
    /// The fields to clear.
    public var remove: [Removable]?

    public init(
        name: String? = nil, username: String? = nil, bio: String? = nil, photo: ID<Picture>? = nil,
        birthday: Day? = nil, language: String? = nil, remove: [Removable]? = nil
    ) {
        self.name = name
        self.username = username
        self.bio = bio
        self.photo = photo
        self.birthday = birthday
        self.language = language
        self.remove = remove
    }
}

public struct ChangePhone: APIOperation {
    public typealias Output = Member
    package static let operationName = "ChangePhone"
    public static let route = Route(.put, "/v1/me/phone", .member, "Set one's phone number, or remove it")

    /// The number with its country code. Leaving it out, or empty, removes the number.
    /// - Example: "+44 7700 900123"
    public var phone: String?

    public init(phone: String? = nil) {
        self.phone = phone
    }
}

public struct GetProfile: APIOperation {
    public typealias Output = Profile
    package static let operationName = "GetProfile"
    public static let route = Route(.get, "/v1/users/{username}", .anyone, "Read a public profile")

    /// The member's username, in any case.
    /// - Example: "robin"
    public var username: String

    public init(username: String) {
        self.username = username
    }
}

public struct SearchPeople: PagedOperation {
    public typealias Output = Page<Person>
    package static let operationName = "SearchPeople"
    public static let route = Route(.get, "/v1/users", .member, "Find people by name or username")

    /// Words of a name or username. Suspended members are not found.
    /// - Example: "robin"
    public var q: String
    public var limit: Int?
    public var cursor: String?

    public init(q: String, limit: Int? = nil, cursor: String? = nil) {
        self.q = q
        self.limit = limit
        self.cursor = cursor
    }
}
