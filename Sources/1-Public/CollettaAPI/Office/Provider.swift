/// An outside service that money comes in by.
public struct Provider: Codable, Sendable {
    public enum Name: String, Choice {
        case fio, stripe, bitcoin
    }

    public var name: Name
    public var isSetUp: Bool
    /// When the last poll that it answered began.
    public var checkedAt: Timestamp?
    /// Why the last poll failed.
    public var error: String?

    public init(name: Name, isSetUp: Bool, checkedAt: Timestamp? = nil, error: String? = nil) {
        self.name = name
        self.isSetUp = isSetUp
        self.checkedAt = checkedAt
        self.error = error
    }
}

public struct ListProviders: APIOperation {
    public typealias Output = Page<Provider>
    package static let operationName = "ListProviders"
    public static let route = Route(.get, "/v1/office/providers", .staff, "List the providers and how their polls go")

    public init() {}
}

public struct CheckProvider: APIOperation {
    public typealias Output = Provider
    package static let operationName = "CheckProvider"
    public static let route = Route(
        .post, "/v1/office/providers/{name}/check", .operator,
        "Poll a provider now. A failure is in the reply's `error`",
        problems: [.wrongState])

    public var name: Provider.Name

    public init(name: Provider.Name) {
        self.name = name
    }
}
