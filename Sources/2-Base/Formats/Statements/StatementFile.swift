import CollettaAPI
import Foundation

/// A file from a bank, in the same terms whatever its format.
package struct StatementFile: Sendable {
    package enum Format: String, Codable, Sendable {
        case camt, mt940, csv, fio, xlsx, xls, ofx, qif, norma43, coda, gpc
    }

    /// What a file may leave unsaid.
    package struct Hints: Sendable {
        package var currency: Currency?
        /// Where a time with an offset becomes a day. Without one, it keeps the day that it is written with.
        package var zone: TimeZone?
        /// By a table's fingerprint, and under `encodingKey` for the encoding of every file.
        package var layouts: [String: TableLayout]
        /// For every table, whatever is there.
        package var layout: TableLayout?
        /// What the books have at the end of a day, which may tell two readings of a table apart.
        package var balanceOn: @Sendable (Day) -> Int

        package static let encodingKey = "encoding"

        package init(
            currency: Currency? = nil, zone: TimeZone? = nil, layouts: [String: TableLayout] = [:],
            layout: TableLayout? = nil, balanceOn: @escaping @Sendable (Day) -> Int = { _ in 0 }
        ) {
            self.currency = currency
            self.zone = zone
            self.layouts = layouts
            self.layout = layout
            self.balanceOn = balanceOn
        }

        var encoding: String? { (layout ?? layouts[Self.encodingKey])?.encoding }
    }

    /// For an archive, that of its first statement.
    package var format: Format
    package var statements: [Statement]
    package var warnings: [Message] = []
    /// For a table. An archive gives its first table with a question, or else its first.
    package var table: TableSummary?
    /// What its text was read in, unless that is Unicode.
    package var encoding: String?

    /// Tells the format by the content. Throws a `Problem` that says why a file cannot be read, or an `UnclearTable`.
    package init(reading data: Data, hints: Hints = Hints()) throws {
        guard let file = try Self.read(data, hints: hints, allowance: .init(), mayBeArchive: true) else {
            throw Self.unrecognised(data)
        }
        self = file
        guard statements.reduce(0, { $0 + $1.movements.count }) <= Statement.maximumMovements else {
            throw Statement.tooLong
        }
    }

    private init(_ format: Format, _ statements: [Statement], warnings: [Message] = []) {
        self.format = format
        self.statements = statements
        self.warnings = warnings
    }

    private init(_ format: Format, table: Table, hints: Hints) throws {
        var reader = try TableReader(table, hints: hints)
        self.init(format, try reader.statements())
        warnings = reader.warnings
        self.table = reader.summary
    }

    /// Nil for what is in no format of statements.
    private static func read(_ data: Data, hints: Hints, allowance: ZipArchive.Allowance, mayBeArchive: Bool) throws
        -> StatementFile?
    {
        if isPDF(data) { return nil }
        if XLSReader.recognises(data) { return try read(XLSReader.read(data), as: .xls, hints: hints) }
        guard ZipArchive.isArchive(data) else { return try read(text: data, hints: hints) }
        return try ZipArchive.open(data, within: allowance) { archive in
            if XLSXReader.recognises(archive) { return try read(XLSXReader.read(archive), as: .xlsx, hints: hints) }
            guard mayBeArchive else { return nil }
            guard !archive.contains("[Content_Types].xml"), !archive.contains("mimetype") else { throw otherDocument }
            return try read(archive, hints: hints, allowance: allowance)
        }
    }

    private static func read(text data: Data, hints: Hints) throws -> StatementFile? {
        let (text, encoding) = TextFile.decode(data, stated: hints.encoding ?? XMLReader.declaredEncoding(of: data))
        var file = try read(utf8: text, hints: hints)
        file?.encoding = encoding.hasPrefix("UTF") ? nil : encoding
        file?.warnOfMissingStatements()
        return file
    }

    private static func read(utf8 text: Data, hints: Hints) throws -> StatementFile? {
        let start = String(decoding: text.prefix(8192), as: UTF8.self)
        let first = start.utf8.first { $0 > 0x20 }
        if start.oneLine.hasPrefix("OFXHEADER") || (first == UInt8(ascii: "<") && OFXReader.recognises(start)) {
            let (statements, warnings) = try OFXReader.read(text, hints: hints)
            return StatementFile(.ofx, statements, warnings: warnings)
        }
        if first == UInt8(ascii: "<") {
            if let sheets = try MarkupSheets.read(text, start: start) {
                return try read(sheets, as: .xls, hints: hints)
            }
            let (statements, warnings) = try CamtReader.read(text, zone: hints.zone)
            return StatementFile(.camt, statements, warnings: warnings)
        }
        if MT940Reader.recognises(start) {
            let (statements, warnings) = try MT940Reader.read(text)
            return StatementFile(.mt940, statements, warnings: warnings)
        }
        if first == UInt8(ascii: "{"), start.contains("accountStatement") {
            return StatementFile(.fio, [try FioReader.read(text)])
        }
        if QIFReader.recognises(start) { return try StatementFile(.qif, table: QIFReader.read(text), hints: hints) }
        if Norma43Reader.recognises(start) { return StatementFile(.norma43, try Norma43Reader.read(text)) }
        if CODAReader.recognises(start) { return StatementFile(.coda, try CODAReader.read(text)) }
        if GPCReader.recognises(start) {
            return StatementFile(.gpc, try GPCReader.read(text, currency: hints.currency))
        }
        return try Table(csv: text).map { try StatementFile(.csv, table: $0, hints: hints) }
    }

    /// Another sheet may be a second month, but as well a summary of the first, so only one is read.
    private static func read(_ sheets: [Sheet], as format: Format, hints: Hints) throws -> StatementFile? {
        let tables = try sheets.compactMap(Table.init)
        let lists = tables.filter { Table.isHeader($0.header) && !$0.rows.isEmpty }
        guard let table = lists.first ?? tables.first else { return nil }
        var file = try StatementFile(format, table: table, hints: hints)
        if lists.count > 1, !file.statements.isEmpty {
            file.statements[0].doubt = Message("Several sheets list payments, and only the first of them was read.")
        }
        return file
    }

    private static func read(_ archive: ZipArchive, hints: Hints, allowance: ZipArchive.Allowance) throws
        -> StatementFile?
    {
        var files: [StatementFile] = []
        var skipped: [Message] = []
        for path in archive.paths {
            let name = String(path.split(separator: "/").last ?? "").oneLine.cut(toScalars: 100)
            let content = try archive.content(of: path)
            do {
                guard var file = try read(content, hints: hints, allowance: allowance, mayBeArchive: false) else {
                    skipped.append(Message("\(name) is not a statement, and was left out."))
                    continue
                }
                for index in file.statements.indices { file.statements[index].member = files.count }
                files.append(file)
            } catch let problem as Problem {
                throw Problem(problem.code, problem.message.about(name), field: problem.field)
            }
        }
        guard let first = files.first else { return nil }
        var whole = StatementFile(
            first.format, files.flatMap(\.statements), warnings: files.flatMap(\.warnings) + skipped)
        let tables = files.compactMap(\.table)
        whole.table = tables.first { $0.question != nil } ?? tables.first
        whole.encoding = files.lazy.compactMap(\.encoding).first
        return whole
    }

    private mutating func warnOfMissingStatements() {
        var previousClosing: [String?: Statement.Balance] = [:]
        for statement in statements {
            defer { previousClosing[statement.account] = statement.closing }
            guard let opening = statement.opening, let previous = previousClosing[statement.account],
                opening.amount.currency == previous.amount.currency, opening.amount != previous.amount,
                previous.day <= opening.day
            else { continue }
            warnings.append(
                Message(
                    "A statement seems to be missing from the file: one ends with \(previous.amount) on \(previous.day), and the next starts with \(opening.amount)."
                ))
        }
    }

    private static func isPDF(_ data: Data) -> Bool { data.prefix(100).drop { $0 <= 0x20 }.starts(with: "%PDF".utf8) }

    private static let otherDocument = Problem(
        .unreadableFile,
        "This kind of document cannot be read. Export the statement as camt, CSV or Excel (.xlsx) instead.")

    private static func unrecognised(_ data: Data) -> Problem {
        if data.isEmpty { return Problem(.unreadableFile, "The file is empty.") }
        if isPDF(data) {
            return Problem(
                .unreadableFile,
                "A PDF is for reading, and cannot be booked. In your internet banking, export the same days as camt.053, MT940, OFX, CSV or Excel instead."
            )
        }
        return Problem(
            .unreadableFile,
            "This is not a statement in camt, MT940, OFX, QIF, Norma 43, CODA, GPC, Fio's JSON, CSV or Excel, nor a ZIP archive of those."
        )
    }
}
