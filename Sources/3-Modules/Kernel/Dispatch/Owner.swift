import Addresses
import CollettaAPI
import Foundation
import Languages
import Ledger
import Storage

/// A handler's context, or an owner inside it. Each module adds its owners here, so both can say `gifts.credit(…)`.
package protocol InTransaction {
    associatedtype DB: Reading

    var context: Context<DB> { get }
}

extension Context: InTransaction {
    package var context: Context { self }
}

/// The behaviour of one subject, such as gifts or payouts, for the length of one transaction.
///
/// What needs `DB == Writing` cannot be called from a query.
package protocol Owner: InTransaction {}

extension Owner {
    package var db: DB { context.db }
    package var now: Timestamp { context.now }
    package var today: Day { context.today }
    package var zone: TimeZone { context.zone }
    package var actor: Actor { context.actor }
    package var call: Call { context.call }
    package var approval: ID<Approval>? { context.approval }
    package var language: Language { context.language }
    package var installation: InstallationRecord { context.installation }
    package var environment: Environment { context.environment }
    package var registry: Registry { context.registry }

    package func member() throws -> SignedInMember { try context.member() }
    package func money(_ minor: Int) -> Money { context.money(minor) }
    package func link(_ page: Link) -> String { context.link(page) }
    package func fingerprint(_ text: String) -> Data { context.fingerprint(text) }
}

extension Owner where DB == Writing {
    package var ledger: Ledger { context.ledger }

    package func newID<Subject>() -> ID<Subject> { context.newID() }
    package func publish(_ event: some Event) throws { try context.publish(event) }
    package func enqueue(_ job: some Job, at time: Timestamp? = nil) throws { try context.enqueue(job, at: time) }
    package func enqueue(_ job: some Job, afterSeconds seconds: Int) throws {
        try context.enqueue(job, afterSeconds: seconds)
    }
    package func wake(_ topic: String) throws { try context.wake(topic) }
}
