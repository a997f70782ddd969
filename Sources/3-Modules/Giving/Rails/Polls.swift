import CollettaAPI
import Foundation
import Kernel
import Runtime
import Storage

/// How a rail asks its provider what is new.
package struct Polling: Sendable {
    /// What the back office and the stored position know the provider by.
    package var name: String
    package var everySeconds: Int
    /// How long the provider wants to be left alone after any request.
    package var restSeconds = 0

    package init(name: String, everySeconds: Int, restSeconds: Int = 0) {
        self.name = name
        self.everySeconds = everySeconds
        self.restSeconds = restSeconds
    }
}

package struct Poll: Sendable {
    var name: String
    /// Rises with each poll, so that one that was overtaken can tell.
    var turn: Int
    /// Where the last one ended.
    package var position: String?
    /// Whether someone waits for it, so that it should leave nothing for later.
    package var isAskedFor = false
}

/// A poll has found all payments, and failed at something else. It counts, and the operator is told.
package struct IncompletePoll: Error, CustomStringConvertible {
    var position: String
    package var description: String

    package init(position: String, failure: any Error) {
        self.position = position
        description = "\(failure)"
    }
}

/// How the latest poll of a provider went.
package struct LastPoll: Sendable {
    package var askedAt: Timestamp
    /// When the last one that succeeded began.
    package var checkedAt: Timestamp?
    package var hasFailed: Bool
}

/// Asks a provider what is new, again and again. A failure is noted for the operator, and the next poll tries anew.
package struct PollProvider: BackgroundJob {
    package static let kind = "poll-provider"
    package static let isDiscardable = false
    package static let queue = JobQueue.polls

    /// Two people who wait can overtake each other again and again.
    private static let mostAttempts = 3

    package var name: String

    package init(name: String) {
        self.name = name
    }

    package func pauseSeconds(on stage: Stage) -> Int? {
        rail(on: stage)?.polling.everySeconds
    }

    package func run(on stage: Stage) async throws {
        guard let rail = rail(on: stage)?.rail else { return }
        guard try await stage.read({ try $0.polls.isDue(name, of: rail) }) else { return }
        _ = try await ask(on: stage, isAskedFor: false)
    }

    /// For someone who waits for the result. An overtaken poll leaves its work to one that may still be under way.
    package func runToTheEnd(on stage: Stage) async throws {
        for _ in 0..<Self.mostAttempts {
            guard let poll = try await ask(on: stage, isAskedFor: true) else { return }
            if try await stage.read({ try $0.polls.isLatest(poll) }) { return }
        }
    }

    /// Returns the poll if the provider answered it.
    private func ask(on stage: Stage, isAskedFor: Bool) async throws -> Poll? {
        guard let (rail, polling) = rail(on: stage), var poll = try await stage.write({ try $0.polls.start(polling) })
        else { return nil }
        poll.isAskedFor = isAskedFor
        do {
            let position = try await rail.poll(poll, on: stage)
            try await finish(poll, at: position, error: nil, on: stage)
            return poll
        } catch let error where !(error is CancellationError) {
            let text = ((error as? Problem)?.message.description ?? "\(error)").cut(toScalars: 500)
            stage.environment.log(.warning, "poll failed", ["provider": name, "error": text])
            if let incomplete = error as? IncompletePoll {
                try await finish(poll, at: incomplete.position, error: text, on: stage)
                return poll
            }
            try await stage.write {
                try $0.db.execute("UPDATE provider_polls SET error = \(text) WHERE name = \(name)")
            }
            return nil
        }
    }

    private func finish(_ poll: Poll, at position: String?, error: String?, on stage: Stage) async throws {
        try await stage.write { context in
            // A payment that was made while the poll ran may be missing from its answer.
            try context.db.execute(
                """
                UPDATE provider_polls SET checked_at = asked_at, position = \(position), error = \(error)
                WHERE name = \(name) AND turn = \(poll.turn)
                """)
            try context.pots.reconsiderOverdue()
        }
    }

    private func rail(on stage: Stage) -> (rail: any Rail, polling: Polling)? {
        for rail in stage.dispatcher.registry.rails {
            if let polling = rail.polling(in: stage.environment), polling.name == name { return (rail, polling) }
        }
        return nil
    }
}

extension Polls {
    /// Of the providers that are set up.
    package var providers: [Polling] { registry.rails.compactMap { $0.polling(in: environment) } }

    package func nextRequest(of polling: Polling) throws -> Timestamp {
        guard polling.restSeconds > 0 else { return now }
        let last: Timestamp? = try db.value("SELECT asked_at FROM provider_polls WHERE name = \(polling.name)")
        return last?.adding(seconds: polling.restSeconds) ?? now
    }

    /// How long until the provider may be asked again, rounded up.
    package func secondsOfRest(of polling: Polling) throws -> Int {
        let milliseconds = try nextRequest(of: polling).millisecondsSince1970 - now.millisecondsSince1970
        return (max(milliseconds, 0) + 999) / 1000
    }

    /// When the last poll that succeeded began, and why the latest did not.
    package func state(of name: String) throws -> (checkedAt: Timestamp?, error: String?) {
        try db.first("SELECT checked_at, error FROM provider_polls WHERE name = \(name)") { row in
            try (row["checked_at"], row["error"])
        } ?? (nil, nil)
    }

    package func hasPolled(_ name: String, since time: Timestamp) throws -> Bool {
        try state(of: name).checkedAt.map { $0 >= time } ?? false
    }

    fileprivate func isDue(_ name: String, of rail: any Rail) throws -> Bool {
        let last = try db.first("SELECT asked_at, checked_at, error FROM provider_polls WHERE name = \(name)") { row in
            let error: String? = try row["error"]
            let askedAt: Timestamp = try row["asked_at"]
            let checkedAt: Timestamp? = try row["checked_at"]
            let hasFailed = error != nil && checkedAt != askedAt
            return LastPoll(askedAt: askedAt, checkedAt: checkedAt, hasFailed: hasFailed)
        }
        // A clock that was set back must not keep the provider from being asked.
        guard let last, last.askedAt <= now else { return true }
        return try rail.isPollDue(after: last, in: context)
    }

    package func isLatest(_ poll: Poll) throws -> Bool {
        try db.exists("SELECT 1 FROM provider_polls WHERE name = \(poll.name) AND turn = \(poll.turn)")
    }
}

extension Polls where DB == Writing {
    /// Nil before the installation is set up, or if it is too soon to ask.
    package func start(_ polling: Polling) throws -> Poll? {
        guard installation.isSetUp, try nextRequest(of: polling) <= now else { return nil }
        return try db.first(
            """
            INSERT INTO provider_polls (name, turn, asked_at) VALUES (\(polling.name), 1, \(now))
            ON CONFLICT (name) DO UPDATE SET turn = provider_polls.turn + 1, asked_at = excluded.asked_at
            RETURNING turn, position
            """
        ) { row in
            try Poll(name: polling.name, turn: row["turn"], position: row["position"])
        }
    }

    /// A poll under a clock that was ahead vouches for no later deadline.
    func forgetFuture() throws {
        try db.execute("UPDATE provider_polls SET checked_at = NULL WHERE checked_at > \(now)")
        try db.execute("UPDATE provider_polls SET asked_at = \(now) WHERE asked_at > \(now)")
    }

    /// For new credentials. It counts as a request, and overtakes any poll that is under way.
    package func restart(_ name: String, from position: String?) throws {
        try db.execute(
            """
            INSERT INTO provider_polls (name, turn, asked_at, position) VALUES (\(name), 1, \(now), \(position))
            ON CONFLICT (name) DO UPDATE
            SET turn = provider_polls.turn + 1, asked_at = excluded.asked_at, position = excluded.position, error = NULL
            """)
    }

    package func schedule() throws {
        for polling in providers {
            let job = PollProvider(name: polling.name)
            guard try !db.hasJob(job) else { continue }
            let isResting = try nextRequest(of: polling) > now
            try enqueue(job, afterSeconds: isResting ? polling.restSeconds : 0)
        }
    }
}
