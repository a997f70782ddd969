import Foundation

/// Holds a `Seat` on each pool's threads. All pools share it, since a process has only so many keys.
private let seatKey: pthread_key_t = {
    var key = pthread_key_t()
    precondition(pthread_key_create(&key, nil) == 0, "No key for threads is left")
    return key
}()

private class Seat {
    let pool: ObjectIdentifier

    init(pool: ObjectIdentifier) {
        self.pool = pool
    }
}

/// Dedicated threads for work that blocks, which Swift's cooperative threads must not do.
///
/// Each thread owns one resource, such as a database connection. A task that prefers the pool as its executor runs on
/// those threads throughout, which saves it two changes of thread for each piece of work.
package final class ThreadPool<Resource: Sendable>: TaskExecutor {
    private final class OwnSeat: Seat {
        let resource: Resource

        init(_ resource: Resource, pool: ObjectIdentifier) {
            self.resource = resource
            super.init(pool: pool)
        }
    }

    private let queue = WorkQueue<@Sendable (Resource) -> Void>(capacity: 10_000)

    /// `tidy` runs after each piece of work, and whenever a task leaves the thread.
    package init(name: String, resources: [Resource], tidy: @escaping @Sendable (Resource) -> Void = { _ in }) {
        for resource in resources {
            queue.startWorker(named: name) { [queue] in
                let seat = Unmanaged<Seat>.passRetained(OwnSeat(resource, pool: ObjectIdentifier(queue)))
                defer { seat.release() }
                pthread_setspecific(seatKey, seat.toOpaque())
                while let work = queue.take() {
                    work(resource)
                    tidy(resource)
                }
            }
        }
    }

    package func run<Value: Sendable>(_ work: @escaping @Sendable (Resource) throws -> Value) async throws -> Value {
        let seat = pthread_getspecific(seatKey).map { Unmanaged<Seat>.fromOpaque($0).takeUnretainedValue() }
        if let seat, seat.pool == ObjectIdentifier(queue) {
            return try work(unsafeDowncast(seat, to: OwnSeat.self).resource)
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
