import CollettaAPI
import Cryptography
import Foundation
import Kernel
import Storage

private let idleDays = 90

extension Reading {
    func signedInMember(tokenHash: Data, at now: Timestamp) throws -> SignedInMember? {
        try first(
            .remembered(
                """
                SELECT \(Person.columns), role, language, sessions.id, used_at, device_id, has_second_factor, api_key,
                    app_id IS NOT NULL AS is_in_app, expires_at
                FROM sessions JOIN members
                    ON members.id = member_id
                WHERE token_hash = \(tokenHash) AND is_suspended = 0
                """)
        ) { row -> SignedInMember? in
            guard try row["expires_at"] > now else { return nil }
            return try SignedInMember(
                person: Person(row), role: row["role"], language: row["language"], session: row["id"],
                sessionUsedAt: row["used_at"],
                device: row["device_id"], hasSecondFactor: row["has_second_factor"], isInApp: row["is_in_app"],
                key: row["api_key"])
        } ?? nil
    }

    func signedInMember(_ id: ID<Member>, as session: ID<Session>, isInApp: Bool, at now: Timestamp) throws
        -> SignedInMember?
    {
        try first(
            """
            SELECT \(Person.columns), role, language, has_second_factor,
                (SELECT api_key FROM sessions WHERE sessions.id = \(session)) AS api_key
            FROM members WHERE id = \(id) AND is_suspended = 0
            """
        ) { row in
            try SignedInMember(
                person: Person(row), role: row["role"], language: row["language"], session: session, sessionUsedAt: now,
                hasSecondFactor: row["has_second_factor"], isInApp: isInApp, key: row["api_key"])
        }
    }

    func sessions(of member: SignedInMember, at now: Timestamp, _ window: Window) throws -> [Session] {
        try all(
            """
            SELECT id, id = \(member.session) AS is_current, user_agent, address, created_at, used_at FROM sessions
            WHERE member_id = \(member.id) AND device_id IS NULL AND api_key IS NULL AND expires_at > \(now)
            \(window.newestFirst(by: "id"))
            """
        ) { row in
            try Session(
                id: row["id"], isCurrent: row["is_current"], userAgent: row["user_agent"], address: row["address"],
                createdAt: row["created_at"],
                lastUsedAt: row["used_at"])
        }
    }
}

extension Writing {
    /// Use keeps a sign-in alive, but never an API key.
    func touchSession(_ id: ID<Session>, at now: Timestamp) throws {
        try execute(
            """
            UPDATE sessions SET used_at = \(now),
                expires_at = CASE WHEN api_key IS NULL THEN \(now.adding(days: idleDays)) ELSE expires_at END
            WHERE id = \(id)
            """)
    }

    /// Returns false if the member has no such session.
    @discardableResult
    func deleteSession(_ id: ID<Session>, of member: ID<Member>) throws -> Bool {
        try countChanges("DELETE FROM sessions WHERE id = \(id) AND member_id = \(member) AND device_id IS NULL") == 1
    }

    /// With the API keys. Paired devices keep their tokens.
    func deleteSessions(of member: ID<Member>, except kept: ID<Session>? = nil) throws {
        try execute(
            "DELETE FROM sessions WHERE member_id = \(member) AND device_id IS NULL \(kept.sql { "AND id <> \($0)" })")
    }

    package func postponeAllSessions(seconds: Int) throws {
        try execute("UPDATE sessions SET expires_at = expires_at + \(seconds * 1000) WHERE api_key IS NULL")
    }
}

extension Sessions {
    /// Whether the caller signed in within the last ten minutes, and by more than an app's PIN.
    func isFresh() throws -> Bool {
        try db.exists(
            "SELECT 1 FROM sessions WHERE id = \(member().session) AND app_id IS NULL AND created_at > \(now.adding(seconds: -600))"
        )
    }

    /// For a step that leads to a sign-in with full rights, which an app of the staff must not come by.
    func requireNoStaffApp() throws {
        guard let caller = actor.member, caller.isInApp, try members.find(caller.id).role != .member else { return }
        throw Problem(.forbidden, "The staff cannot do this in an app. Sign in on the web.")
    }
}

extension Sessions where DB == Writing {
    /// Returns its token. A device's never expires.
    func make(of member: ID<Member>, device: ID<Device>? = nil, isFamiliar: Bool = false) throws -> String {
        let token = environment.randomness.token()
        try db.execute(
            """
            INSERT INTO sessions (token_hash, id, member_id, used_at, expires_at, created_at, address, user_agent, device_id,
                is_familiar)
            VALUES (\(digest(token)), \(newID() as ID<Session>), \(member), \(now),
                \(now.adding(days: device == nil ? idleDays : 100 * 365)), \(now), \(call.address),
                \(call.userAgent.oneLine.cut(toScalars: 200)), \(device), \(isFamiliar))
            """)
        if isFamiliar { try approvals.becomeFamiliar(with: nil, at: call.address, of: member) }
        return token
    }

    /// `isFamiliar` is for the first sign-in, and for one that was approved.
    package func start(of member: Member, isFamiliar: Bool = false) throws -> SignedIn {
        let token = try make(of: member.id, isFamiliar: isFamiliar)
        context.signedInMember = member.id
        return SignedIn(token: token, user: try members.withFigures(member, isOwn: true))
    }
}
