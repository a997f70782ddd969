import CHaru
import CollettaAPI
import Foundation

/// Writes A4 pages from the top down, through libharu, with an embedded font. Lengths are in points.
package final class PDFDocument {
    package struct Style: Sendable {
        var size: Float
        var isBold = false
        var grey: Float = 0.1

        package static let title = Style(size: 18, isBold: true)
        package static let heading = Style(size: 12, isBold: true)
        package static let body = Style(size: 9.5)
        package static let strong = Style(size: 9.5, isBold: true)
        package static let fine = Style(size: 8, grey: 0.35)
        package static let tiny = Style(size: 6.5, grey: 0.35)

        var lineHeight: Float { size * 1.45 }
    }

    package struct Failure: Error, CustomStringConvertible {
        package let description: String
    }

    /// From Debian's `fonts-dejavu-core`.
    private static let fontPath = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
    private static let margin: Float = 62
    private static let width: Float = 595.276 - 2 * margin
    private static let top: Float = 841.89 - margin
    private static let amountWidth: Float = 88

    private let handle: HPDF_Doc
    private let font: HPDF_Font
    private var page: HPDF_Page?
    private var pages: [HPDF_Page?] = []
    private var y: Float = 0

    package init(title: String) throws {
        guard let handle = HPDF_New(nil, nil) else { throw Failure(description: "A PDF could not be started.") }
        HPDF_SetCompressionMode(handle, HPDF_UINT(HPDF_COMP_ALL))
        HPDF_UseUTFEncodings(handle)
        HPDF_SetCurrentEncoder(handle, "UTF-8")
        guard let name = HPDF_LoadTTFontFromFile(handle, Self.fontPath, HPDF_TRUE),
            let font = HPDF_GetFont(handle, name, "UTF-8")
        else {
            HPDF_Free(handle)
            throw Failure(description: "The font \(Self.fontPath) cannot be read.")
        }
        self.handle = handle
        self.font = font
        HPDF_SetInfoAttr(handle, HPDF_INFO_TITLE, Self.printable(title))
    }

    deinit {
        HPDF_Free(handle)
    }

    package func startPage() {
        page = HPDF_AddPage(handle)
        pages.append(page)
        HPDF_Page_SetSize(page, HPDF_PAGE_SIZE_A4, HPDF_PAGE_PORTRAIT)
        y = Self.top
    }

    package func skip(_ height: Float) { y -= height }

    /// Goes on no higher than this far below the page's edge, such as at an envelope's window.
    package func skip(toDepth depth: Float) { y = min(y, Self.top + Self.margin - depth) }

    /// Starts a new page unless this much is left.
    package func keepTogether(_ height: Float) {
        if page == nil || y - height < Self.margin { startPage() }
    }

    package func text(_ text: String, _ style: Style = .body) {
        for paragraph in text.split(separator: "\n", omittingEmptySubsequences: false) {
            row(String(paragraph), [], style)
        }
    }

    /// A label that may wrap, and amounts in columns at the right.
    package func row(_ label: String, _ amounts: [String], _ style: Style = .body) {
        let labelWidth = Self.width - Self.amountWidth * Float(amounts.count)
        for (index, line) in lines(of: label, within: labelWidth, style).enumerated() {
            keepTogether(style.lineHeight)
            y -= style.lineHeight
            draw(line, at: Self.margin, style)
            guard index == 0 else { continue }
            for (column, amount) in amounts.map(Self.printable).enumerated() {
                var fitted = style
                fitted.size *= min(1, (Self.amountWidth - 6) / max(width(of: amount, style), 1))
                let right = Self.margin + labelWidth + Self.amountWidth * Float(column + 1)
                draw(amount, at: right - width(of: amount, fitted), fitted)
            }
        }
    }

    package func rule() {
        keepTogether(6)
        y -= 5
        HPDF_Page_SetGrayFill(page, 0.7)
        fill(x: Self.margin, y: y, width: Self.width, height: 0.5)
    }

    /// Under a row, as long as its share of the largest.
    package func bar(_ value: Int, of largest: Int) {
        y -= 6
        useColour(ofSeries: 0)
        let share = Float(max(value, 0)) / Float(max(largest, 1))
        fill(x: Self.margin, y: y, width: max(0.5, share * Self.width * 0.42), height: 3)
        y -= 4
    }

    /// A chart of one or two named series, with a column of each above every label.
    package func columns(_ series: [(name: String, values: [Int])], labels: [String]) {
        let height: Float = 90
        let step = Self.width / Float(max(labels.count, 1))
        let largest = Float(max(series.flatMap { $0.values }.max() ?? 1, 1))
        keepTogether(height + 36)
        y -= 14
        for (index, each) in series.enumerated() {
            let left = Self.margin + 100 * Float(index)
            useColour(ofSeries: index)
            fill(x: left, y: y, width: 6, height: 6)
            draw(Self.printable(each.name), at: left + 10, .fine)
        }
        y -= height + 8
        for (index, each) in series.enumerated() {
            let offset: Float = 0.1 + 0.4 * Float(index)
            useColour(ofSeries: index)
            for (place, value) in each.values.enumerated() where value > 0 {
                let left = Self.margin + step * (Float(place) + offset)
                fill(x: left, y: y, width: step * 0.38, height: height * Float(value) / largest)
            }
        }
        y -= 12
        for (place, label) in labels.map(Self.printable).enumerated() {
            let middle = Self.margin + step * (Float(place) + 0.5)
            draw(label, at: middle - width(of: label, .fine) / 2, .fine)
        }
    }

    /// Lines to sign on, side by side, with a label under each.
    package func signatures(_ labels: [String]) {
        let step = Self.width / Float(max(labels.count, 1))
        keepTogether(66)
        y -= 66
        for (index, label) in labels.enumerated() {
            let left = Self.margin + step * Float(index)
            HPDF_Page_SetGrayFill(page, 0.35)
            fill(x: left, y: y + 11, width: step - 20, height: 0.5)
            draw(Self.printable(label), at: left, .fine)
        }
    }

    /// Call it last, when the number of pages is known.
    package func numberPages() {
        guard pages.count > 1 else { return }
        y = Self.margin / 2
        for (index, each) in pages.enumerated() {
            let number = "\(index + 1) / \(pages.count)"
            page = each
            draw(number, at: Self.margin + Self.width - width(of: number, .fine), .fine)
        }
        y = Self.margin
    }

    package func draw(_ code: QRCode, side: Float) {
        keepTogether(side)
        let module = side / Float(code.size)
        HPDF_Page_SetGrayFill(page, 0)
        for run in code.darkRuns {
            let left = Self.margin + module * Float(run.x - 4)
            HPDF_Page_Rectangle(page, left, y - module * Float(run.y + 1), module * Float(run.length), module)
        }
        HPDF_Page_Fill(page)
        y -= side
    }

    package func data() throws -> Data {
        keepTogether(0)
        guard HPDF_GetError(handle) == 0, HPDF_SaveToStream(handle) == 0 else {
            throw Failure(description: "libharu failed with code \(HPDF_GetError(handle)).")
        }
        var size = HPDF_GetStreamSize(handle)
        var bytes = [UInt8](repeating: 0, count: Int(size))
        HPDF_ReadFromStream(handle, &bytes, &size)
        return Data(bytes.prefix(Int(size)))
    }

    private func useColour(ofSeries index: Int) {
        if index == 0 {
            HPDF_Page_SetRGBFill(page, 0.45, 0.66, 0.56)
        } else {
            HPDF_Page_SetRGBFill(page, 0.55, 0.33, 0.08)
        }
    }

    private func fill(x: Float, y: Float, width: Float, height: Float) {
        HPDF_Page_Rectangle(page, x, y, width, height)
        HPDF_Page_Fill(page)
    }

    /// Bold is drawn with an outline, since a second font would double the size of each file.
    private func draw(_ text: String, at x: Float, _ style: Style) {
        guard !text.isEmpty else { return }
        HPDF_Page_SetGrayFill(page, style.grey)
        HPDF_Page_SetGrayStroke(page, style.grey)
        HPDF_Page_SetLineWidth(page, style.size / 30)
        HPDF_Page_BeginText(page)
        HPDF_Page_SetFontAndSize(page, font, style.size)
        HPDF_Page_SetTextRenderingMode(page, style.isBold ? HPDF_FILL_THEN_STROKE : HPDF_FILL)
        HPDF_Page_TextOut(page, x, y, text)
        HPDF_Page_EndText(page)
    }

    private func width(of text: String, _ style: Style) -> Float {
        let thousandths = text.unicodeScalars.reduce(0) { $0 + HPDF_Font_GetUnicodeWidth(font, HPDF_UNICODE($1.value)) }
        return Float(thousandths) * style.size / 1000
    }

    /// A word that is longer than a line is cut.
    private func lines(of text: String, within limit: Float, _ style: Style) -> [String] {
        var lines = [""]
        for word in Self.printable(text).split(separator: " ").map(String.init) {
            let last = lines[lines.count - 1]
            if !last.isEmpty, width(of: last + " " + word, style) > limit {
                lines.append("")
            } else if !last.isEmpty {
                lines[lines.count - 1] += " "
            }
            let fits = width(of: word, style) <= limit
            for piece in fits ? [word] : word.map(String.init) {
                if !fits, width(of: lines[lines.count - 1] + piece, style) > limit { lines.append("") }
                lines[lines.count - 1] += piece
            }
        }
        return lines
    }

    /// libharu reads no character of four bytes.
    private static func printable(_ text: String) -> String {
        let scalars = text.precomposedStringWithCanonicalMapping.unicodeScalars.map { scalar -> Unicode.Scalar in
            scalar.value < 0x20 ? " " : scalar.value >= 0xFFFE ? "\u{FFFD}" : scalar
        }
        return String(String.UnicodeScalarView(scalars))
    }
}
