import CollettaAPI
import Kernel
import Storage

/// Minor units that a member has given and received. Others see only what was given openly, and to public pots.
package struct Karma {
    package var given = 0
    package var givenOpenly = 0
    package var received = 0
    package var receivedOpenly = 0

    package init(given: Int = 0, givenOpenly: Int = 0, received: Int = 0, receivedOpenly: Int = 0) {
        self.given = given
        self.givenOpenly = givenOpenly
        self.received = received
        self.receivedOpenly = receivedOpenly
    }
}

extension Members {
    /// Whole units given, less whole units received.
    func karma(of member: ID<Member>, isOwn: Bool) throws -> Int {
        let unit = installation.currency.minorPerUnit
        let given: SQL = isOwn ? "given" : "given_openly"
        let received: SQL = isOwn ? "received" : "received_openly"
        return try db.number(
            .remembered("SELECT \(given) / \(unit) - \(received) / \(unit) FROM karma WHERE member_id = \(member)"))
    }
}

extension Writing {
    package func add(_ change: Karma, to member: ID<Member>) throws {
        try execute(
            """
            INSERT INTO karma (member_id, given, given_openly, received, received_openly)
            VALUES (\(member), \(change.given), \(change.givenOpenly), \(change.received), \(change.receivedOpenly))
            ON CONFLICT (member_id) DO UPDATE SET
                given = karma.given + excluded.given,
                given_openly = karma.given_openly + excluded.given_openly,
                received = karma.received + excluded.received,
                received_openly = karma.received_openly + excluded.received_openly
            """)
    }
}
