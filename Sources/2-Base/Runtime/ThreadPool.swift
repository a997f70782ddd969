import Foundation

/// Dedicated threads for work that blocks, which Swift's cooperative threads must not do.
///
/// Each thread owns one resource, such as a database connection. A task that prefers the pool as its executor runs on
/// those threads throughout, which saves it two changes of thread for each piece of work.
package final class ThreadPool<Resource: Sendable>: TaskExecutor {
    private final class Seat {
        let resource: Resource

        init(_ resource: Resource) {
            self.resource = resource
        }
    }

    private let queue = WorkQueue<@Sendable (Resource) -> Void>(capacity: 10_000)
    /// Holds a `Seat` on the pool's own threads.
    private let seatKey: pthread_key_t

    /// `tidy` runs after each piece of work, and whenever a task leaves the thread.
    package init(name: String, resources: [Resource], tidy: @escaping @Sendable (Resource) -> Void = { _ in }) {
        var key = pthread_key_t()
        precondition(pthread_key_create(&key, nil) == 0, "There are too many thread pools")
        seatKey = key
        for resource in resources {
            queue.startWorker(named: name) { [queue, seatKey] in
                let seat = Unmanaged.passRetained(Seat(resource))
                defer { seat.release() }
                pthread_setspecific(seatKey, seat.toOpaque())
                while let work = queue.take() {
                    work(resource)
                    tidy(resource)
                }
            }
        }
    }

    deinit {
        pthread_key_delete(seatKey)
    }

    package func run<Value: Sendable>(_ work: @escaping @Sendable (Resource) throws -> Value) async throws -> Value {
        if let seat = pthread_getspecific(seatKey) {
            return try work(Unmanaged<Seat>.fromOpaque(seat).takeUnretainedValue().resource)
        }
        return try await withCheckedThrowingContinuation { continuation in
            let isQueued = queue.add { resource in continuation.resume(with: Result { try work(resource) }) }
            if !isQueued { continuation.resume(throwing: Overloaded()) }
        }
    }

    /// A task that the pool has no room for goes on elsewhere, and its work is then refused.
    package func enqueue(_ job: consuming ExecutorJob) {
        let job = UnownedJob(job)
        let run: @Sendable () -> Void = { [self] in job.runSynchronously(on: asUnownedTaskExecutor()) }
        if !queue.add({ _ in run() }) { DispatchQueue.global().async(execute: run) }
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
