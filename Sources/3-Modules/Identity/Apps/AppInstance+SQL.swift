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

private let columns: SQL =
    "id, member_id, name, secret_hash, pin_hash, fingerprint_hash, failures, is_blocked, created_at, used_at"

extension Reading {
    func apps(where condition: SQL) throws -> [AppRecord] {
        try all("SELECT \(columns) FROM app_instances WHERE \(condition) ORDER BY id") {
            try AppRecord(
                id: $0.next(), member: $0.next(), name: $0.next(), secretHash: $0.next(), pinHash: $0.next(),
                fingerprintHash: $0.next(),
                failures: $0.next(), isBlocked: $0.next(), createdAt: $0.next(), usedAt: $0.next())
        }
    }
}

extension Writing {
    /// One that is not active is signed out.
    func save(_ app: AppRecord) throws {
        try execute(
            """
            INSERT INTO app_instances (\(columns))
            VALUES (\(app.id), \(app.member), \(app.name), \(app.secretHash), \(app.pinHash), \(app.fingerprintHash), \(app.failures),
                \(app.isBlocked), \(app.createdAt), \(app.usedAt))
            ON CONFLICT (id) DO UPDATE SET pin_hash = excluded.pin_hash, fingerprint_hash = excluded.fingerprint_hash,
                failures = excluded.failures, is_blocked = excluded.is_blocked, used_at = excluded.used_at
            """)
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
