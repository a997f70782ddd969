import CollettaAPI
import Foundation

/// Reads Office Open XML workbooks, a piece at a time.
final class XLSXReader {
    /// What a cell's format makes of its number.
    private enum Style {
        case plain, decimal, date
    }

    private let archive: ZipArchive
    private var sharedStrings: [String] = []
    private var styles: [Style] = []
    /// The day that the workbook counts its dates from.
    private var epoch = Day(daysSince1970: -25_569)

    private static let workbookPath = "xl/workbook.xml"

    static func recognises(_ archive: ZipArchive) -> Bool { archive.contains(workbookPath) }

    static func read(_ archive: ZipArchive) throws -> [Sheet] {
        let reader = XLSXReader(archive)
        let parts = try reader.parts()
        let sheetPaths = try reader.sheetIDs().compactMap { parts[$0] }.filter { $0.kind == "worksheet" }.map(\.path)
        guard sheetPaths.count <= Sheet.maximumSheets else { throw Sheet.tooMany }
        if let path = parts.values.first(where: { $0.kind == "styles" })?.path { try reader.readStyles(at: path) }
        if let path = parts.values.first(where: { $0.kind == "sharedStrings" })?.path {
            try reader.readStrings(at: path)
        }
        return try sheetPaths.map(reader.sheet)
    }

    private init(_ archive: ZipArchive) {
        self.archive = archive
    }

    /// The workbook's other files, by the ids that it knows them by.
    private func parts() throws -> [String: (kind: Substring, path: String)] {
        var parts: [String: (kind: Substring, path: String)] = [:]
        try read("xl/_rels/workbook.xml.rels") { node, _ in
            guard let id = node.attributes["Id"], let target = node.attributes["Target"],
                let kind = node.attributes["Type"]?.split(separator: "/").last
            else { return false }
            parts[id] = (kind, target.hasPrefix("/") ? String(target.dropFirst()) : "xl/" + target)
            return false
        }
        return parts
    }

    private func sheetIDs() throws -> [String] {
        var ids: [String] = []
        try read(Self.workbookPath) { [self] node, _ in
            if node.name == "sheet", let id = node.attributes["id"] { ids.append(id) }
            if ["1", "true"].contains(node.attributes["date1904"]) { epoch = Day(daysSince1970: -24_107) }
            return false
        }
        return ids
    }

    private func readStyles(at path: String) throws {
        var codes: [Int: String] = [:]
        try read(path) { [self] node, ancestors in
            let number = node.attributes["numFmtId"].flatMap { Int($0) } ?? 0
            if ancestors.last?.name == "numFmts" { codes[number] = node.attributes["formatCode"] }
            if ancestors.last?.name == "cellXfs" { styles.append(Self.style(number: number, code: codes[number])) }
            return false
        }
    }

    private static func style(number: Int, code: String?) -> Style {
        guard let code else {
            let isDate = [14...17, 22...22, 27...31, 34...36, 50...58].contains { $0.contains(number) }
            return isDate ? .date : [2, 4, 7, 8, 39, 40, 43, 44].contains(number) ? .decimal : .plain
        }
        // Quoted words, colours, currencies and escaped letters are no part of the pattern.
        let pattern = code.cut(toScalars: 255).replacing(/\x22[^\x22]*\x22|\[[^\]]*\]|[\\_*]./, with: "").lowercased()
        return pattern.contains("d") || pattern.contains("y") ? .date : pattern.contains(".0") ? .decimal : .plain
    }

    private func readStrings(at path: String) throws {
        try read(path) { [self] node, _ in
            guard node.name == "si" else { return true }
            sharedStrings.append(Self.text(of: node))
            return false
        }
    }

    /// Without the phonetic hints that may stand beside it.
    private static func text(of string: XMLNode) -> String {
        let text = (string.all("t") + string.all("r", "t")).map(\.exactText).joined()
        return text.utf8.contains(UInt8(ascii: "_")) ? text.replacing(/_x00[01][0-9A-F]_/, with: " ") : text
    }

    private func sheet(at path: String) throws -> Sheet {
        var sheet = Sheet()
        var column = 0
        try read(path) { [self] node, ancestors in
            switch node.name {
            case "c":
                column = node.attributes["r"].map(Self.column) ?? column
                try put(node, into: &sheet, column: column)
                column += 1
                return false
            case "row":
                try sheet.endRow(number: node.attributes["r"].flatMap { Int32($0) }.map(Int.init))
                column = 0
                return false
            default:
                return ancestors.contains { $0.name == "c" }
            }
        }
        return sheet
    }

    private func put(_ cell: XMLNode, into sheet: inout Sheet, column: Int) throws {
        let value = cell.children.first { $0.name == "v" }?.exactText ?? ""
        switch cell.attributes["t"] ?? "n" {
        case "s":
            guard let index = Int(value), sharedStrings.indices.contains(index) else { throw Sheet.damaged }
            try sheet.put(sharedStrings[index], inColumn: column)
        case "inlineStr": try sheet.put(cell["is"].map(Self.text) ?? "", inColumn: column)
        case "b": try sheet.put(value == "1" ? "true" : "false", inColumn: column)
        case "n" where value.isEmpty:
            // A formula that no program has worked out must not pass for an empty cell.
            if cell["f"] != nil { try sheet.put("#FORMULA", inColumn: column) }
        case "n":
            guard let number = Double(value), number.isFinite else { throw Sheet.damaged }
            let index = cell.attributes["s"].flatMap { Int($0) } ?? 0
            let style = styles.indices.contains(index) ? styles[index] : .plain
            guard style == .date, (1..<400_000).contains(number) else {
                return try sheet.put(number: number, inColumn: column, showsDecimals: style == .decimal)
            }
            try sheet.put(epoch.adding(days: Int(number + 1e-7)).description, inColumn: column)
        default: try sheet.put(value, inColumn: column)
        }
    }

    /// Of an address such as `AB12`, counted from 0.
    private static func column(of address: String) -> Int {
        address.utf8.prefix(4).prefix { !$0.isDigit }.reduce(0) { $0 * 26 + Int($1 & 0x1F) } - 1
    }

    private func read(_ path: String, visit: @escaping XMLReader.Visitor) throws {
        guard archive.contains(path) else { throw Sheet.damaged }
        let xml = XMLReader(visit: visit)
        try archive.read(path) { try xml.feed($0, isLast: false) }
        try xml.feed(Data(), isLast: true)
    }
}
