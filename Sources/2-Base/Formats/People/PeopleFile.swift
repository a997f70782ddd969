import CollettaAPI
import Foundation

/// A list of people, as a club keeps it in CSV or Excel. Its columns are known by their titles.
package struct PeopleFile: Sendable {
    package struct Row: Sendable {
        /// As a spreadsheet shows it.
        package var number: Int
        package var details: ContactDetails
        package var account: String?
    }

    package private(set) var rows: [Row] = []
    package private(set) var ignoredColumns: [String] = []

    package static let maximumRows = 25_000

    private typealias NumberedRow = (number: Int, cells: [String])

    package init(reading data: Data) throws {
        let lists = try Self.tables(in: data).compactMap { table -> ArraySlice<NumberedRow>? in
            Self.headerIndex(in: table).map { table[$0...] }
        }.filter { $0.count > 1 }
        guard let list = lists.first, let header = list.first else {
            throw Self.refusal(
                Message(
                    "No list of people was found. It needs a row of titles, with “Name”, or “First name” and “Last name”."
                ))
        }
        guard lists.count == 1 else {
            throw Self.refusal(Message("Several sheets list people. Save the one to import as a file of its own."))
        }
        guard list.count <= Self.maximumRows + 1 else {
            throw Self.refusal(Message("A list may have at most \(Self.maximumRows) people."))
        }
        let columns = PeopleColumns(titles: header.cells)
        ignoredColumns = columns.ignored
        var bareRows: [Row] = []
        for row in list.dropFirst() where row.cells != header.cells {
            guard row.cells.dropFirst(header.cells.count).allSatisfy(\.isEmpty) || !data.isText else {
                throw Self.refusal(Message("Row \(String(row.number)) has more cells than there are titles."))
            }
            guard let person = try columns.person(in: row.cells, number: row.number) else { continue }
            rows.append(person)
            let filledCells = row.cells.count { !$0.isEmpty }
            if filledCells == 1 { bareRows.append(person) }
        }
        if bareRows.count * 2 <= rows.count { try Self.requireNoHeading(among: bareRows) }
    }

    /// Where most rows say more, a single word may head a group, such as “Youth”. Skipping it could lose a member.
    private static func requireNoHeading(among bareRows: [Row]) throws {
        for row in bareRows {
            guard let name = row.details.name, !name.contains(where: \.isWhitespace) else { continue }
            let word = name.cut(toScalars: 60)
            throw refusal(
                Message(
                    "Row \(String(row.number)) holds only “\(word)”. Delete it if it is a heading, or fill in another cell."
                ))
        }
    }

    package static func refusal(_ message: Message) -> Problem { Problem(.unreadableFile, message, field: "file") }

    /// A heading such as “Members” may stand above the titles, so the row with the most known titles wins.
    private static func headerIndex(in table: [NumberedRow]) -> Int? {
        let scores = table.prefix(30).map { PeopleColumns(titles: $0.cells).score }
        return scores.max().flatMap { $0 > 0 ? scores.firstIndex(of: $0) : nil }
    }

    private static func tables(in data: Data) throws -> [[NumberedRow]] {
        if XLSReader.recognises(data) { return try XLSReader.read(data).map(rows) }
        if ZipArchive.isArchive(data) {
            return try ZipArchive.open(data, within: .init()) { archive in
                guard XLSXReader.recognises(archive) else {
                    throw refusal(
                        Message("This kind of document cannot be read. Save the list as CSV or Excel (.xlsx)."))
                }
                return try XLSXReader.read(archive).map(rows)
            }
        }
        let text = TextFile.decode(data).utf8
        if let sheets = try MarkupSheets.read(text, start: String(decoding: text.prefix(8192), as: UTF8.self)) {
            return try sheets.map(rows)
        }
        return [try unwrapped(rows(ofCSV: text))]
    }

    private static func rows(of sheet: Sheet) throws -> [NumberedRow] {
        try unwrapped(Array(zip(sheet.rowNumbers, sheet.cells.all)))
    }

    /// A file that was opened with the wrong delimiter and saved again has each row in one cell.
    private static func unwrapped(_ table: [NumberedRow]) throws -> [NumberedRow] {
        guard headerIndex(in: table) == nil, table.allSatisfy({ $0.cells.dropFirst().allSatisfy(\.isEmpty) }) else {
            return table
        }
        let inner = try rows(ofCSV: Data(table.map { $0.cells[0] }.joined(separator: "\n").utf8))
        return inner.count == table.count ? zip(table, inner).map { ($0.number, $1.cells) } : []
    }

    /// The delimiter is the one under which the most titles are known.
    private static func rows(ofCSV text: Data) throws -> [NumberedRow] {
        func score(_ delimiter: UInt8) -> Int {
            var trial = CSVReader(delimiter: delimiter)
            let top = (try? trial.rows(completedBy: text.prefix(30_000), isLast: true)) ?? []
            return top.prefix(30).map { PeopleColumns(titles: TableCells.cleaned($0)).score }.max() ?? 0
        }
        var reader = CSVReader(delimiter: ";,\t|".utf8.max { score($0) < score($1) } ?? 0, keepsEmptyRows: true)
        let all = try reader.rows(completedBy: text, isLast: true)
        // A quotation mark that is never closed swallows the rows after it.
        let swallowing = all.firstIndex { row in
            row.contains { cell in
                cell.split(whereSeparator: \.isNewline).dropFirst().contains {
                    $0.utf8.count { $0 == reader.delimiter } > 1
                }
                    && row.count != all.first?.count
            }
        }
        if let index = reader.unfinishedRow == nil ? swallowing : all.count {
            throw refusal(Message("A quotation mark in row \(String(index + 1)) is not closed."))
        }
        let numbered: [NumberedRow] = zip(1..., all).map { ($0, TableCells.cleaned($1)) }
        return numbered.filter { !$0.cells.allSatisfy(\.isEmpty) }
    }
}

extension Data {
    fileprivate var isText: Bool { !XLSReader.recognises(self) && !ZipArchive.isArchive(self) }
}
