import CollettaAPI
import Foundation

/// Writes RFC 4180. Text stays text in a spreadsheet, where a cell such as `=1+1` would otherwise be run.
package struct CSVWriter {
    package enum Cell {
        case text(String?)
        case amount(Money)
    }

    package private(set) var data = Data()

    package init() {}

    /// The byte order mark tells Excel that it is UTF-8.
    package init(titles: [String]) {
        data.append(contentsOf: TextFile.byteOrderMark)
        add(titles.map(Cell.text))
    }

    package mutating func add(_ row: [Cell]) {
        data.append(contentsOf: (row.map(Self.spelling).joined(separator: ",") + "\r\n").utf8)
    }

    private static func spelling(_ cell: Cell) -> String {
        switch cell {
        case .amount(let money): return money.decimal
        case .text(let given):
            // Where a spreadsheet splits at semicolons, a formula could also start after one.
            let pieces = (given ?? "").oneLine.unicodeScalars.split(separator: ";", omittingEmptySubsequences: false)
                .map { piece in
                    let first = piece.first { $0 != " " && $0 != "\"" }
                    return (first.map("=+-@＝＋－＠".unicodeScalars.contains) == true ? "'" : "") + String(piece)
                }
            let text = pieces.joined(separator: ";")
            guard text.utf8.contains(where: "\",;".utf8.contains) else { return text }
            return "\"" + String(decoding: text.utf8.flatMap { $0 == 0x22 ? [$0, $0] : [$0] }, as: UTF8.self) + "\""
        }
    }
}
