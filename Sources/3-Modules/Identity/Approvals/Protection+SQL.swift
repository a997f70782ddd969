import CollettaAPI
import Foundation
import Kernel
import Storage

/// What the approval of one member's steps depends on, besides their devices.
struct ProtectionRecord: Sendable {
    var member: ID<Member>
    /// Wrong codes in a row.
    var failures = 0
    var blockedUntil: Timestamp?
    var mailPausedUntil: Timestamp?
    /// Of the small payments since the last approval.
    var exemptTotal = 0
    var exemptCount = 0
    /// Encrypted.
    var grid: Data?
    /// They stay until they are answered, so that nobody can ask for cells that they happen to know.
    var gridPositions: [Int] = []
    var gridPrintedAt: Timestamp?
    /// The keyed hash of the last number from which a code came back.
    var provenPhone: Data?
    var smsPausedUntil: Timestamp?
    /// The last time that an operator, or the command line, reset the member's access.
    var resetAt: Timestamp?
    var resetBy: ID<Member>?

    func isBlocked(at now: Timestamp) -> Bool { blockedUntil.map { now < $0 } ?? false }

    func requireUnblocked(at now: Timestamp) throws {
        if isBlocked(at: now) { throw blocked(at: now) }
    }

    func blocked(at now: Timestamp) -> Problem {
        let seconds = max(blockedUntil?.seconds(since: now) ?? 0, 1)
        let minutes = (seconds + 59) / 60
        return Problem(
            .lockedOut,
            "Too many wrong codes. Approvals are blocked for \(minutes) minute.|Too many wrong codes. Approvals are blocked for \(minutes) minutes.",
            retryAfterSeconds: seconds)
    }
}

extension ProtectionRecord: Record {
    static let table = Table<Self>(
        "protections",
        blank: ProtectionRecord(member: .blank),
        [
            .key("member_id", \.member),
            .changing("failures", \.failures),
            .changing("blocked_until", \.blockedUntil),
            .changing("mail_paused_until", \.mailPausedUntil),
            .changing("sms_paused_until", \.smsPausedUntil),
            .changing("exempt_total", \.exemptTotal),
            .changing("exempt_count", \.exemptCount),
            .changing("grid", \.grid),
            .changing("grid_positions", \.storedPositions),
            .changing("grid_printed_at", \.gridPrintedAt),
            .changing("proven_phone", \.provenPhone),
            .changing("reset_at", \.resetAt),
            .changing("reset_by", \.resetBy),
        ])

    private var storedPositions: String? {
        get { gridPositions.map(String.init).joined(separator: " ") }
        set { gridPositions = (newValue ?? "").split(separator: " ").compactMap { Int($0) } }
    }
}

extension Reading {
    func protection(of member: ID<Member>) throws -> ProtectionRecord {
        try record(where: "member_id = \(member)") ?? ProtectionRecord(member: member)
    }

    func isTrusted(_ payee: PayeeKey, by member: ID<Member>) throws -> Bool {
        try exists(
            "SELECT 1 FROM payees WHERE member_id = \(member) AND payee = \(payee.text) AND trust_id IS NOT NULL")
    }

    func wasApproved(_ payee: PayeeKey, by member: ID<Member>) throws -> Bool {
        try exists("SELECT 1 FROM payees WHERE member_id = \(member) AND payee = \(payee.text) AND is_approved = 1")
    }

    /// Without members who have left.
    func trustedPayees(of member: ID<Member>) throws -> [TrustedPayee] {
        try all(
            "SELECT trust_id, payee FROM payees WHERE member_id = \(member) AND trust_id IS NOT NULL ORDER BY trust_id"
        ) { row in
            let id: ID<TrustedPayee> = try row["trust_id"]
            let words: [Substring] = try (row["payee"] as String).split(separator: " ")
            let subject = String(words.last ?? "")
            return words.first == "iban"
                ? TrustedPayee(id: id, iban: subject) : TrustedPayee(id: id, member: try person(ID(subject)))
        }.filter { $0.iban != nil || $0.member != nil }
    }
}

extension Writing {
    /// The flag is on the member's row, which every call reads anyway.
    func noteFactors(of member: ID<Member>) throws {
        let hasOne =
            try exists("SELECT 1 FROM devices WHERE member_id = \(member)") || protection(of: member).grid != nil
        try execute("UPDATE members SET has_second_factor = \(hasOne) WHERE id = \(member)")
    }

    func noteApproved(_ payee: PayeeKey, by member: ID<Member>) throws {
        try execute(
            """
            INSERT INTO payees (member_id, payee, is_approved) VALUES (\(member), \(payee.text), 1)
            ON CONFLICT (member_id, payee) DO UPDATE SET is_approved = 1
            """)
    }

    /// The evidence of the member's decisions stays, as the books do.
    func deleteProtection(of member: ID<Member>) throws {
        for device in try devices(of: member) { try deleteDevice(device.device.id, of: member) }
        try execute("DELETE FROM protections WHERE member_id = \(member)")
        try execute("DELETE FROM payees WHERE member_id = \(member)")
        try execute("DELETE FROM known_places WHERE member_id = \(member)")
        try execute("DELETE FROM pairings WHERE member_id = \(member)")
        try execute("DELETE FROM approvals WHERE member_id = \(member) AND state <> 'granted'")
        try noteFactors(of: member)
    }
}
