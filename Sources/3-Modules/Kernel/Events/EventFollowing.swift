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
        try context.asOf(at) { context in
            for follower in context.registry.parts(of: Follower.self) where follower.kind == eventKind {
                try follower.run(payload, context)
            }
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
        var followed = 0
        while followed < last {
            do {
                followed = try await own.write { try Self.followSome(in: $0, isCareful: false) }
            } catch {
                followed = try await own.write { try Self.followSome(in: $0, isCareful: true) }
            }
        }
    }

    /// Returns the number of the last one. Care costs a savepoint for each, so it is taken only after a failure.
    private static func followSome(in context: WriteContext, isCareful: Bool) throws -> Int {
        let events = try context.db.all(
            """
            SELECT number, at, kind, payload FROM events
            WHERE number > (SELECT followed_event FROM installation) ORDER BY number LIMIT \(batch)
            """
        ) { row in
            try StoredEvent(number: row["number"], at: row["at"], eventKind: row["kind"], payload: row["payload"])
        }
        guard let last = events.last?.number else { return .max }
        for event in events {
            try isCareful ? followOrSetAside(event, in: context) : event.run(in: context)
        }
        try context.db.execute("UPDATE installation SET followed_event = \(last)")
        return last
    }

    private static func followOrSetAside(_ event: StoredEvent, in context: WriteContext) throws {
        do {
            try context.db.attempt { try event.run(in: context) }
        } catch {
            try context.enqueue(event)
        }
    }
}

extension Stage {
    package var events: EventFollowing { EventFollowing(stage: self) }
}
