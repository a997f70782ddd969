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

extension RestoreRecord: Record {
    package static let table = Table<Self>(
        "restores",
        blank: RestoreRecord(id: .blank, at: .blank, backupAt: .blank, firstAddressIndex: 0),
        [
            .key("id", \.id),
            .fixed("at", \.at),
            .fixed("backup_at", \.backupAt),
            .changing("holds_payments", \.holdsPayments),
            .changing("awaits_staff_check", \.awaitsStaffCheck),
            .fixed("first_address_index", \.firstAddressIndex),
        ])
}

extension Reading {
    package func latestRestore() throws -> RestoreRecord? {
        try record(where: "1 = 1 ORDER BY id DESC LIMIT 1")
    }

    /// When the oldest backup that was restored was made.
    package func firstLostMoment() throws -> Timestamp? {
        try value("SELECT MIN(backup_at) FROM restores")
    }

    /// Whether something with this id was made in a time that a restore has lost.
    package func wasLostInRestore<Subject>(_ id: ID<Subject>) throws -> Bool {
        let lost: [(from: Timestamp, until: Timestamp)] = try all("SELECT backup_at, at FROM restores") { row in
            try (row["backup_at"], row["at"])
        }
        return lost.contains {
            (IDSource.prefix(at: $0.from.adding(seconds: -60))...IDSource.prefix(at: $0.until.adding(seconds: 60)))
                .contains(id.description)
        }
    }
}

extension Writing {
    package func holdPaymentsAgain() throws {
        try execute("UPDATE restores SET holds_payments = 1 WHERE id = (SELECT MAX(id) FROM restores)")
    }

    package func skipAddresses(before index: Int) throws {
        try execute("UPDATE restores SET first_address_index = \(index) WHERE first_address_index < \(index)")
    }
}
