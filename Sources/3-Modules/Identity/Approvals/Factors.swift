import CollettaAPI
import Kernel
import Storage

/// What a member can approve with.
struct Factors {
    var protection: ProtectionRecord
    var hasDevice: Bool
    var hasSMS: Bool
    /// Whether a code that was sent to this number has been entered. Until then it may be mistyped.
    var isPhoneProven: Bool
    var hasMail: Bool
    /// After a password reset, since whoever did that has the mailbox.
    var isMailPaused: Bool
    /// After a code by SMS alone has activated an app.
    var isSMSPaused: Bool

    var hasSecondFactor: Bool { hasDevice || protection.grid != nil }

    /// The strongest first. It is empty only while all that there is, is paused.
    func methods(for need: ApprovalRequest.Need) -> [Approval.Method] {
        let grid: [Approval.Method] = protection.grid == nil ? [] : [.grid]
        if hasDevice { return [.device] + ([.pairing, .step(.devices), .step(.signIn)].contains(need) ? grid : []) }
        let countsMail = hasMail && (need != .mailRepair || isMailPaused)
        let others = grid + (hasSMS && !isSMSPaused ? [.sms] : []) + (countsMail && !isMailPaused ? [.email] : [])
        if others.isEmpty { return countsMail || hasSMS ? [] : [.signIn] }
        return need.takesStrongest && (others.first != .sms || isPhoneProven) ? Array(others.prefix(1)) : others
    }
}

extension Protections {
    func factors(of member: ID<Member>) throws -> Factors {
        let protection = try db.protection(of: member)
        let isSandbox = installation.isSandbox
        let (phone, isVerified): (String?, Bool) = try db.first(
            "SELECT phone, is_email_verified FROM members WHERE id = \(member)"
        ) { row in
            try (row["phone"], row["is_email_verified"])
        }.orNotFound()
        return Factors(
            protection: protection, hasDevice: try db.exists("SELECT 1 FROM devices WHERE member_id = \(member)"),
            hasSMS: phone != nil && (environment.sms != nil || isSandbox),
            isPhoneProven: phone.map(fingerprint) == protection.provenPhone,
            hasMail: isSandbox || (isVerified && environment.mailer != nil),
            isMailPaused: protection.mailPausedUntil.map { now < $0 } ?? false,
            isSMSPaused: protection.smsPausedUntil.map { now < $0 } ?? false)
    }
}

extension Protections where DB == Writing {
    private static let freeFailures = 5

    /// Returns the refusal, which warns of the block before it comes. A block also ends all that is being guessed at.
    func countWrongCode(of protection: inout ProtectionRecord) throws -> Problem {
        protection.failures += 1
        let left = Self.freeFailures - protection.failures
        // A quarter of an hour, doubling with each further failure up to a day.
        if left <= 0 { protection.blockedUntil = now.adding(seconds: min(900 << min(-left, 7), 86_400)) }
        try db.save(protection)
        guard left <= 0 else {
            return Problem.invalid(
                "code",
                "This is wrong. Approvals are blocked after \(left) more wrong try.|This is wrong. Approvals are blocked after \(left) more wrong tries."
            )
        }
        let id = protection.member
        for var record in try db.approvals(where: "member_id = \(id) AND decide_by > \(now) AND state = 'pending'") {
            try context.approvals.fail(&record, with: protection.blocked(at: now))
        }
        try db.execute("DELETE FROM pairings WHERE member_id = \(id) AND token_hash IS NULL AND device_id IS NULL")
        try mail.send(
            .securityNotice(Message("Too many wrong codes were entered for your account.")), to: members.find(id))
        return protection.blocked(at: now)
    }

    func noteRightCode(of protection: inout ProtectionRecord, bySMS: Bool) throws {
        protection.failures = 0
        if bySMS { protection.provenPhone = try members.find(protection.member).phone.map(fingerprint) }
        try db.save(protection)
    }

    /// What has just signed someone in must not approve their steps too.
    func pauseApproval(by method: Approval.Method, of member: ID<Member>) throws {
        var protection = try db.protection(of: member)
        if method == .sms {
            protection.smsPausedUntil = now.adding(days: 1)
        } else {
            protection.mailPausedUntil = now.adding(days: 1)
        }
        try db.save(protection)
    }
}
