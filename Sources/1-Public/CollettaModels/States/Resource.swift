import Observation

/// One thing that is read from the server. A refresh that fails keeps what was shown.
@MainActor @Observable public final class Resource<Value> {
    public internal(set) var value: Value?
    public private(set) var failure: Failure?

    private let app: AppModel
    private let fetch: @MainActor () async throws -> Value
    private let isEmpty: (Value) -> Bool
    private var turn = 0

    init(
        _ app: AppModel, isEmpty: @escaping (Value) -> Bool = { _ in false },
        fetch: @escaping @MainActor () async throws -> Value
    ) {
        self.app = app
        self.isEmpty = isEmpty
        self.fetch = fetch
    }

    public var phase: Phase { value.map { isEmpty($0) ? .empty : .loaded } ?? failure.map(Phase.failed) ?? .loading }

    public func load() async { await load(by: fetch) }

    /// Only the latest answer counts, so a slow one cannot replace a newer one.
    func load(by fetch: () async throws -> Value) async {
        turn += 1
        let own = turn
        failure = nil
        do {
            let fetched = try await fetch()
            if own == turn { value = fetched }
        } catch {
            if own == turn, !Task.isCancelled { failure = Failure(error, app.t) }
        }
    }
}
