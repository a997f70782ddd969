import Formats
import Foundation
import Storage

/// Something that has happened, by which a module tells those above it. It holds ids and amounts, and nobody's words.
package protocol Event: Codable, Sendable {
    /// Stored with it, so it never changes.
    static var kind: String { get }
}

extension Part {
    /// Runs at once, in the event's own transaction, and may refuse the whole step. It is for what must hold together.
    package static func reaction<Subject: Event>(
        to type: Subject.Type, _ run: @escaping @Sendable (Subject, WriteContext) throws -> Void
    ) -> Part {
        Part(Reaction(run: run))
    }

    /// Runs after the commit, once and in order, with the event's time as its own. Its failure undoes nothing.
    package static func follower<Subject: Event>(
        of type: Subject.Type, _ run: @escaping @Sendable (Subject, WriteContext) throws -> Void
    ) -> Part {
        let follower = Follower(
            kind: Subject.kind,
            decode: { try JSON.decoding($0) as Subject },
            run: { event, context in try run((event as? Subject).orNotFound(), context) })
        return Part(follower)
    }
}

private struct Reaction<Subject: Event>: Sendable {
    let run: @Sendable (Subject, WriteContext) throws -> Void
}

struct Follower: Sendable {
    let kind: String
    let decode: @Sendable (_ payload: String) throws -> any Event
    let run: @Sendable (any Event, WriteContext) throws -> Void
}

extension WriteContext {
    /// There is one writer, so the numbers have no gaps and rise in the order of the commits.
    package func publish<Subject: Event>(_ event: Subject) throws {
        try db.execute(
            """
            INSERT INTO events (number, at, kind, payload)
            VALUES ((SELECT COALESCE(MAX(number), 0) + 1 FROM events), \(now), \(Subject.kind), \(JSON.text(encoding: event)))
            """)
        hasNewEvents = true
        for reaction in registry.parts(of: Reaction<Subject>.self) {
            try reaction.run(event, self)
        }
    }
}
