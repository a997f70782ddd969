import CollettaAPI
import Cryptography
import Foundation
import Kernel
import Storage

struct DeviceRecord: Sendable {
    var device: Device
    var key: PublicKey
}

struct PairingRecord: Sendable {
    var id: ID<Pairing>
    var member: ID<Member>
    /// Only the sign-in that started it can go on with it.
    var session: ID<Session>
    var channel: Pairing.Channel?
    var codeHash: Data?
    /// Encrypted, so that its page can be shown again.
    var token: Data?
    var tokenHash: Data?
    /// When the code, or else the token, stops working.
    var stepExpiresAt: Timestamp
    var device: ID<Device>?
    var createdAt: Timestamp
    /// A keyed hash of the address and user agent that began it, unless that client wants its key alone to count.
    var clientHash: Data?

    var endsAt: Timestamp { createdAt.adding(seconds: channel == .operator && token == nil ? 86_400 : 3600) }
}

extension Pairing.Channel: SQLConvertible {}

extension Reading {
    func devices(of member: ID<Member>) throws -> [DeviceRecord] {
        try all(
            "SELECT algorithm, public_key, id, name, credential, created_at FROM devices WHERE member_id = \(member) ORDER BY id"
        ) { row in
            let key = try PublicKey(PublicKey.Algorithm(rawValue: row.next()).orNotFound(), der: row.next())
                .orNotFound()
            return try DeviceRecord(
                device: Device(
                    id: row.next(), name: row.next(), publicKey: key.der.base64URL, credential: row.next(),
                    createdAt: row.next()), key: key)
        }
    }

    func pairing(where condition: SQL) throws -> PairingRecord? {
        try first(
            """
            SELECT id, member_id, session_id, channel, code_hash, token, token_hash, step_expires_at, device_id, created_at, client_hash
            FROM pairings WHERE \(condition) ORDER BY id DESC LIMIT 1
            """
        ) {
            try PairingRecord(
                id: $0.next(), member: $0.next(), session: $0.next(), channel: $0.next(), codeHash: $0.next(),
                token: $0.next(),
                tokenHash: $0.next(), stepExpiresAt: $0.next(), device: $0.next(), createdAt: $0.next(),
                clientHash: $0.next())
        }
    }
}

extension Writing {
    func save(_ record: PairingRecord) throws {
        try execute(
            """
            INSERT INTO pairings (id, member_id, session_id, channel, code_hash, token, token_hash, step_expires_at, device_id,
                created_at, client_hash, expires_at)
            VALUES (\(record.id), \(record.member), \(record.session), \(record.channel), \(record.codeHash), \(record.token),
                \(record.tokenHash), \(record.stepExpiresAt), \(record.device), \(record.createdAt), \(record.clientHash), \(record.createdAt.adding(days: 2)))
            ON CONFLICT (id) DO UPDATE SET code_hash = excluded.code_hash, token = excluded.token,
                token_hash = excluded.token_hash, step_expires_at = excluded.step_expires_at, device_id = excluded.device_id,
                created_at = excluded.created_at
            """)
    }

    /// What was allowed by a weaker method must not outlast the arrival of a stronger one.
    func deleteOpenPairings(of member: ID<Member>) throws {
        try execute("DELETE FROM pairings WHERE member_id = \(member) AND device_id IS NULL")
    }

    func deleteDevice(_ id: ID<Device>, of member: ID<Member>) throws {
        try execute("DELETE FROM sessions WHERE member_id = \(member) AND device_id = \(id)")
        try execute("DELETE FROM devices WHERE id = \(id)")
        try deleteOpenPairings(of: member)
        try noteFactors(of: member)
    }

}
