import CollettaAPI
import Observation

/// What a screen's buttons do: one step at a time, and what was wrong with the last.
@MainActor @Observable public final class Action {
    public private(set) var isBusy = false
    public var failure: Failure?

    private let app: AppModel

    init(_ app: AppModel) {
        self.app = app
    }

    public func error(in field: String) -> String? { failure?.field == field ? failure?.message : nil }

    /// Nil if it failed, or another is still running.
    @discardableResult
    func run<Value>(_ work: () async throws -> Value) async -> Value? {
        guard !isBusy else { return nil }
        isBusy = true
        failure = nil
        defer { isBusy = false }
        do {
            return try await work()
        } catch {
            failure = Failure(error, app.t)
            return nil
        }
    }

    @discardableResult
    func send<Operation: APIOperation>(_ operation: Operation) async -> Operation.Output? {
        await submit { operation }
    }

    /// For a step that is made from the screen's fields, which may be refused before anything is sent.
    @discardableResult
    func submit<Operation: APIOperation>(_ make: () throws -> Operation) async -> Operation.Output? {
        await run { try await app.send(make()) }
    }
}
