import CollettaAPI
import Foundation

/// Reads the two kinds of text that banks hand out as ".xls", because Excel opens them.
enum MarkupSheets {
    /// libxml2 holds a page whole, at some twenty times its size.
    private static let maximumPageBytes = 10 << 20

    /// Nil for other markup.
    static func read(_ text: Data, start: String) throws -> [Sheet]? {
        let head = start.lowercased()
        if head.contains("<workbook") || head.contains(":workbook") { return try spreadsheet2003(text) }
        return ["<html", "<table", "<!doctype html"].contains(where: head.contains) ? try page(text) : nil
    }

    private static func spreadsheet2003(_ text: Data) throws -> [Sheet] {
        var sheets = [Sheet]()
        var sheet = Sheet()
        var column = 0
        try XMLReader.read(utf8: text) { node, ancestors in
            switch node.name {
            case "Cell":
                func count(_ attribute: String) -> Int? {
                    node.attributes[attribute].flatMap { Int16($0) }.map(Int.init)
                }
                column = count("Index").map { $0 - 1 } ?? column
                let value = node["Data"]?.text ?? ""
                if node["Data"]?.attributes["Type"] == "Number", let number = Double(value) {
                    try sheet.put(number: number, inColumn: column)
                } else {
                    try sheet.put(value, inColumn: column)
                }
                column += 1 + (count("MergeAcross") ?? 0)
            case "Row":
                try sheet.endRow()
                column = 0
            case "Worksheet":
                guard sheets.count < Sheet.maximumSheets else { throw Sheet.tooMany }
                sheets.append(sheet)
                sheet = Sheet()
            default: return ancestors.last?.name == "Cell"
            }
            return false
        }
        return sheets
    }

    /// The tables of a page make one sheet, as they do in Excel, until another list of payments starts.
    private static func page(_ text: Data) throws -> [Sheet] {
        guard text.count <= maximumPageBytes else {
            throw Problem.tooLarge(limitBytes: maximumPageBytes, field: "file")
        }
        let markup = String(decoding: text, as: UTF8.self)
        // The parser would close what is open, and so hide that rows are missing.
        let lowered = Data(text.map { $0 | 0x20 })
        guard lowered.ranges(of: "<table".utf8).count <= lowered.ranges(of: "</table".utf8).count else {
            throw Statement.cutShort
        }
        let spaced = ["<br", "<BR", "</p", "</div"].reduce(markup) { $0.replacingOccurrences(of: $1, with: " " + $1) }
        let document = HTMLDocument(Data(spaced.utf8))
        defer { withExtendedLifetime(document) {} }

        var sheets = [Sheet]()
        var sheet = Sheet()
        var hasList = false
        for element in document.elements {
            let inside = element.name == "tr" ? element.descendants { $0.name != "table" } : []
            // A row that only frames another table is layout.
            guard !inside.isEmpty, !inside.contains(where: { $0.name == "table" }) else { continue }
            let cells = inside.filter { $0.name == "td" || $0.name == "th" }
            let texts = cells.map(\.text.oneLine)
            if Table.isHeader(texts) {
                if hasList {
                    guard sheets.count < Sheet.maximumSheets else { throw Sheet.tooMany }
                    sheets.append(sheet)
                    sheet = Sheet()
                }
                hasList = true
            }
            var column = 0
            for (cell, text) in zip(cells, texts) {
                try sheet.put(text, inColumn: column)
                column += max(1, cell["colspan"].flatMap { UInt8($0) }.map(Int.init) ?? 1)
            }
            try sheet.endRow()
        }
        return sheets + [sheet]
    }
}
