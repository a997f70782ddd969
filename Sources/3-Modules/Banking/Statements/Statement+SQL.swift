import CollettaAPI
import Formats
import Foundation
import Kernel
import Storage

package struct StatementRecord: Sendable {
    enum Origin: String, SQLConvertible {
        case upload, fio, folder, quietDays

        var isAutomatic: Bool { self == .fio || self == .folder }
    }

    /// A statement of up to this many lines is booked, and undone, before the reply.
    static let shortLineCount = 1000

    var id: ID<StatementImport>
    var fileName: String?
    var state: StatementImport.State = .preview
    /// Its account's, when it was checked against that. Empty for an account with none.
    var iban: String
    var lineCount = 0
    var linesDone = 0
    /// Its place in the order of confirmation, in which imports are booked one at a time.
    var turn: Int?
    var createdAt: Timestamp
    var bookedAt: Timestamp?
    var summary = StatementSummary()
    /// The answers that it was previewed with, and so is booked with.
    var layouts: [String: TableLayout] = [:]
    var origin = Origin.upload
    /// The hash of a file that came by itself.
    var digest: Data?
    var account = ID<ClubAccount>.first
    /// Otherwise its account follows from what its file names.
    var isAccountChosen = false
}

extension StatementImport.State: SQLConvertible {}

extension StatementSummary: StoredAsJSON {}

extension StatementRecord: Record {
    package static let table = Table<Self>(
        "statements",
        blank: StatementRecord(id: .blank, iban: "", createdAt: .blank),
        [
            .key("id", \.id),
            .fixed("file_name", \.fileName),
            .changing("state", \.state),
            .changing("iban", \.iban),
            .changing("line_count", \.lineCount),
            .changing("lines_done", \.linesDone),
            .changing("turn", \.turn),
            .fixed("created_at", \.createdAt),
            .changing("booked_at", \.bookedAt),
            .changing("summary", \.summary),
            .changing("layouts", \.storedLayouts),
            .fixed("origin", \.origin),
            .fixed("digest", \.digest),
            .changing("account_id", \.account),
            .fixed("is_account_chosen", \.isAccountChosen),
        ])

    private var storedLayouts: JSONColumn<[String: TableLayout]> {
        get { JSONColumn(layouts) }
        set { layouts = newValue.value }
    }
}

extension Reading {
    func statements(where condition: SQL) throws -> [StatementRecord] {
        try records(where: condition)
    }

    func statement(_ id: ID<StatementImport>) throws -> StatementRecord {
        try statements(where: "id = \(id)").first.orNotFound()
    }

    /// The one that is being booked or undone.
    func statementUnderWay() throws -> ID<StatementImport>? {
        try value("SELECT id FROM statements WHERE state IN ('booking', 'undoing') ORDER BY turn LIMIT 1")
    }

    func isBeingBooked(_ id: ID<StatementImport>, atLine linesDone: Int) throws -> Bool {
        try exists("SELECT 1 FROM statements WHERE id = \(id) AND state = 'booking' AND lines_done = \(linesDone)")
    }

    package func hasConfirmedStatement(of account: ID<ClubAccount>) throws -> Bool {
        try exists(
            "SELECT 1 FROM statements WHERE account_id = \(account) AND (state IN ('booking', 'booked', 'undoing') OR (state = 'failed' AND lines_done > 0))"
        )
    }

    /// Of the main account, unless an origin is named.
    func lastBookedAt(from origin: StatementRecord.Origin? = nil) throws -> Timestamp? {
        let isMeant: SQL =
            origin.map { "origin = \($0)" }
            ?? "origin <> 'quietDays' AND account_id IN (SELECT id FROM bank_accounts WHERE is_main = 1)"
        return try value("SELECT MAX(booked_at) FROM statements WHERE state = 'booked' AND \(isMeant)")
    }

    /// A poll that found nothing new has checked the bank too.
    package func bankCheckedAt() throws -> Timestamp? {
        try [lastBookedAt(), value("SELECT checked_at FROM provider_polls WHERE name = 'fio'")].compactMap { $0 }.max()
    }

    func nextTurn() throws -> Int {
        try number("SELECT MAX(turn) FROM statements WHERE state IN ('booking', 'undoing')") + 1
    }

    package func waitingStatementCount() throws -> Int {
        try number(
            "SELECT COUNT(*) FROM statements WHERE state IN ('unclear', 'preview') OR (state = 'failed' AND lines_done = 0)"
        )
    }
}
