import CollettaAPI
import Foundation
import Ledger
import Runtime
import Storage

/// The one way to run an operation, whichever door it came through.
package final class Dispatcher: OperationSender {
    let database: Database
    let environment: Environment
    package let ids: IDSource
    package let registry: Registry
    /// For making PDFs and parsing files, so that neither holds up the database.
    let computePool = ThreadPool(name: "compute", threads: 2)
    /// For converting pictures, which come by the dozen.
    let picturePool = ThreadPool(name: "pictures", threads: 2)
    /// For passwords and signatures, which must not wait for those.
    let credentialPool = ThreadPool(name: "credentials", threads: 2)
    /// For requests that carry a file, since hashing one would hold up Swift's few threads.
    private let uploadPool = ThreadPool(name: "uploads", threads: 1)
    /// For files, which a slow shop or mail server must not hold up.
    let filePool = ThreadPool(name: "files", threads: 3)
    /// For callers who wait on other servers.
    let networkPool = ThreadPool(name: "network", threads: 16)
    let jobSignal = JobSignal()
    let eventSignal = JobSignal()
    package let waiters = Waiters()
    /// Absent in a sandbox.
    private let rateLimiter: RateLimiter?
    package let isSandbox: Bool

    /// `sandbox` says what a new database becomes. Nil opens only one that exists already, of either kind.
    /// `check` is told whether it is a sandbox. If it throws, a new database becomes neither kind.
    package init(
        database: Database, registry: Registry, environment: Environment, sandbox: Bool?,
        check: @escaping @Sendable (_ isSandbox: Bool) throws -> Void = { _ in }
    ) async throws {
        ids = IDSource(randomness: environment.randomness)
        isSandbox = try await database.write { db in
            let isSandbox = try db.openInstallation(sandbox: sandbox)
            try check(isSandbox)
            return isSandbox
        }
        rateLimiter = isSandbox ? nil : RateLimiter(requestsPerMinute: environment.requestsPerMinute)
        self.database = database
        self.registry = registry
        self.environment = environment
    }

    /// Throws nothing but a `Problem`.
    package func send<Operation: APIOperation>(_ operation: Operation, _ call: Call) async throws -> Operation.Output {
        do {
            let route = Operation.route
            guard isSandbox || !route.traits.contains(.sandboxOnly), let runnable = operation as? any Runnable else {
                throw Problem.notFound
            }
            if call.credential != .console, !route.traits.contains(.urgent) {
                try rateLimiter?.admit(
                    call.address, isGuarded: route.traits.contains(.guarded), at: environment.clock())
            }
            if type(of: runnable).readsLong { return try await runLong(runnable, call, route) }
            let stage = Stage(dispatcher: self, call: call, route: route)
            guard let output = try await runnable.dispatch(on: stage) as? Operation.Output else {
                throw Problem.notFound
            }
            return output
        } catch {
            throw problem(for: error, in: "\(Operation.self)")
        }
    }

    /// What it does between its reads, such as writing a file's lines, stays on the long readers' threads too.
    @inline(never) private func runLong<Output: Sendable>(_ runnable: any Runnable, _ call: Call, _ route: Route)
        async throws -> Output
    {
        let stage = Stage(dispatcher: self, call: call, route: route, readsLong: true)
        let task = Task(executorPreference: database.longReadingExecutor) { () async throws -> Output in
            guard let output = try await runnable.dispatch(on: stage) as? Output else { throw Problem.notFound }
            return output
        }
        return try await task.value
    }

    package var uploadExecutor: any TaskExecutor { uploadPool }

    /// A task that sends only queries is faster on this.
    package var queryExecutor: any TaskExecutor { database.readingExecutor }

    /// Answers every call that is waiting, and lets no further one wait.
    package func stopWaiting() {
        waiters.close()
    }

    package func close() {
        uploadPool.close()
        computePool.close()
        picturePool.close()
        credentialPool.close()
        filePool.close()
        networkPool.close()
        database.close()
    }

    /// For the server's own work, which has no caller to check.
    package var ownStage: Stage { Stage(dispatcher: self, call: Call(credential: .console), route: nil) }

    private func problem(for error: any Error, in operation: String) -> Problem {
        if let refusal = Problem(refusal: error) { return refusal }
        environment.log(.error, "operation failed", ["operation": operation, "error": "\(error)"])
        let isTransient =
            error is Overloaded || (error as? StorageError)?.isTransient == true
            || (error as? CocoaError)?.code == .fileWriteOutOfSpace
        return isTransient ? .busy : .internalError
    }
}

extension Problem {
    /// Nil for an error that is the server's fault.
    package init?(refusal error: any Error) {
        switch error {
        case let problem as Problem: self = problem
        case LedgerRefusal.insufficientFunds(let available):
            self = Problem(.insufficientFunds, "There is not enough money: \(available) is available.", field: "amount")
        case LedgerRefusal.balanceOutOfRange:
            self = Problem.invalid("amount", "This would take a balance past the largest that the books can hold.")
        default: return nil
        }
    }
}
