import Addresses
import CollettaAPI
import Cryptography
import Foundation
import Languages
import Ledger
import Storage

package typealias ReadContext = Context<Reading>
package typealias WriteContext = Context<Writing>

/// What a handler works with, for the length of one transaction.
package final class Context<DB: Reading> {
    package let db: DB
    package let actor: Actor
    package private(set) var now: Timestamp
    package var installation: InstallationRecord
    private let stage: Stage
    /// For the audit log.
    private(set) var firstCreatedID: String?
    /// Keeps the caller's name and address out of the audit log, which auditors read.
    package var isAnonymous = false
    /// Keeps an operator's input out of it, where that names an anonymous giver.
    package var withholdsInput = false
    /// What the audit log keeps in place of the input.
    package var auditedInput: String?
    /// Whom the audit log names in place of a guest who has just signed in.
    package var signedInMember: ID<Member>?
    var hasNewJobs = false
    var hasNewEvents = false
    /// In place of the caller's own.
    private var otherLanguage: Language?
    /// What callers may be waiting for.
    private(set) var changedTopics: [String] = []

    init(db: DB, stage: Stage, installation: InstallationRecord, actor: Actor, now: Timestamp) {
        self.db = db
        self.stage = stage
        self.installation = installation
        self.actor = actor
        self.now = now
    }

    package var call: Call { stage.call }
    package var environment: Environment { stage.environment }
    package var registry: Registry { stage.dispatcher.registry }
    /// The approval by which this call runs.
    package var approval: ID<Approval>? { stage.grant?.approval }
    package var zone: TimeZone { installation.zone }
    package var today: Day { now.day(in: zone) }
    package var language: Language { otherLanguage ?? Language.named(actor.member?.language) ?? .english }

    package func member() throws -> SignedInMember {
        guard let member = actor.member else { throw Problem.signInRequired }
        return member
    }

    package func speaking<Value>(_ language: Language, _ body: () throws -> Value) rethrows -> Value {
        let before = otherLanguage
        otherLanguage = language
        defer { otherLanguage = before }
        return try body()
    }

    /// The same transaction as a guest sees it.
    package func asGuest() -> Context {
        Context(db: db, stage: stage, installation: installation, actor: .guest, now: now)
    }

    func asOf(_ time: Timestamp, _ body: (Context) throws -> Void) rethrows {
        let before = now
        now = time
        defer { now = before }
        try body(self)
    }

    package func money(_ minor: Int) -> Money {
        Money(minor: minor, currency: installation.currency)
    }

    package func link(_ page: Link) -> String { environment.publicURL + page.description }

    /// The caller's session, if its last use is due to be noted. That is done seldom, so that reads stay reads.
    var idleSession: ID<Session>? {
        guard let member = actor.member, member.device == nil, !call.isPassive else { return nil }
        let gapSeconds = member.key != nil ? 60 : installation.endsIdleSignIns ? 5 : 3600
        return now.seconds(since: member.sessionUsedAt) >= gapSeconds ? member.session : nil
    }

    /// A hash that cannot be searched for its few possible inputs without the server's key.
    package func fingerprint(_ text: String) -> Data {
        environment.secretKey.fingerprint(Data(text.utf8))
    }

    /// Outside services keep the real time, which a sandbox's clock may be ahead of.
    package func ownTime(of outside: Timestamp) -> Timestamp {
        min(now, outside.adding(seconds: installation.clockOffsetSeconds))
    }
}

extension Context where DB == Writing {
    package var ledger: Ledger { Ledger(db, now: now, today: today) }

    /// Has those who wait for the topic look again, in every process, once this commits.
    package func wake(_ topic: String) throws {
        changedTopics.append(topic)
        try db.announce(topic)
    }

    /// Finds out what a command would do, and leaves everything as it was.
    package func rehearse<Value>(_ run: (WriteContext) throws -> Value) throws -> Value {
        let before = (installation, firstCreatedID, signedInMember)
        defer { (installation, firstCreatedID, signedInMember) = before }
        return try db.rehearse { try run(self) }
    }

    package func newID<Subject>() -> ID<Subject> {
        let id = stage.dispatcher.ids.next(at: now)
        if firstCreatedID == nil { firstCreatedID = id }
        return ID(id)
    }
}
