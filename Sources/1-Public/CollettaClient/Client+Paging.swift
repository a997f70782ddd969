import CollettaAPI

extension Client {
    /// All items of a list: `for try await pot in client.items(of: ListPots())`. A page is fetched only when it is needed.
    public func items<List: PagedOperation, Item>(of list: List) -> Items<List, Item> where List.Output == Page<Item> {
        Items(client: self, next: list)
    }

    public struct Items<List: PagedOperation, Item: Codable & Sendable>: AsyncSequence, AsyncIteratorProtocol, Sendable
    where List.Output == Page<Item> {
        private let client: Client
        private var nextPage: List?
        private var waiting: ArraySlice<Item> = []

        fileprivate init(client: Client, next: List) {
            self.client = client
            nextPage = next
        }

        public func makeAsyncIterator() -> Self { self }

        public mutating func next() async throws -> Item? {
            while waiting.isEmpty, var list = nextPage {
                let page = try await client.send(list)
                list.cursor = page.next
                waiting = page.items[...]
                nextPage = page.next == nil ? nil : list
            }
            return waiting.popFirst()
        }
    }
}
