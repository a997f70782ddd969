import CollettaAPI
import Foundation

/// Splits a table in UTF-8 into rows as its pieces arrive.
struct CSVReader {
    let delimiter: UInt8
    private var row: [String] = []
    private var cell: [UInt8] = []
    private var rowBytes = 0
    private var isQuoted = false
    private var wasQuote = false
    private var wasReturn = false
    private var keepsEmptyRows = false

    private static let maximumRowBytes = 1 << 20

    /// Takes the delimiter that gives the most of the sample's first rows the same width.
    init(sample: Data) {
        let scores = ",;\t|".utf8.map { delimiter -> (UInt8, Int) in
            var trial = CSVReader(delimiter: delimiter)
            let widths = ((try? trial.rows(completedBy: sample.prefix(30_000), isLast: true)) ?? []).prefix(20).map(
                \.count
            ).filter { $0 > 1 }
            return (delimiter, widths.map { width in widths.count { $0 == width } * 100 + min(width, 99) }.max() ?? 0)
        }
        delimiter = scores.max { $0.1 < $1.1 }?.0 ?? UInt8(ascii: ",")
    }

    init(delimiter: UInt8, keepsEmptyRows: Bool = false) {
        self.delimiter = delimiter
        self.keepsEmptyRows = keepsEmptyRows
    }

    /// What was left over at the end, inside a quotation mark that was never closed.
    var unfinishedRow: String? {
        isQuoted ? row.joined(separator: " ") + " " + String(decoding: cell.prefix(100), as: UTF8.self) : nil
    }

    mutating func rows(completedBy piece: Data, isLast: Bool) throws -> [[String]] {
        var rows: [[String]] = []
        for byte in Array(piece) + (isLast ? [0x0A] : []) where byte != 0 {
            rowBytes += 1
            guard rowBytes <= Self.maximumRowBytes else {
                throw Problem(
                    .unreadableFile,
                    "One row is longer than \(Self.maximumRowBytes) bytes. A quotation mark may be missing.")
            }
            let endsLineAgain = wasReturn && byte == 0x0A && !isQuoted
            wasReturn = byte == 0x0D
            if endsLineAgain { continue }
            let followsQuote = wasQuote
            wasQuote = false
            if byte == UInt8(ascii: "\""), isQuoted || followsQuote || cell.allSatisfy({ $0 == 0x20 }) {
                if followsQuote { cell.append(byte) }
                wasQuote = isQuoted
                isQuoted.toggle()
            } else if isQuoted || (byte != delimiter && byte != 0x0A && byte != 0x0D) {
                cell.append(byte)
            } else {
                row.append(String(decoding: cell, as: UTF8.self))
                cell.removeAll(keepingCapacity: true)
                guard byte != delimiter else { continue }
                if keepsEmptyRows || row.contains(where: { !$0.isEmpty }) { rows.append(row) }
                row = []
                rowBytes = 0
            }
        }
        return rows
    }
}
