import CollettaAPI
import Foundation

/// A file from a bank, in the same terms whatever its format.
package struct StatementFile: Sendable {
    package enum Format: String, Codable, Sendable {
        case camt, mt940, csv, fio
    }

    /// What a CSV file may leave unsaid.
    package struct Hints: Sendable {
        package var currency: Currency?
        /// By a table's fingerprint.
        package var layouts: [String: TableLayout]
        /// For every table, whatever is there.
        package var layout: TableLayout?

        package init(currency: Currency? = nil, layouts: [String: TableLayout] = [:], layout: TableLayout? = nil) {
            self.currency = currency
            self.layouts = layouts
            self.layout = layout
        }
    }

    /// For an archive, that of its first statement.
    package var format: Format
    package var statements: [Statement]
    package var warnings: [Message] = []
    /// For CSV. An archive gives its first table with a question, or else its first.
    package var table: TableSummary?

    /// Tells the format by the content. Throws a `Problem` that says why a file cannot be read, or an `UnclearTable`.
    package init(reading data: Data, hints: Hints = Hints()) throws {
        guard
            let file = try ZipArchive.isArchive(data)
                ? Self(archive: data, hints: hints) : Self(plain: data, hints: hints)
        else {
            throw Self.unrecognised(data)
        }
        self = file
        guard statements.reduce(0, { $0 + $1.movements.count }) <= Statement.maximumMovements else {
            throw Statement.tooLong
        }
    }

    private init?(plain data: Data, hints: Hints) throws {
        // Of UTF-16 too, the ASCII bytes alone tell the format.
        let start = String(decoding: data.prefix(8192).filter { $0 > 0 && $0 < 0x7F }, as: UTF8.self)
        let first = start.utf8.first { $0 > 0x20 }
        if first == UInt8(ascii: "<") {
            format = .camt
            (statements, warnings) = try CamtReader.read(data)
        } else if MT940Reader.recognises(start) {
            format = .mt940
            (statements, warnings) = try MT940Reader.read(data)
        } else if first == UInt8(ascii: "{"), start.contains("accountStatement") {
            format = .fio
            statements = [try FioReader.read(data)]
        } else if !data.starts(with: "%PDF".utf8), let cells = try Table(data) {
            var reader = try TableReader(cells, hints: hints)
            (format, statements) = (.csv, try reader.statements())
            (warnings, table) = (reader.warnings, reader.summary)
        } else {
            return nil
        }
        warnings += Self.balanceWarnings(statements)
    }

    private init?(archive data: Data, hints: Hints) throws {
        var files: [StatementFile] = []
        var skipped: [Message] = []
        try ZipArchive.read(data, limitBytes: UploadStatement.maximumFileBytes) { name, content in
            guard name != "[Content_Types].xml", name != "mimetype" else { throw Self.spreadsheet }
            do {
                guard !ZipArchive.isArchive(content), var file = try Self(plain: content, hints: hints) else {
                    return skipped.append(Message("\(name) is not a statement, and was left out."))
                }
                for index in file.statements.indices { file.statements[index].member = files.count }
                files.append(file)
            } catch let problem as Problem {
                throw Problem(problem.code, problem.message.about(name), field: problem.field)
            }
        }
        guard let first = files.first else { return nil }
        (format, statements, warnings) = (
            first.format, files.flatMap(\.statements), files.flatMap(\.warnings) + skipped
        )
        let tables = files.compactMap(\.table)
        table = tables.first { $0.question != nil } ?? tables.first
    }

    private static let spreadsheet = Problem(
        .unreadableFile, "This is a spreadsheet or a document. Export the statement as camt, MT940 or CSV instead.")

    private static func unrecognised(_ data: Data) -> Problem {
        if data.isEmpty { return Problem(.unreadableFile, "The file is empty.") }
        if data.starts(with: "%PDF".utf8) || data.starts(with: [0xD0, 0xCF, 0x11, 0xE0]) { return spreadsheet }
        return Problem(
            .unreadableFile, "This is not a statement in camt, MT940, Fio's JSON or CSV, nor a ZIP archive of those.")
    }

    /// Edited and anonymised files often do not add up, so these never refuse a file.
    private static func balanceWarnings(_ statements: [Statement]) -> [Message] {
        var warnings: [Message] = []
        var previousClosing: [String?: Statement.Balance] = [:]
        for statement in statements {
            if let opening = statement.opening, let previous = previousClosing[statement.account],
                opening.amount.currency == previous.amount.currency, opening.amount != previous.amount,
                previous.day <= opening.day
            {
                warnings.append(
                    Message(
                        "A statement seems to be missing from the file: one ends with \(previous.amount) on \(previous.day), and the next starts with \(opening.amount)."
                    ))
            }
            previousClosing[statement.account] = statement.closing
            guard let opening = statement.opening, let closing = statement.closing else { continue }
            var expected = opening.amount
            expected.minor += statement.movements.reduce(0) { $0 + $1.amount.minor }
            if expected != closing.amount {
                warnings.append(
                    Message(
                        "The statement of \(closing.day) does not add up: its lines lead to \(expected), but it closes with \(closing.amount)."
                    ))
            }
        }
        return warnings
    }
}
