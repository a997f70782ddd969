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

extension PairingRecord: Record {
    static let table = Table<Self>(
        "pairings",
        blank: PairingRecord(id: .blank, member: .blank, session: .blank, stepExpiresAt: .blank, createdAt: .blank),
        [
            .key("id", \.id),
            .fixed("member_id", \.member),
            .fixed("session_id", \.session),
            .fixed("channel", \.channel),
            .changing("code_hash", \.codeHash),
            .changing("token", \.token),
            .changing("token_hash", \.tokenHash),
            .changing("step_expires_at", \.stepExpiresAt),
            .changing("device_id", \.device),
            .changing("created_at", \.createdAt),
            .fixed("client_hash", \.clientHash),
            .initially("expires_at") { $0.createdAt.adding(days: 2) },
        ])
}

extension Reading {
    func devices(of member: ID<Member>) throws -> [DeviceRecord] {
        try all(
            "SELECT algorithm, public_key, id, name, credential, created_at FROM devices WHERE member_id = \(member) ORDER BY id"
        ) { row in
            let key = try PublicKey(
                PublicKey.Algorithm(rawValue: row["algorithm"]).orNotFound(), der: row["public_key"]
            )
            .orNotFound()
            return try DeviceRecord(
                device: Device(
                    id: row["id"], name: row["name"], publicKey: key.der.base64URL, credential: row["credential"],
                    createdAt: row["created_at"]), key: key)
        }
    }

    func pairing(where condition: SQL) throws -> PairingRecord? {
        try record(where: "\(condition) ORDER BY id DESC LIMIT 1")
    }
}

extension Writing {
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
