import CollettaAPI
import Cryptography
import Formats
import Foundation
import Storage

private let idleDays = 90

extension Reading {
    func signedInMember(tokenHash: Data, at now: Timestamp) throws -> SignedInMember? {
        try first(
            """
            SELECT \(Person.columns), role, language, sessions.id, used_at FROM sessions JOIN members
                ON members.id = member_id
            WHERE token_hash = \(tokenHash) AND expires_at > \(now) AND is_suspended = 0
            """
        ) {
            try SignedInMember(
                person: Person(&$0), role: $0.next(), language: $0.next(), session: $0.next(), sessionUsedAt: $0.next())
        }
    }

    func sessions(of member: SignedInMember, at now: Timestamp, _ window: Window) throws -> [Session] {
        try all(
            """
            SELECT id, id = \(member.session), user_agent, address, created_at, used_at FROM sessions
            WHERE member_id = \(member.id) AND expires_at > \(now) \(window.newestFirst(by: "id"))
            """
        ) {
            try Session(
                id: $0.next(), isCurrent: $0.next(), userAgent: $0.next(), address: $0.next(), createdAt: $0.next(),
                lastUsedAt: $0.next())
        }
    }
}

extension Writing {
    func touchSession(_ id: ID<Session>, at now: Timestamp) throws {
        try execute("UPDATE sessions SET used_at = \(now), expires_at = \(now.adding(days: idleDays)) WHERE id = \(id)")
    }

    /// Returns false if the member has no such session.
    @discardableResult
    func deleteSession(_ id: ID<Session>, of member: ID<Member>) throws -> Bool {
        try execute("DELETE FROM sessions WHERE id = \(id) AND member_id = \(member)") == 1
    }

    func deleteSessions(of member: ID<Member>, except kept: ID<Session>? = nil) throws {
        try execute("DELETE FROM sessions WHERE member_id = \(member) \(kept.sql { "AND id <> \($0)" })")
    }

    func deleteExpiredSessions(at now: Timestamp, limit: Int) throws -> Int {
        try deleteExpired(from: "sessions", key: "token_hash", at: now, limit: limit)
    }

    func postponeAllSessions(seconds: Int) throws {
        try execute("UPDATE sessions SET expires_at = expires_at + \(seconds * 1000)")
    }
}

extension Context {
    /// For steps that would let a stolen cookie keep the account.
    func requireFreshSignIn() throws {
        let (session, since) = (try member().session, now.adding(seconds: -600))
        guard try db.exists("SELECT 1 FROM sessions WHERE id = \(session) AND created_at > \(since)") else {
            throw Problem(.forbidden, "For your safety, sign out and in again first.")
        }
    }
}

extension WriteContext {
    func startSession(of member: Member) throws -> SignedIn {
        let token = environment.randomness.token()
        try db.execute(
            """
            INSERT INTO sessions (token_hash, id, member_id, used_at, expires_at, created_at, address, user_agent)
            VALUES (\(digest(token)), \(newID() as ID<Session>), \(member.id), \(now), \(now.adding(days: idleDays)),
                \(now), \(call.address), \(call.userAgent.oneLine.cut(toScalars: 200)))
            """)
        var user = member
        user.karma = try karma(of: member.id, countingAnonymous: true)
        return SignedIn(token: token, user: user)
    }
}
