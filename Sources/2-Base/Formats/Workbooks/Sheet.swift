import CollettaAPI
import Foundation

/// One sheet of a workbook, with its numbers and dates spelt as the table reader takes them.
struct Sheet {
    private(set) var cells = TableCells()
    private var row: [String] = []
    /// Of each row that was kept, counted from 1.
    private(set) var rowNumbers: [Int] = []
    private var lastRowNumber = 0
    /// Whether any cell is stored as a number, whose scale no spelling leaves open.
    private(set) var hasNumbers = false

    static let maximumSheets = 100

    static let damaged = Problem(
        .unreadableFile, "The workbook is damaged, or has a password. Save or export it again.")
    static let tooMany = Problem(.unreadableFile, "A workbook may have at most \(maximumSheets) sheets.")

    /// Columns count from 0. A sheet may skip its empty cells, and format them far beyond its table.
    mutating func put(_ text: String, inColumn column: Int) throws {
        guard !text.isEmpty else { return }
        guard (0..<TableCells.maximumColumns).contains(column) else { throw TableCells.tooLarge }
        if row.count <= column { row += repeatElement("", count: column + 1 - row.count) }
        row[column] = text
    }

    /// `showsDecimals` is whether the cell's format would write 25 as 25.00.
    mutating func put(number: Double, inColumn column: Int, showsDecimals: Bool = false) throws {
        hasNumbers = true
        try put(Self.spelling(of: number, showsDecimals: showsDecimals), inColumn: column)
    }

    /// A workbook that skips its empty rows gives the number of each other.
    mutating func endRow(number: Int? = nil) throws {
        try cells.add(row)
        lastRowNumber = number ?? lastRowNumber + 1
        if cells.all.count > rowNumbers.count { rowNumbers.append(lastRowNumber) }
        row = []
    }

    /// A workbook holds binary fractions, so 45.67 may be stored as 45.669999999999995.
    private static func spelling(of number: Double, showsDecimals: Bool) -> String {
        // A longer number has lost digits, and this spelling is how the table reader knows.
        guard abs(number) < 1e15 else { return number.description.uppercased() }
        guard number != number.rounded(), abs(number) < 1e11 else {
            return String(Int(number.rounded())) + (showsDecimals ? ".00" : "")
        }
        let tenThousandths = Int((abs(number) * 10_000).rounded())
        let fraction = (tenThousandths % 10_000).padded(to: 4)
        // Never three decimals, which could be taken for thousands.
        return
            "\(number < 0 ? "-" : "")\(tenThousandths / 10_000).\(fraction.hasSuffix("00") ? fraction.prefix(2) : fraction[...])"
    }
}
