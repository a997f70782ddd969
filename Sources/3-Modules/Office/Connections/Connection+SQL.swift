import CollettaAPI
import Cryptography
import Formats
import Foundation
import Kernel
import Storage

/// Mail, Stripe and Fio, where the back office has set them up.
struct ServiceConnections<DB: Reading>: Owner {
    let context: Context<DB>
}

extension InTransaction {
    var connections: ServiceConnections<DB> { ServiceConnections(context: context) }
}

struct ConnectionRecord: Sendable {
    var service: ServiceConnection.Service
    var details = ConnectionDetails()
    /// Its settings, encrypted. Nil once the key for them is lost.
    var sealed: Data?
    var isPaused = false
    var waitsUntil: Timestamp?
    var changedBy: ID<Member>?
    var changedAt = Timestamp.blank
}

/// What operators are shown. It holds no secret.
struct ConnectionDetails: StoredAsJSON, Sendable {
    var mail: MailConnection?
    var stripe: StripeConnection?
    var bankAccount: String?
}

extension ServiceConnection.Service: SQLConvertible {}

extension ConnectionRecord: Record {
    static let table = Table<Self>(
        "connections",
        blank: ConnectionRecord(service: .mail),
        [
            .key("service", \.service),
            .changing("details", \.details),
            .changing("sealed", \.sealed),
            .changing("is_paused", \.isPaused),
            .changing("waits_until", \.waitsUntil),
            .changing("changed_by", \.changedBy),
            .changing("changed_at", \.changedAt),
        ])
}

extension ServiceConnections {
    func all() throws -> [ConnectionRecord] {
        try db.records(where: "1 = 1 ORDER BY service")
    }

    func find(_ service: ServiceConnection.Service) throws -> ConnectionRecord? {
        try db.record(where: "service = \(service)")
    }

    func stored<Stored: Decodable>(_ type: Stored.Type, of service: ServiceConnection.Service) throws -> Stored? {
        try environment.unseal(type, from: find(service)?.sealed)
    }

    func state(of service: ServiceConnection.Service) throws -> ServiceConnection.State {
        if let record = try find(service) { return state(of: record) }
        return environment.isStarted(with: service) ? .setOnServer : .off
    }

    func state(of record: ConnectionRecord) -> ServiceConnection.State {
        if environment.isStarted(with: record.service) { return .setOnServer }
        guard record.sealed.flatMap(environment.secretKey.open) != nil else { return .lost }
        if record.isPaused { return .paused }
        if let end = record.waitsUntil, now < end { return .waiting }
        return .connected
    }

    /// What a key or a token was found to open, and when.
    func trial<Finding: Decodable>(_ type: Finding.Type, of secret: String) throws -> (finding: Finding, at: Timestamp)?
    {
        try db.first("SELECT finding, tried_at FROM connection_trials WHERE fingerprint = \(fingerprint(secret))") {
            row in
            let text: String = try row["finding"]
            let finding: Finding = try JSON.decoding(text)
            let triedAt: Timestamp = try row["tried_at"]
            return (finding: finding, at: triedAt)
        }
    }
}

extension ServiceConnections where DB == Writing {
    /// It is kept for as long as an approval can wait, which names what was found and so needs no second trial.
    func keep(_ finding: some Encodable, of secret: String) throws {
        let text = try JSON.text(encoding: finding)
        try db.execute(
            """
            INSERT INTO connection_trials (fingerprint, finding, tried_at, expires_at)
            VALUES (\(fingerprint(secret)), \(text), \(now), \(now.adding(days: 31)))
            ON CONFLICT (fingerprint) DO UPDATE
            SET finding = excluded.finding, tried_at = excluded.tried_at, expires_at = excluded.expires_at
            """)
    }

    func delete(_ service: ServiceConnection.Service) throws {
        try db.execute("DELETE FROM connections WHERE service = \(service)")
    }
}

extension Environment {
    func seal(_ settings: some Encodable) throws -> Data {
        secretKey.seal(try JSON.data(encoding: settings))
    }

    /// Nil for what another key has sealed.
    func unseal<Stored: Decodable>(_ type: Stored.Type, from sealed: Data?) throws -> Stored? {
        guard let plain = sealed.flatMap(secretKey.open) else { return nil }
        let stored: Stored = try JSON(parsing: plain).decoded()
        return stored
    }
}

extension Sweep {
    static var connectionTrials: Sweep { Sweep(expiring: "connection_trials", key: "fingerprint") }
}

extension [Part] {
    static let connections: [Part] = [
        // The other servers of one database learn of a change in this way.
        Part(Worker("connections") { try await $0.dispatcher.followConnections() }),
        // They may have been withdrawn since, and a copy that is only being tried must not reach real people or money.
        .reaction(to: Restored.self) { _, context in try context.db.execute("UPDATE connections SET is_paused = 1") },
        .reaction(to: KeyReplaced.self) { _, context in try context.db.execute("UPDATE connections SET sealed = NULL")
        },
    ]
}
