import CollettaAPI
import Formats
import Kernel
import Storage

/// What keeps money in the installation when someone has only a password, a mailbox or one operator's reset.
package enum Takeover {
    /// For the member to notice. A second factor that is younger counts as none.
    package static let waitDays = 2
    /// How long an operator who has reset a member's access cannot vouch for them.
    fileprivate static let resetMemoryDays = 30
}

extension Protections where DB == Writing {
    /// Whether this call runs because it was approved by a device or a grid card that is older than the wait.
    package func isApprovedBySettledFactor() throws -> Bool {
        guard let evidence = try evidenceOfThisCall() else { return false }
        let me = try member().id
        let addedAt: Timestamp? =
            switch evidence.method {
            case .device: try db.devices(of: me).first { $0.device.id == evidence.device }?.device.createdAt
            case .grid: try db.protection(of: me).gridPrintedAt
            case .sms, .email, .signIn: nil
            }
        guard let addedAt else { return false }
        return addedAt.adding(days: Takeover.waitDays) <= evidence.at
    }

    /// When an operator's step that opens a way out for money may take effect. Nil if it need not wait.
    package func endOfOperatorsWait() throws -> Timestamp? {
        guard installation.guardsAgainstTakeover, actor.member != nil else { return nil }
        if try isApprovedBySettledFactor() || isSettingUp() { return nil }
        return now.adding(days: Takeover.waitDays)
    }

    /// Whether this is the sign-in that the set-up link began, and younger than the wait. No password opens that one.
    private func isSettingUp() throws -> Bool {
        try db.exists(
            """
            SELECT 1 FROM sessions WHERE id = \(member().session)
                AND created_at = (SELECT MIN(created_at) FROM members)
                AND created_at > \(now.adding(days: -Takeover.waitDays))
            """)
    }

    /// For a step by which the caller vouches for another member. It must be a second person's.
    package func requireIndependence(from other: ID<Member>?) throws {
        guard let me = actor.id else { return }
        try requireNoRecentReset(of: me)
        guard let other, try !isIndependent(from: other) else { return }
        throw Problem(.forbidden, "Another operator must do this: you asked for it, or have reset its member's access.")
    }

    /// Whether the caller is another person, as far as can be told: neither the member, nor who has reset their access.
    package func isIndependent(from other: ID<Member>) throws -> Bool {
        let theirs = try db.protection(of: other)
        let isRecent = theirs.resetAt.map { now < $0.adding(days: Takeover.resetMemoryDays) } ?? false
        return actor.id != other && !(isRecent && theirs.resetBy == actor.id)
    }

    /// Whether the caller could approve by a device or a grid card that is older than the wait.
    package func hasSettledFactor() throws -> Bool {
        let me = try member().id
        let times =
            try db.devices(of: me).map(\.device.createdAt) + [db.protection(of: me).gridPrintedAt].compactMap { $0 }
        return times.contains { $0.adding(days: Takeover.waitDays) <= now }
    }

    /// Whoever reset the member's access may be the one who acts in their name.
    func requireNoRecentReset(of member: ID<Member>) throws {
        guard let end = try db.protection(of: member).resetAt?.adding(days: Takeover.waitDays), now < end else {
            return
        }
        let name = try members.find(member).name
        throw Problem(
            .forbidden, "The access of \(name) was reset, so this must wait until \(end.day(in: zone)).")
    }

    func noteReset(of member: ID<Member>) throws {
        var protection = try db.protection(of: member)
        protection.resetAt = now
        protection.resetBy = actor.id ?? protection.resetBy
        try db.save(protection)
        try publish(AccessReset(member: member, resetter: actor.id))
    }

    /// The wait runs from when the operator's link was used.
    func noteUseOfReset(of member: ID<Member>) throws {
        var protection = try db.protection(of: member)
        protection.resetAt = now
        try db.save(protection)
    }

    /// The operator who chose the mail server may read its links and codes, so using one counts as their reset.
    func noteEntryByMail(of member: ID<Member>) throws {
        // It was sent just as the server was disconnected, and nothing says any more who chose that.
        guard mail.canSend else { throw Problem.invalidLink }
        guard let chooser = environment.mailChooser, chooser != member else { return }
        guard try !factors(of: member).hasSecondFactor else { return }
        var protection = try db.protection(of: member)
        let hasRecentReset = protection.resetAt.map { now < $0.adding(days: Takeover.resetMemoryDays) } ?? false
        if !hasRecentReset || protection.resetBy == nil { protection.resetBy = chooser }
        protection.resetAt = now
        try db.save(protection)
    }

    func evidenceOfThisCall() throws -> Evidence? {
        guard let approval else { return nil }
        let record: String? = try db.value("SELECT record FROM evidence WHERE approval_id = \(approval)")
        return try record.map(JSON.decoding)
    }
}
