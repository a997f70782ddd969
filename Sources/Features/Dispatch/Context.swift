import CollettaAPI
import Foundation
import Languages
import Ledger
import Storage

typealias ReadContext = Context<Reading>
typealias WriteContext = Context<Writing>

/// What a handler works with, for the length of one transaction.
final class Context<DB: Reading> {
    let db: DB
    let actor: Actor
    let now: Timestamp
    var installation: InstallationRecord
    private let stage: Stage
    /// For the audit log.
    private(set) var firstCreatedID: String?
    /// Keeps the caller's name and address out of the audit log, which auditors read.
    var isAnonymous = false
    /// Keeps an operator's input out of it, where that names an anonymous giver.
    var withholdsInput = false
    var hasNewJobs = false

    init(db: DB, stage: Stage, installation: InstallationRecord, actor: Actor, now: Timestamp) {
        self.db = db
        self.stage = stage
        self.installation = installation
        self.actor = actor
        self.now = now
    }

    var call: Call { stage.call }
    var environment: Environment { stage.environment }
    var zone: TimeZone { installation.zone }
    var today: Day { now.day(in: zone) }
    var language: Language { Language.named(actor.member?.language) ?? .english }

    func member() throws -> SignedInMember {
        guard let member = actor.member else { throw Problem.signInRequired }
        return member
    }

    func money(_ minor: Int) -> Money {
        Money(minor: minor, currency: installation.currency)
    }

    func link(_ path: String) -> String {
        environment.publicURL + path
    }

    /// The caller's session, if its last use is due to be noted. That is done hourly, so that reads stay reads.
    var idleSession: ID<Session>? {
        actor.member.flatMap { now.seconds(since: $0.sessionUsedAt) >= 3600 ? $0.session : nil }
    }
}

extension Context where DB == Writing {
    var ledger: Ledger { Ledger(db, now: now) }

    func newID<Subject>() -> ID<Subject> {
        let id = stage.dispatcher.ids.next(at: now)
        if firstCreatedID == nil { firstCreatedID = id }
        return ID(id)
    }
}
