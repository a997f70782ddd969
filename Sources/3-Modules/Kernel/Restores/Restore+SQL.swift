import CollettaAPI
import Storage

package struct RestoreRecord: Sendable {
    var id: ID<Restore>
    package var at: Timestamp
    /// The last thing that the backup knows of.
    package var backupAt: Timestamp
    package var holdsPayments = true
    package var awaitsStaffCheck = true
    /// Receiving addresses below it may have been handed out since the backup.
    package var firstAddressIndex: Int
}

extension Reading {
    package func latestRestore() throws -> RestoreRecord? {
        try first(
            "SELECT id, at, backup_at, holds_payments, awaits_staff_check, first_address_index FROM restores ORDER BY id DESC LIMIT 1"
        ) {
            try RestoreRecord(
                id: $0.next(), at: $0.next(), backupAt: $0.next(), holdsPayments: $0.next(),
                awaitsStaffCheck: $0.next(),
                firstAddressIndex: $0.next())
        }
    }

    /// When the oldest backup that was restored was made.
    package func firstLostMoment() throws -> Timestamp? {
        try value("SELECT MIN(backup_at) FROM restores")
    }

    /// Whether something with this id was made in a time that a restore has lost.
    package func wasLostInRestore<Subject>(_ id: ID<Subject>) throws -> Bool {
        let lost: [(from: Timestamp, until: Timestamp)] = try all("SELECT backup_at, at FROM restores") {
            try ($0.next(), $0.next())
        }
        return lost.contains {
            (IDSource.prefix(at: $0.from.adding(seconds: -60))...IDSource.prefix(at: $0.until.adding(seconds: 60)))
                .contains(id.description)
        }
    }
}

extension Writing {
    package func save(_ restore: RestoreRecord) throws {
        try execute(
            """
            INSERT INTO restores (id, at, backup_at, holds_payments, awaits_staff_check, first_address_index)
            VALUES (\(restore.id), \(restore.at), \(restore.backupAt), \(restore.holdsPayments),
                \(restore.awaitsStaffCheck), \(restore.firstAddressIndex))
            ON CONFLICT (id) DO UPDATE SET holds_payments = excluded.holds_payments,
                awaits_staff_check = excluded.awaits_staff_check
            """)
    }

    package func holdPaymentsAgain() throws {
        try execute("UPDATE restores SET holds_payments = 1 WHERE id = (SELECT MAX(id) FROM restores)")
    }

    package func skipAddresses(before index: Int) throws {
        try execute("UPDATE restores SET first_address_index = \(index) WHERE first_address_index < \(index)")
    }
}
