import CollettaAPI
import Foundation

/// A file's cells, with the place where its list of payments starts.
struct Table {
    enum Origin: Equatable {
        case csv(delimiter: UInt8)
        case sheet(hasNumbers: Bool)
        case qif
    }

    /// The rows above the header.
    let preamble: [[String]]
    /// Empty if there is none.
    let header: [String]
    /// Everything below it, footers too.
    let rows: ArraySlice<[String]>
    let origin: Origin

    /// Nil for rows that hold no such list.
    init?(all: [[String]], origin: Origin) {
        guard let (start, hasHeader) = Self.start(in: all) else { return nil }
        preamble = Array(all[..<(hasHeader ? start - 1 : start)])
        header = hasHeader ? all[start - 1] : []
        rows = all[start...]
        self.origin = origin
    }

    /// A CSV file that was opened with the wrong delimiter and saved as a workbook has each row in one cell.
    init?(_ sheet: Sheet) throws {
        let all = sheet.cells.all
        guard all.allSatisfy({ $0.count == 1 }) else {
            self.init(all: all, origin: .sheet(hasNumbers: sheet.hasNumbers))
            return
        }
        try self.init(csv: Data(all.joined().joined(separator: "\n").utf8))
    }

    init(qifRows: [[String]], header: [String]) {
        preamble = []
        self.header = header
        rows = qifRows[...]
        origin = .qif
    }

    /// Zero for a table that is not CSV.
    var delimiter: UInt8 { if case .csv(let delimiter) = origin { delimiter } else { 0 } }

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
}

extension [String] {
    /// A short row has empty cells at its end.
    subscript(cell index: Int?) -> String {
        index.flatMap { $0 < count ? self[$0] : nil } ?? ""
    }
}
