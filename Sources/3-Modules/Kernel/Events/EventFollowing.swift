import CollettaAPI
import Foundation
import Storage

/// An event as it is stored. As a job, it is one that a follower has failed on, which so holds up no later one.
struct StoredEvent: DatabaseJob {
    static let kind = "follow-event"

    var number: Int
    var at: Timestamp
    var eventKind: String
    var payload: String

    func run(in context: WriteContext) throws {
        try PreparedEvent(self, for: context.registry.followersByKind).follow(in: context)
    }
}

/// It is decoded beforehand, which so takes none of the writer's time.
private struct PreparedEvent: Sendable {
    let stored: StoredEvent
    private let followers: [Follower]
    private let event: Result<any Event, any Error>?

    init(_ stored: StoredEvent, for all: [String: [Follower]]) {
        self.stored = stored
        followers = all[stored.eventKind] ?? []
        event = followers.first.map { follower in Result { try follower.decode(stored.payload) } }
    }

    func follow(in context: WriteContext) throws {
        guard let event = try event?.get() else { return }
        try context.asOf(stored.at) { context in
            for follower in followers {
                try follower.run(event, context)
            }
        }
    }

    func followOrSetAside(in context: WriteContext) throws {
        do {
            try context.db.attempt { try follow(in: context) }
        } catch {
            try context.enqueue(stored)
        }
    }
}

/// Hands the stored events to their followers. A command has none of the server's services, and leaves that to it.
package struct EventFollowing {
    let stage: Stage

    private static let batch = 100
    private static let keptDays = 30

    /// Returns once every event that was stored before the call has been followed.
    package func catchUp() async throws {
        guard let last = try await stage.read(Self.lastUnfollowed) else { return }
        try await follow(through: last)
    }

    /// A read that sees what follows from every earlier command, such as its notifications.
    package func read<Value: Sendable>(_ body: @escaping @Sendable (ReadContext) throws -> Value) async throws -> Value
    {
        let (value, last): (Value?, Int?) = try await stage.read { context in
            let last = try Self.lastUnfollowed(in: context)
            return (last == nil ? try body(context) : nil, last)
        }
        if let value { return value }
        // With a full disk, what is there can still be read.
        try? await follow(through: last ?? 0)
        return try await stage.read(body)
    }

    /// The newest event stays, since the next one takes its number from it.
    static let sweep = Sweep { context, limit in
        let oldest = try context.db.number("SELECT MIN(number) FROM events")
        return try context.db.countChanges(
            """
            DELETE FROM events WHERE number < \(oldest + limit) AND at < \(context.now.adding(days: -keptDays))
            AND number < (SELECT followed_event FROM installation)
            """)
    }

    private static func lastUnfollowed(in context: ReadContext) throws -> Int? {
        guard context.environment.isServer else { return nil }
        return try context.db.value(
            "SELECT MAX(number) FROM events WHERE number > (SELECT followed_event FROM installation)")
    }

    private func follow(through last: Int) async throws {
        let own = stage.dispatcher.ownStage
        while true {
            let events = try await own.read(Self.unfollowed)
            guard let newest = events.last?.stored.number else { return }
            do {
                try await own.write { try Self.follow(events, isCareful: false, in: $0) }
            } catch {
                try await own.write { try Self.follow(events, isCareful: true, in: $0) }
            }
            if newest >= last { return }
        }
    }

    private static func unfollowed(in context: ReadContext) throws -> [PreparedEvent] {
        let followers = context.registry.followersByKind
        return try context.db.all(
            """
            SELECT number, at, kind, payload FROM events
            WHERE number > (SELECT followed_event FROM installation) ORDER BY number LIMIT \(batch)
            """
        ) { row in
            let stored = try StoredEvent(
                number: row["number"], at: row["at"], eventKind: row["kind"], payload: row["payload"])
            return PreparedEvent(stored, for: followers)
        }
    }

    /// Care costs a savepoint for each, so it is taken only after a failure.
    private static func follow(_ events: [PreparedEvent], isCareful: Bool, in context: WriteContext) throws {
        // Another call or server may have followed some since they were read.
        let followed = try context.db.number("SELECT followed_event FROM installation")
        let rest = events.drop { $0.stored.number <= followed }
        guard let newest = rest.last?.stored.number else { return }
        for event in rest {
            try isCareful ? event.followOrSetAside(in: context) : event.follow(in: context)
        }
        try context.db.execute("UPDATE installation SET followed_event = \(newest)")
    }
}

extension Stage {
    package var events: EventFollowing { EventFollowing(stage: self) }
}
