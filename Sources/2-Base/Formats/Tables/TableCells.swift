import CollettaAPI
import Foundation

/// Collects a table's rows, cleaned and within the limits, whatever kind of file they come from.
struct TableCells {
    private(set) var all: [[String]] = []
    private var cellCount = 0

    static let maximumColumns = 200
    private static let maximumCells = 12_000_000

    static let tooLarge = Problem(
        .unreadableFile, "A table may have at most \(maximumColumns) columns and \(maximumCells) cells.")

    /// An empty row is left out.
    mutating func add(_ row: [String]) throws {
        cellCount += row.count
        guard cellCount <= Self.maximumCells, row.count <= Self.maximumColumns else { throw Self.tooLarge }
        guard all.count <= Statement.maximumMovements else { throw Statement.tooLong }
        let kept = Self.cleaned(row)
        if kept.contains(where: { !$0.isEmpty }) { all.append(kept) }
    }

    /// Also takes off what keeps a spreadsheet from changing a cell, as in `="0123"`.
    static func cleaned(_ row: [String]) -> [String] {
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
}
