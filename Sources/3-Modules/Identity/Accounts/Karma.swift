import CollettaAPI
import Foundation
import Kernel
import Storage

extension Context {
    /// Whole units given, less whole units received.
    func karma(of member: ID<Member>, countingAnonymous: Bool) throws -> Int {
        let unit = installation.currency.minorPerUnit
        let given: SQL = countingAnonymous ? "given" : "given_openly"
        return try db.number("SELECT \(given) / \(unit) - received / \(unit) FROM karma WHERE member_id = \(member)")
    }

}

extension Writing {
    package func addKarma(of member: ID<Member>, given: Int = 0, openly: Int = 0, received: Int = 0) throws {
        try execute(
            """
            INSERT INTO karma (member_id, given, given_openly, received)
            VALUES (\(member), \(given), \(openly), \(received))
            ON CONFLICT (member_id) DO UPDATE SET given = karma.given + excluded.given,
                given_openly = karma.given_openly + excluded.given_openly, received = karma.received + excluded.received
            """)
    }

}
