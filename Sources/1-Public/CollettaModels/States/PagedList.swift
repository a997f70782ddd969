import CollettaAPI
import Observation

/// A list that is read a page at a time.
@MainActor @Observable public final class PagedList<Item: Codable & Sendable> {
    private let pages: Resource<Page<Item>>
    private let fetch: @MainActor (_ cursor: String?) async throws -> Page<Item>
    private var busyLoads = 0

    /// The operation is made anew for each page, so it follows the screen's filters. Nil stands for an empty list.
    init<List: PagedOperation>(_ app: AppModel, _ list: @escaping @MainActor () -> List?)
    where List.Output == Page<Item> {
        let fetch: @MainActor (String?) async throws -> Page<Item> = { cursor in
            guard var operation = list() else { return Page(items: []) }
            operation.cursor = cursor
            return try await app.send(operation)
        }
        self.fetch = fetch
        pages = Resource(app, isEmpty: { $0.items.isEmpty && $0.next == nil }, fetch: { try await fetch(nil) })
    }

    public var items: [Item] { pages.value?.items ?? [] }
    public var hasMore: Bool { pages.value?.next != nil }
    public var phase: Phase { pages.phase }
    public var failure: Failure? { pages.failure }

    /// From the first page.
    public func load() async {
        busyLoads += 1
        defer { busyLoads -= 1 }
        await pages.load()
    }

    public func loadMore() async {
        guard let cursor = pages.value?.next, busyLoads == 0 else { return }
        busyLoads += 1
        defer { busyLoads -= 1 }
        await pages.load {
            let page = try await fetch(cursor)
            return Page(items: items + page.items, next: page.next)
        }
    }

    func remove(where isGone: (Item) -> Bool) { pages.value?.items.removeAll(where: isGone) }

    func replace(where isOld: (Item) -> Bool, with item: Item) {
        if let index = items.firstIndex(where: isOld) { pages.value?.items[index] = item }
    }
}
