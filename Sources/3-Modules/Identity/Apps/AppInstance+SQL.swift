import CollettaAPI
import Foundation
import Storage

struct AppRecord: Sendable {
    var id: ID<AppInstance>
    var member: ID<Member>
    var name: String
    var secretHash: Data
    /// Keyed, since a PIN has too few values for any plain hash.
    var pinHash: Data
    var fingerprintHash: Data?
    /// Wrong PINs in a row.
    var failures = 0
    var isBlocked = false
    var createdAt: Timestamp
    var usedAt: Timestamp?

    /// Of a PIN, and of a one-time code.
    static let tries = 5

    var state: AppInstance.State { isBlocked ? .blocked : failures >= Self.tries ? .suspended : .active }
}

extension AppRecord: Record {
    static let table = Table<Self>(
        "app_instances",
        blank: AppRecord(id: .blank, member: .blank, name: "", secretHash: Data(), pinHash: Data(), createdAt: .blank),
        [
            .key("id", \.id),
            .fixed("member_id", \.member),
            .fixed("name", \.name),
            .fixed("secret_hash", \.secretHash),
            .changing("pin_hash", \.pinHash),
            .changing("fingerprint_hash", \.fingerprintHash),
            .changing("failures", \.failures),
            .changing("is_blocked", \.isBlocked),
            .fixed("created_at", \.createdAt),
            .changing("used_at", \.usedAt),
        ])
}

extension Reading {
    func apps(where condition: SQL) throws -> [AppRecord] {
        try records(where: "\(condition) ORDER BY id")
    }
}

extension Writing {
    /// One that is not active is signed out.
    func save(_ app: AppRecord) throws {
        try AppRecord.table.save(app, in: self)
        if app.state != .active {
            try execute("DELETE FROM sessions WHERE member_id = \(app.member) AND app_id = \(app.id)")
        }
    }

    func deleteAppCode(of member: ID<Member>) throws {
        try execute("DELETE FROM app_codes WHERE member_id = \(member)")
    }

    /// They must then be activated anew.
    func deleteApps(of member: ID<Member>) throws {
        try deleteAppCode(of: member)
        try execute("DELETE FROM app_instances WHERE member_id = \(member)")
        try execute("DELETE FROM sessions WHERE member_id = \(member) AND app_id IS NOT NULL")
    }

    /// Ends every sign-in and app of the member, except the sign-in that is named and the app that made it.
    func endAccess(of member: ID<Member>, except kept: ID<Session>?) throws {
        try deleteSessions(of: member, except: kept)
        try deleteAppCode(of: member)
        try execute(
            """
            DELETE FROM app_instances WHERE member_id = \(member)
            AND NOT EXISTS (SELECT 1 FROM sessions WHERE sessions.id = \(kept) AND app_id = app_instances.id)
            """)
    }
}
