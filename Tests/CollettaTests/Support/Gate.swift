import Dispatch
import Synchronization
import Testing

/// Holds slow work until it is opened, so that a test can see what is answered meanwhile.
final class Gate: Sendable {
    private let closed = DispatchGroup()
    private let isOpen = Atomic(false)
    private let holding = Atomic(0)

    init() {
        closed.enter()
    }

    var held: Int { holding.load(ordering: .sequentiallyConsistent) }

    /// Blocks. It lets go after a minute, so that a test which is stuck behind it fails instead of hanging.
    func hold() {
        holding.add(1, ordering: .sequentiallyConsistent)
        _ = closed.wait(timeout: .now() + .seconds(60))
        holding.subtract(1, ordering: .sequentiallyConsistent)
    }

    func open() {
        if !isOpen.exchange(true, ordering: .sequentiallyConsistent) { closed.leave() }
    }

    func waitUntilHolding(_ count: Int) async throws {
        try await waitUntil { self.held >= count }
    }
}

func waitUntil(sourceLocation: SourceLocation = #_sourceLocation, _ isDone: () -> Bool) async throws {
    let deadline = ContinuousClock.now + .seconds(50)
    while !isDone() {
        let isInTime = ContinuousClock.now < deadline
        try #require(isInTime, sourceLocation: sourceLocation)
        try await Task.sleep(for: .milliseconds(5))
    }
}
