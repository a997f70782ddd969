import CollettaAPI
import Foundation

extension Table {
    private static let sampleBytes = 100_000

    /// Nil for text that holds no list of payments.
    init?(csv content: Data) throws {
        let sample = content.prefix(Self.sampleBytes)
        var best: (delimiter: UInt8, score: Int)?
        for delimiter in ",;\t|".utf8 {
            var trial = CSVReader(delimiter: delimiter)
            let rows = ((try? trial.rows(completedBy: sample, isLast: true)) ?? []).prefix(150).map(TableCells.cleaned)
            let titles = rows.first(where: Self.isHeader)?.count(where: Self.isKnownTitle) ?? 0
            let score = 100 * rows.count(where: Self.isPayment) + titles
            if score > best?.score ?? 0 { best = (delimiter, score) }
        }
        guard let delimiter = best?.delimiter else {
            guard let unwrapped = Self.unwrapped(content) else { return nil }
            try self.init(csv: unwrapped)
            return
        }
        self.init(all: try Self.rows(of: content, delimiter: delimiter), origin: .csv(delimiter: delimiter))
    }

    private static func isKnownTitle(_ title: String) -> Bool {
        let text = Vocabulary.Text(title)
        let known = [.date, .amount, .credit, .debit, .balance, .account] + Vocabulary.descriptions.map(\.1)
        return known.contains { $0.matches(text) }
    }

    private static func rows(of content: Data, delimiter: UInt8) throws -> [[String]] {
        var reader = CSVReader(delimiter: delimiter)
        var cells = TableCells()
        for offset in stride(from: 0, to: content.count, by: 1 << 18) {
            let piece = content.dropFirst(offset).prefix(1 << 18)
            for row in try reader.rows(completedBy: piece, isLast: piece.endIndex == content.endIndex) {
                try cells.add(row)
                // A quotation mark that is never closed swallows the rows after it.
                if let swallowing = row.first(where: { holdsRows($0, delimiter: delimiter) }) {
                    throw unclosedQuote(near: swallowing)
                }
            }
        }
        if let rest = reader.unfinishedRow { throw unclosedQuote(near: rest) }
        return cells.all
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

    /// A spreadsheet that expected another delimiter saves each row as one quoted cell, or cuts it at its commas.
    private static func unwrapped(_ content: Data) -> Data? {
        var reader = CSVReader(delimiter: UInt8(ascii: ","))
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
