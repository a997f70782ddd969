import CollettaAPI
import Foundation
import Storage

/// The settings that every call needs.
struct InstallationRecord: Sendable {
    var isSandbox: Bool
    var isSetUp: Bool
    var name: String
    var currency: Currency
    var timeZone: String
    var signUp: SignUpPolicy
    var minimumPasswordLength: Int
    /// How far a sandbox's clock has been moved on.
    var clockOffsetSeconds: Int
    /// These two are of the approval policy, whose other parts are read only when they matter.
    var asksEveryone = false
    var endsIdleSignIns = false

    var zone: TimeZone { .known(timeZone) }
}

extension SignUpPolicy: SQLConvertible {}

extension Reading {
    func installation() throws -> InstallationRecord {
        try first(
            """
            SELECT is_sandbox, is_set_up, name, currency, time_zone, sign_up, minimum_password_length,
                clock_offset_seconds, COALESCE(asks_everyone, 1 - is_sandbox), ends_idle_sign_ins
            FROM installation
            """
        ) {
            try InstallationRecord(
                isSandbox: $0.next(), isSetUp: $0.next(), name: $0.next(), currency: $0.next(), timeZone: $0.next(),
                signUp: $0.next(), minimumPasswordLength: $0.next(), clockOffsetSeconds: $0.next(),
                asksEveryone: $0.next(), endsIdleSignIns: $0.next())
        }.orNotFound()
    }

    func bankAccount() throws -> BankAccount {
        try first("SELECT iban, bic, holder, start_date, opening_balance, currency, address FROM installation") {
            try BankAccount(
                iban: $0.next(), bic: $0.next(), holder: $0.next(), startDate: $0.next(),
                openingBalance: Money(minor: $0.next(), currency: $0.next()), address: $0.next())
        }.orNotFound()
    }
}

extension Writing {
    func insertInstallation(_ record: InstallationRecord, iban: String, holder: String) throws {
        try execute(
            """
            INSERT INTO installation (id, is_sandbox, is_set_up, name, currency, time_zone, sign_up,
                minimum_password_length, clock_offset_seconds, iban, holder, opening_balance)
            VALUES (1, \(record.isSandbox), \(record.isSetUp), \(record.name), \(record.currency), \(record.timeZone),
                \(record.signUp), \(record.minimumPasswordLength), 0, \(iban), \(holder), 0)
            """)
    }

    func save(_ record: InstallationRecord) throws {
        try execute(
            """
            UPDATE installation SET is_set_up = \(record.isSetUp), name = \(record.name), currency = \(record.currency),
                time_zone = \(record.timeZone), sign_up = \(record.signUp),
                minimum_password_length = \(record.minimumPasswordLength),
                    clock_offset_seconds = \(record.clockOffsetSeconds)
            """)
    }

    func save(_ account: BankAccount) throws {
        try execute(
            """
            UPDATE installation SET iban = \(account.iban), bic = \(account.bic), holder = \(account.holder),
                start_date = \(account.startDate), opening_balance = \(account.openingBalance.minor),
                address = \(account.address)
            """)
    }

    /// Remembers the first key that a server used, and says whether this one is the same.
    func recognisesKey(_ fingerprint: Data) throws -> Bool {
        try execute("UPDATE installation SET key_fingerprint = \(fingerprint) WHERE key_fingerprint IS NULL")
        return try exists("SELECT 1 FROM installation WHERE key_fingerprint = \(fingerprint)")
    }
}
