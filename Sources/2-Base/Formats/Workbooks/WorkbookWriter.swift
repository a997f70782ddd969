import CollettaAPI
import Foundation

/// Writes an Office Open XML workbook. Text is stored as a string, so no spreadsheet runs it as a formula.
package struct WorkbookWriter {
    package enum Cell {
        case text(String?)
        case title(String)
        case amount(Money?)
        case day(Day)
    }

    private var sheets: [(name: String, xml: String)] = []
    private let decimals: Int

    private static let namespace = "http://schemas.openxmlformats.org"
    private static let relationships = namespace + "/officeDocument/2006/relationships"
    private static let main = #"xmlns="\#(namespace)/spreadsheetml/2006/main""#

    package init(currency: Currency) {
        decimals = currency.decimals
    }

    /// `widths` are in letters, one for each of at most 26 columns.
    package mutating func add(sheet name: String, widths: [Int], rows: [[Cell]]) {
        var xml = "<worksheet \(Self.main)><cols>"
        for (column, width) in zip(1..., widths) {
            xml += #"<col min="\#(column)" max="\#(column)" width="\#(width)" customWidth="1"/>"#
        }
        xml += "</cols><sheetData>"
        for (number, row) in zip(1..., rows) {
            let cells = zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ", row).map { Self.xml(of: $1, at: "\($0)\(number)") }
            xml += #"<row r="\#(number)">\#(cells.joined())</row>"#
        }
        sheets.append((name, xml + "</sheetData></worksheet>"))
    }

    package func data() throws -> Data {
        let numbers = 1...sheets.count
        let sheetParts = numbers.map { (kind: "worksheet", path: "worksheets/sheet\($0).xml") }
        let parts = sheetParts + [(kind: "styles", path: "styles.xml")]
        let list = zip(numbers, sheets).map {
            #"<sheet name="\#(Self.escaped($1.name))" sheetId="\#($0)" r:id="r\#($0)"/>"#
        }
        let files =
            [
                ("[Content_Types].xml", Self.contentTypes(of: parts + [("sheet.main", "workbook.xml")])),
                ("_rels/.rels", Self.links(to: [("officeDocument", "xl/workbook.xml")])),
                ("xl/_rels/workbook.xml.rels", Self.links(to: parts)),
                (
                    "xl/workbook.xml",
                    #"<workbook \#(Self.main) xmlns:r="\#(Self.relationships)"><sheets>\#(list.joined())</sheets></workbook>"#
                ),
                ("xl/styles.xml", styles),
            ] + zip(sheetParts, sheets).map { ("xl/" + $0.path, $1.xml) }
        return try ZipArchive.pack(files.map { ($0, Data((#"<?xml version="1.0" encoding="UTF-8"?>"# + $1).utf8)) })
    }

    /// In the order of `cellXfs`: text, title, amount and day.
    private var styles: String {
        let pattern = "#,##0" + (decimals > 0 ? "." + String(repeating: "0", count: decimals) : "")
        return """
            <styleSheet \(Self.main)>\
            <numFmts count="1"><numFmt numFmtId="164" formatCode="\(pattern)"/></numFmts>\
            <fonts count="2"><font><sz val="11"/></font><font><b/><sz val="11"/></font></fonts>\
            <fills count="2"><fill><patternFill patternType="none"/></fill>\
            <fill><patternFill patternType="gray125"/></fill></fills>\
            <borders count="1"><border/></borders>\
            <cellStyleXfs count="1"><xf/></cellStyleXfs>\
            <cellXfs count="4">\
            <xf numFmtId="49" applyNumberFormat="1"/>\
            <xf fontId="1" applyFont="1"/>\
            <xf numFmtId="164" applyNumberFormat="1"/>\
            <xf numFmtId="14" applyNumberFormat="1"/>\
            </cellXfs>\
            <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>\
            </styleSheet>
            """
    }

    private static func xml(of cell: Cell, at address: String) -> String {
        func string(_ text: String, style: Int) -> String {
            #"<c r="\#(address)" s="\#(style)" t="inlineStr"><is><t>\#(escaped(text))</t></is></c>"#
        }
        return switch cell {
        case .text(let text): text.map { string($0, style: 0) } ?? ""
        case .title(let text): string(text, style: 1)
        case .amount(let money): money.map { #"<c r="\#(address)" s="2"><v>\#($0.decimal)</v></c>"# } ?? ""
        case .day(let day): #"<c r="\#(address)" s="3"><v>\#(day.daysSince1970 + 25_569)</v></c>"#
        }
    }

    private static func escaped(_ text: String) -> String {
        var escaped = ""
        for scalar in text.oneLine.unicodeScalars where scalar.value != 0xFFFE && scalar.value != 0xFFFF {
            escaped += "<>&\"".unicodeScalars.contains(scalar) ? "&#\(scalar.value);" : String(scalar)
        }
        return escaped
    }

    private static func links(to parts: [(kind: String, path: String)]) -> String {
        let links = zip(1..., parts).map {
            #"<Relationship Id="r\#($0)" Type="\#(relationships)/\#($1.kind)" Target="\#($1.path)"/>"#
        }
        return #"<Relationships xmlns="\#(namespace)/package/2006/relationships">\#(links.joined())</Relationships>"#
    }

    private static func contentTypes(of parts: [(kind: String, path: String)]) -> String {
        let prefix = "application/vnd.openxmlformats"
        let types = parts.map {
            #"<Override PartName="/xl/\#($0.path)" ContentType="\#(prefix)-officedocument.spreadsheetml.\#($0.kind)+xml"/>"#
        }
        return """
            <Types xmlns="\(namespace)/package/2006/content-types">\
            <Default Extension="rels" ContentType="\(prefix)-package.relationships+xml"/>\
            <Default Extension="xml" ContentType="application/xml"/>\
            \(types.joined())</Types>
            """
    }
}
