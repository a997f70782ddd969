import Dispatch
import Synchronization

/// The calls that wait for something to change. Each is a suspended task, and holds no thread.
package final class Waiters: Sendable {
    private struct State {
        var byTopic: [String: [Int: AsyncStream<Void>.Continuation]] = [:]
        var lastNumber = 0
        var isClosed = false
    }

    private let state = Mutex(State())

    /// Returns the signals, and what ends them. They end at once if the server is stopping.
    func listen(to topic: String) -> (signals: AsyncStream<Void>, stop: @Sendable () -> Void) {
        let (signals, listener) = AsyncStream<Void>.makeStream(bufferingPolicy: .bufferingNewest(1))
        let number = state.withLock { state in
            state.lastNumber += 1
            if state.isClosed {
                listener.finish()
            } else {
                state.byTopic[topic, default: [:]][state.lastNumber] = listener
            }
            return state.lastNumber
        }
        let stop: @Sendable () -> Void = { [self] in
            listener.finish()
            state.withLock { state in
                state.byTopic[topic]?[number] = nil
                if state.byTopic[topic]?.isEmpty == true { state.byTopic[topic] = nil }
            }
        }
        return (signals, stop)
    }

    /// With no topic, it wakes all.
    package func wake(_ topic: String?) {
        let listeners = state.withLock { state in
            topic.map { Array((state.byTopic[$0] ?? [:]).values) } ?? state.byTopic.values.flatMap(\.values)
        }
        for listener in listeners { listener.yield() }
    }

    func close() {
        let listeners = state.withLock { state in
            state.isClosed = true
            return state.byTopic.values.flatMap(\.values)
        }
        for listener in listeners { listener.finish() }
    }
}

extension Stage {
    private static let longestWaitSeconds = 60

    /// Reads again whenever the topic is announced, until `look` finds nothing more to wait for or the time is up.
    ///
    /// `look` gives the value, and for how many more seconds it can stay as it is: nil if it is final.
    package func poll<Value: Sendable>(
        _ topic: String, forSeconds seconds: Int?,
        _ look: @escaping @Sendable (ReadContext) throws -> (Value, lifeSeconds: Int?)
    ) async throws -> Value {
        guard let seconds, seconds > 0 else { return try await read(look).0 }
        // Listening starts before the first look, so that no change falls between the two.
        let (signals, stop) = dispatcher.waiters.listen(to: topic)
        defer { stop() }
        // A task keeps the most stack that it ever needed, and thousands wait here. So each look has a task of its own.
        func lookAside(timer: (any DispatchSourceTimer)? = nil) async throws -> Value? {
            let (value, life) = try await Task(executorPreference: dispatcher.queryExecutor) {
                try await self.read(look)
            }
            .value
            guard let life else { return value }
            timer?.schedule(deadline: .now() + .seconds(min(seconds, Self.longestWaitSeconds, life + 1)))
            return nil
        }
        let timer = DispatchSource.makeTimerSource()
        timer.setEventHandler(handler: stop)
        timer.activate()
        defer { timer.cancel() }
        if let value = try await lookAside(timer: timer) { return value }
        for await _ in signals {
            if let value = try await lookAside() { return value }
        }
        return try await read(look).0
    }
}
