/// Dedicated threads for work that blocks, which Swift's cooperative threads must not do.
///
/// Each thread owns one resource, such as a database connection.
package final class ThreadPool<Resource: Sendable>: Sendable {
    private let queue = WorkQueue<@Sendable (Resource) -> Void>(capacity: 10_000)

    package init(name: String, resources: [Resource]) {
        for resource in resources {
            queue.startWorker(named: name) { [queue] in
                while let work = queue.take() { work(resource) }
            }
        }
    }

    package func run<Value: Sendable>(_ work: @escaping @Sendable (Resource) throws -> Value) async throws -> Value {
        try await withCheckedThrowingContinuation { continuation in
            let isQueued = queue.add { resource in continuation.resume(with: Result { try work(resource) }) }
            if !isQueued { continuation.resume(throwing: Overloaded()) }
        }
    }

    package func close() {
        queue.close()
    }
}

extension ThreadPool where Resource == Void {
    package convenience init(name: String, threads: Int) {
        self.init(name: name, resources: Array(repeating: (), count: threads))
    }
}
