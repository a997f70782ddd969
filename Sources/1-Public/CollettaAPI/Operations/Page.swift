/// Part of a list. Pass `next` as the `cursor` of the same operation to get the following part.
public struct Page<Item: Codable & Sendable>: Codable, Sendable {
    /// This page's part of the list.
    public var items: [Item]
    /// The `cursor` that gets the following page. It is null on the last page.
    public var next: String?

    public init(items: [Item], next: String? = nil) {
        self.items = items
        self.next = next
    }

    private enum CodingKeys: CodingKey {
        case items, next
    }

    public func encode(to encoder: any Encoder) throws {
        var container = encoder.container(keyedBy: CodingKeys.self)
        try container.encode(items, forKey: .items)
        try container.encode(next, forKey: .next)
    }
}

/// An operation that answers with a list, a page at a time.
public protocol PagedOperation: APIOperation {
    /// How many items to return: 30 unless given, at most 100.
    var limit: Int? { get set }
    /// The `next` of the page before. Leave it out for the first page.
    var cursor: String? { get set }
}
