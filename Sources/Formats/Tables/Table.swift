import CollettaAPI
import Foundation

/// A CSV file cut into cells, with the place where its list of payments starts.
struct Table {
    /// The rows above the header.
    let preamble: [[String]]
    /// Empty if there is none.
    let header: [String]
    /// Everything below it, footers too.
    let rows: ArraySlice<[String]>
    let delimiter: UInt8

    private static let sampleBytes = 100_000
    private static let maximumCells = 12_000_000
    private static let maximumColumns = 200

    /// Nil for a file that holds no such list.
    init?(_ data: Data) throws {
        let unicode = TextFile.unicode(data)
        let content = unicode ?? data
        let sample = content.prefix(Self.sampleBytes)
        let codePages =
            unicode == nil
            ? [TextFile.windowsCodePage(of: sample), .windowsCP1250, .windowsCP1251, .shiftJIS] : [.utf8]

        var best: (reader: CSVReader, score: Int)?
        for delimiter in ",;\t|".utf8 {
            for codePage in codePages {
                let reader = CSVReader(delimiter: delimiter, codePage: codePage)
                var trial = reader
                let rows = ((try? trial.rows(completedBy: sample, isLast: true)) ?? []).prefix(150).map(Self.cleaned)
                let titles = rows.first(where: Self.isHeader)?.count(where: Self.isKnownTitle) ?? 0
                let score = 100 * rows.count(where: Self.isPayment) + titles
                if score > best?.score ?? 0 { best = (reader, score) }
            }
        }
        guard let reader = best?.reader else {
            guard let unwrapped = Self.unwrapped(content), let table = try Table(unwrapped) else { return nil }
            self = table
            return
        }
        let all = try Self.rows(of: content, by: reader)
        guard let (start, hasHeader) = Self.start(in: all) else { return nil }
        preamble = Array(all[..<(hasHeader ? start - 1 : start)])
        header = hasHeader ? all[start - 1] : []
        rows = all[start...]
        delimiter = reader.delimiter
    }

    /// What one bank's exports have in common, by which an answer is remembered.
    var fingerprint: String {
        let first = rows.first(where: Self.isPayment) ?? []
        let separator = first.lazy.compactMap { WrittenDate($0) }.first?.separator ?? 0
        let shape = header.isEmpty ? first.map { WrittenDate($0) == nil ? "" : "date" } : header
        return "\(delimiter) \(separator) "
            + shape.map { SearchText.words($0).joined() }.joined(separator: "|").cut(toScalars: 600)
    }

    /// Whether it has a date in one cell and an amount in another.
    static func isPayment(_ row: [String]) -> Bool {
        guard let date = row.firstIndex(where: { WrittenDate($0) != nil }) else { return false }
        return row.indices.contains { $0 != date && WrittenAmount(row[$0]) != nil }
    }

    static func isHeader(_ row: [String]) -> Bool {
        guard row.count > 1, row.allSatisfy({ WrittenAmount($0) == nil && WrittenDate($0) == nil }) else {
            return false
        }
        let titles = row.map(Vocabulary.Text.init)
        guard let date = titles.firstIndex(where: Vocabulary.date.matches) else { return false }
        let money: [Vocabulary] = [.amount, .vagueAmount, .credit, .debit]
        return titles.indices.contains { index in index != date && money.contains { $0.matches(titles[index]) } }
            && (titles.count(where: Vocabulary.summary.matches) < 2 || titles.count > 8)
    }

    private static func isKnownTitle(_ title: String) -> Bool {
        let text = Vocabulary.Text(title)
        let known = [.date, .amount, .credit, .debit, .balance, .account] + Vocabulary.descriptions.map(\.1)
        return known.contains { $0.matches(text) }
    }

    private static func start(in rows: [[String]]) -> (index: Int, hasHeader: Bool)? {
        let top = rows.prefix(200)
        let headers = top.indices.filter { isHeader(top[$0]) }
        let withRows = zip(headers, headers.dropFirst() + [top.count]).first { header, next in
            top[(header + 1)..<next].contains { $0.contains { WrittenAmount($0) != nil } }
        }
        if let header = withRows?.0 ?? headers.first { return (header + 1, true) }

        // In a language that is not known, the list is the commonest kind of row that looks like a payment.
        func shape(_ row: [String]) -> [Int?] { [row.count, row.firstIndex { WrittenDate($0) != nil }] }
        let shapes = Dictionary(grouping: top.indices.filter { isPayment(top[$0]) }) { shape(top[$0]) }
        guard let list = shapes.values.max(by: { ($0.count, $0[0]) < ($1.count, $1[0]) }) else { return nil }
        var first = list[0]
        while first > 0, isPayment(top[first - 1]), shape(top[first - 1])[1] == shape(top[first])[1] { first -= 1 }
        let above = first > 0 ? top[first - 1].filter { !$0.isEmpty } : []
        let isTitles =
            above.count >= max(2, top[first].count { !$0.isEmpty })
            && above.allSatisfy { WrittenAmount($0) == nil && WrittenDate($0) == nil }
        return (first, isTitles)
    }

    private static func rows(of content: Data, by unused: CSVReader) throws -> [[String]] {
        var (reader, rows, cells) = (unused, [[String]](), 0)
        for offset in stride(from: 0, to: content.count, by: 1 << 18) {
            let piece = content.dropFirst(offset).prefix(1 << 18)
            for row in try reader.rows(completedBy: piece, isLast: piece.endIndex == content.endIndex) {
                cells += row.count
                guard cells <= maximumCells, row.count <= maximumColumns else {
                    throw Problem(
                        .unreadableFile, "A table may have at most \(maximumColumns) columns and \(maximumCells) cells."
                    )
                }
                // A quotation mark that is never closed swallows the rows after it.
                if let swallowing = row.first(where: { holdsRows($0, delimiter: reader.delimiter) }) {
                    throw unclosedQuote(near: swallowing)
                }
                let kept = cleaned(row)
                if kept.contains(where: { !$0.isEmpty }) { rows.append(kept) }
            }
        }
        if let rest = reader.unfinishedRow { throw unclosedQuote(near: rest) }
        return rows
    }

    private static func holdsRows(_ cell: String, delimiter: UInt8) -> Bool {
        guard cell.utf8.contains(where: { $0 == 0x0A || $0 == 0x0D }), cell.utf8.contains(delimiter) else {
            return false
        }
        return cell.utf8.split { $0 == 0x0A || $0 == 0x0D }.dropFirst().contains { line in
            let cells = line.split(separator: delimiter).map { String(Substring($0)) }
            return line.contains(delimiter) && cells.contains { WrittenDate($0) != nil }
        }
    }

    private static func unclosedQuote(near text: String) -> Problem {
        Problem(
            .unreadableFile,
            "A quotation mark near “\(text.oneLine.cut(toScalars: 40))” is not closed. The file may be cut short.")
    }

    /// Also takes off what keeps a spreadsheet from changing a cell, as in `="0123"`.
    private static func cleaned(_ row: [String]) -> [String] {
        // A spreadsheet that expected semicolons pads each row with them.
        var cells = row
        while cells.last?.utf8.last == UInt8(ascii: ";") { cells[cells.count - 1].unicodeScalars.removeLast() }
        return cells.map { raw in
            let isPlain = raw.utf8.allSatisfy { $0 > 0x20 && $0 < 0x7F }
            // Japanese files may have full-width digits and brackets.
            let cell =
                isPlain ? raw : (raw.utf8.contains(0xEF) ? raw.precomposedStringWithCompatibilityMapping : raw).oneLine
            if cell.utf8.starts(with: "=\"".utf8), cell.hasSuffix("\"") { return String(cell.dropFirst(2).dropLast()) }
            return ["-", "--", "–", "—", "N/A", "n/a", "null", "NULL"].contains(cell) ? "" : cell
        }
    }

    /// A spreadsheet that expected another delimiter saves each row as one quoted cell, or cuts it at its commas.
    private static func unwrapped(_ content: Data) -> Data? {
        var reader = CSVReader(
            delimiter: UInt8(ascii: ","), codePage: TextFile.windowsCodePage(of: content.prefix(sampleBytes)))
        guard content.prefix(1000).contains(UInt8(ascii: "\"")), content.count <= 20 << 20,
            let rows = try? reader.rows(completedBy: content, isLast: true), reader.unfinishedRow == nil
        else { return nil }
        let inner = Data(
            rows.map { $0.reversed().drop(while: \.isEmpty).reversed().joined(separator: ",") }.joined(separator: "\n")
                .utf8)
        let quotes = [inner, content].map { $0.count { $0 == UInt8(ascii: "\"") } }
        return 2 * quotes[0] <= quotes[1] ? inner : nil
    }
}

extension [String] {
    /// A short row has empty cells at its end.
    subscript(cell index: Int?) -> String {
        index.flatMap { $0 < count ? self[$0] : nil } ?? ""
    }
}
