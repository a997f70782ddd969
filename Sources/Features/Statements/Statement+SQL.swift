import CollettaAPI
import Formats
import Foundation
import Storage

struct StatementRecord: Sendable {
    var id: ID<StatementImport>
    var fileName: String?
    var state: StatementImport.State = .preview
    /// The account that it was checked against.
    var iban: String
    var lineCount = 0
    var linesDone = 0
    var coversThrough: Day?
    /// Its place in the order of confirmation, in which imports are booked one at a time.
    var turn: Int?
    var createdAt: Timestamp
    var bookedAt: Timestamp?
    var summary = StatementSummary()
    /// The answers about CSV that it was previewed with, and so is booked with.
    var layouts: [String: TableLayout] = [:]
}

extension StatementImport.State: SQLConvertible {}

private let columns: SQL =
    "id, file_name, state, iban, line_count, lines_done, covers_through, turn, created_at, booked_at, summary, layouts"

extension Reading {
    func statements(where condition: SQL) throws -> [StatementRecord] {
        try all("SELECT \(columns) FROM statements WHERE \(condition)") {
            try StatementRecord(
                id: $0.next(), fileName: $0.next(), state: $0.next(), iban: $0.next(), lineCount: $0.next(),
                linesDone: $0.next(),
                coversThrough: $0.next(), turn: $0.next(), createdAt: $0.next(), bookedAt: $0.next(),
                summary: JSON.decoding($0.next()), layouts: JSON.decoding($0.next()))
        }
    }

    func statement(_ id: ID<StatementImport>) throws -> StatementRecord {
        try statements(where: "id = \(id)").first.orNotFound()
    }

    func statementBeingBooked() throws -> ID<StatementImport>? {
        try value("SELECT id FROM statements WHERE state = 'booking' ORDER BY turn LIMIT 1")
    }

    func isBeingBooked(_ id: ID<StatementImport>, atLine linesDone: Int) throws -> Bool {
        try exists("SELECT 1 FROM statements WHERE id = \(id) AND state = 'booking' AND lines_done = \(linesDone)")
    }

    func hasConfirmedStatement() throws -> Bool {
        try exists("SELECT 1 FROM statements WHERE state IN ('booking', 'booked')")
    }

    func lastBookedAt() throws -> Timestamp? {
        try value("SELECT MAX(booked_at) FROM statements WHERE state = 'booked'")
    }

    /// A poll that found nothing new has checked the bank too.
    func bankCheckedAt() throws -> Timestamp? {
        try [lastBookedAt(), value("SELECT checked_at FROM provider_polls WHERE name = 'fio'")].compactMap { $0 }.max()
    }

    func nextTurn() throws -> Int {
        try number("SELECT MAX(turn) FROM statements WHERE state = 'booking'") + 1
    }

    func lastCoveredDay(before day: Day) throws -> Day? {
        try value("SELECT MAX(covers_through) FROM statements WHERE state = 'booked' AND covers_through <= \(day)")
    }

    func hasStatement(covering day: Day, uploadedSince time: Timestamp) throws -> Bool {
        try exists(
            """
            SELECT 1 FROM statements
            WHERE state = 'booked' AND booked_at >= \(time) AND created_at >= \(time) AND covers_through >= \(day)
            """)
    }
}

extension Writing {
    /// Stores a new import, or what can change of a stored one.
    func save(_ record: StatementRecord) throws {
        try execute(
            """
            INSERT INTO statements (\(columns))
            VALUES (\(record.id), \(record.fileName), \(record.state), \(record.iban), \(record.lineCount),
                \(record.linesDone), \(record.coversThrough), \(record.turn), \(record.createdAt), \(record.bookedAt),
                \(try JSON.text(encoding: record.summary)), \(try JSON.text(encoding: record.layouts)))
            ON CONFLICT (id) DO UPDATE SET state = excluded.state, lines_done = excluded.lines_done,
                turn = excluded.turn, covers_through = excluded.covers_through, booked_at = excluded.booked_at,
                    summary = excluded.summary, layouts = excluded.layouts, line_count = excluded.line_count, iban = excluded.iban
            """)
    }

}
