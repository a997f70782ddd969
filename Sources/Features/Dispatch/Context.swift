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
    /// What the audit log keeps in place of the input.
    var auditedInput: String?
    /// Whom the audit log names in place of a guest who has just signed in.
    var signedInMember: ID<Member>?
    var hasNewJobs = false
    /// What callers may be waiting for.
    private(set) var changedTopics: [String] = []

    init(db: DB, stage: Stage, installation: InstallationRecord, actor: Actor, now: Timestamp) {
        self.db = db
        self.stage = stage
        self.installation = installation
        self.actor = actor
        self.now = now
    }

    var call: Call { stage.call }
    var environment: Environment { stage.environment }
    /// The approval by which this call runs.
    var approval: ID<Approval>? { stage.grant?.approval }
    var zone: TimeZone { installation.zone }
    var today: Day { now.day(in: zone) }
    var language: Language { Language.named(actor.member?.language) ?? .english }

    func member() throws -> SignedInMember {
        guard let member = actor.member else { throw Problem.signInRequired }
        return member
    }

    /// The caller, if an operator or their mailbox has vouched for them.
    func vouchedMember() throws -> SignedInMember {
        let member = try member()
        guard try installation.isSandbox || db.isVouchedFor(member.id) else {
            throw Problem(.emailUnverified, "Confirm your e-mail address first.")
        }
        return member
    }

    func money(_ minor: Int) -> Money {
        Money(minor: minor, currency: installation.currency)
    }

    func link(_ path: String) -> String {
        environment.publicURL + path
    }

    /// The caller's session, if its last use is due to be noted. That is done seldom, so that reads stay reads.
    var idleSession: ID<Session>? {
        guard let member = actor.member, member.device == nil, !call.isPassive else { return nil }
        return now.seconds(since: member.sessionUsedAt) >= (installation.endsIdleSignIns ? 5 : 3600)
            ? member.session : nil
    }
}

extension Context where DB == Writing {
    var ledger: Ledger { Ledger(db, now: now, today: today) }

    /// Has those who wait for the topic look again, in every process, once this commits.
    func wake(_ topic: String) throws {
        changedTopics.append(topic)
        try db.announce(topic)
    }

    /// Finds out what a command would do, and leaves everything as it was.
    func rehearse<Value>(_ run: (WriteContext) throws -> Value) throws -> Value {
        let before = (installation, firstCreatedID, signedInMember)
        defer { (installation, firstCreatedID, signedInMember) = before }
        return try db.rehearse { try run(self) }
    }

    func newID<Subject>() -> ID<Subject> {
        let id = stage.dispatcher.ids.next(at: now)
        if firstCreatedID == nil { firstCreatedID = id }
        return ID(id)
    }
}
