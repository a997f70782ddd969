import CollettaAPI
import Cryptography
import Formats
import Foundation
import Storage

/// The settings that every call needs.
package struct InstallationRecord: Sendable {
    package var isSandbox: Bool
    package var isSetUp: Bool
    package var name: String
    package var currency: Currency
    package var timeZone: String
    package var signUp: SignUpPolicy
    package var minimumPasswordLength: Int
    /// How far a sandbox's clock has been moved on.
    package var clockOffsetSeconds: Int
    /// These two are of the approval policy, whose other parts are read only when they matter.
    package var asksEveryone = false
    package var endsIdleSignIns = false
    package var turnedOff: [Feature] = []

    /// False only in a sandbox that asks for no approvals.
    package var guardsAgainstTakeover: Bool { !isSandbox || asksEveryone }

    var zone: TimeZone { .known(timeZone) }

    package func require(_ feature: Feature) throws {
        guard !turnedOff.contains(feature) else { throw Problem(.forbidden, "This site does not offer that.") }
    }
}

extension SignUpPolicy: SQLConvertible {}

extension Reading {
    func installation() throws -> InstallationRecord {
        try first(
            .remembered(
                """
                SELECT is_sandbox, is_set_up, name, currency, time_zone, sign_up, minimum_password_length,
                    clock_offset_seconds, COALESCE(asks_everyone, 1 - is_sandbox) AS asks_everyone, ends_idle_sign_ins,
                    turned_off
                FROM installation
                """)
        ) { row in
            try InstallationRecord(
                isSandbox: row["is_sandbox"], isSetUp: row["is_set_up"], name: row["name"], currency: row["currency"],
                timeZone: row["time_zone"],
                signUp: row["sign_up"], minimumPasswordLength: row["minimum_password_length"],
                clockOffsetSeconds: row["clock_offset_seconds"],
                asksEveryone: row["asks_everyone"], endsIdleSignIns: row["ends_idle_sign_ins"],
                turnedOff: (row["turned_off"] as String).split(separator: " ").compactMap {
                    Feature(rawValue: String($0))
                })
        }.orNotFound()
    }

}

extension Writing {
    func insertInstallation(_ record: InstallationRecord, iban: String, holder: String) throws {
        try execute(
            """
            INSERT INTO installation (id, is_sandbox, is_set_up, name, currency, time_zone, sign_up,
                minimum_password_length, clock_offset_seconds)
            VALUES (1, \(record.isSandbox), \(record.isSetUp), \(record.name), \(record.currency), \(record.timeZone),
                \(record.signUp), \(record.minimumPasswordLength), 0)
            """)
        var account = ClubAccountRecord(id: .first, holder: holder)
        account.iban = iban
        account.isMain = true
        account.wasMain = true
        try save(account)
    }

    package func save(_ record: InstallationRecord) throws {
        try execute(
            """
            UPDATE installation SET is_set_up = \(record.isSetUp), name = \(record.name), currency = \(record.currency),
                time_zone = \(record.timeZone), sign_up = \(record.signUp),
                minimum_password_length = \(record.minimumPasswordLength),
                    clock_offset_seconds = \(record.clockOffsetSeconds),
                turned_off = \(record.turnedOff.map(\.rawValue).joined(separator: " "))
            """)
    }

    /// Remembers the first key that a server used.
    func remember(_ key: SecretKey) throws {
        try execute(
            "UPDATE installation SET key_fingerprint = \(key.fingerprint(Data())) WHERE key_fingerprint IS NULL")
    }

    package func save(_ policy: ApprovalPolicy) throws {
        try execute(
            """
            UPDATE installation SET approval_policy = \(JSON.text(encoding: policy)),
                asks_everyone = \(policy.asksEveryone || policy.demandsDevice), ends_idle_sign_ins = \(policy.endsIdleSignIns)
            """)
    }
}

/// Stored as four lines. None of them holds a line break.
extension PostalAddress: SQLConvertible {
    @usableFromInline package var sqlValue: SQLValue {
        .text([street, postalCode, town, country ?? ""].joined(separator: "\n"))
    }

    @usableFromInline package init?(sqlValue: SQLValue) {
        guard case .text(let text) = sqlValue else { return nil }
        let lines = text.split(separator: "\n", omittingEmptySubsequences: false).map(String.init)
        guard lines.count == 4 else { return nil }
        self.init(street: lines[0], postalCode: lines[1], town: lines[2], country: lines[3].nonEmpty)
    }
}
