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

    public var name: String?
    public var username: String?
    public var bio: String?
    public var photo: ID<Picture>?
    public var birthday: Day?
    public var language: String?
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

    /// With its country code, such as `+420 601 234 567`.
    public var phone: String?

    public init(phone: String? = nil) {
        self.phone = phone
    }
}

public struct GetProfile: APIOperation {
    public typealias Output = Profile
    package static let operationName = "GetProfile"
    public static let route = Route(.get, "/v1/users/{username}", .anyone, "Read a public profile")

    public var username: String

    public init(username: String) {
        self.username = username
    }
}

public struct SearchPeople: PagedOperation {
    public typealias Output = Page<Person>
    package static let operationName = "SearchPeople"
    public static let route = Route(.get, "/v1/users", .member, "Find people by name or username")

    public var q: String
    public var limit: Int?
    public var cursor: String?

    public init(q: String, limit: Int? = nil, cursor: String? = nil) {
        self.q = q
        self.limit = limit
        self.cursor = cursor
    }
}
