import CollettaAPI
import Cryptography
import Kernel
import Storage

extension APIKeys {
    func all(of member: ID<Member>) throws -> [APIKey] {
        try db.all(
            """
            SELECT id, api_key, created_at, expires_at, NULLIF(used_at, 0) AS last_used_at FROM sessions
            WHERE member_id = \(member) AND api_key IS NOT NULL AND expires_at > \(now) ORDER BY id DESC
            """
        ) { row in
            let grant: KeyGrant = try row["api_key"]
            return try APIKey(
                id: row["id"], name: grant.name, scopes: grant.scopes, createdAt: row["created_at"],
                expiresAt: row["expires_at"], lastUsedAt: row["last_used_at"])
        }
    }
}

extension APIKeys where DB == Writing {
    /// This is the one reply that holds its token.
    func make(_ grant: KeyGrant, for member: ID<Member>, until end: Timestamp) throws -> APIKey {
        let id: ID<APIKey> = newID()
        let token = APIKey.tokenPrefix + environment.randomness.token()
        try db.execute(
            """
            INSERT INTO sessions (token_hash, id, member_id, used_at, expires_at, created_at, address, user_agent, api_key)
            VALUES (\(digest(token)), \(id), \(member), 0, \(end), \(now), '', '', \(grant))
            """)
        return APIKey(id: id, name: grant.name, scopes: grant.scopes, createdAt: now, expiresAt: end, token: token)
    }

    /// Returns false if the member has no such key.
    func revoke(_ id: ID<APIKey>, of member: ID<Member>) throws -> Bool {
        try db.countChanges("DELETE FROM sessions WHERE id = \(id) AND member_id = \(member) AND api_key IS NOT NULL")
            == 1
    }
}

extension APIKey {
    /// It lets a scanner find a key that was left in someone's code.
    static let tokenPrefix = "colletta_key_"
}
