import CPNG
import CQREncode
import Foundation

/// A QR code at error correction level M, which the payment standards ask for.
package struct QRCode {
    /// Whether each module is dark, row by row, with the four-module quiet zone on each side.
    private let rows: [[Bool]]

    /// Returns nil for text that is empty or too long.
    package init?(_ text: String) {
        guard let code = QRcode_encodeString(text, 0, QR_ECLEVEL_M, QR_MODE_8, 1) else { return nil }
        defer { QRcode_free(code) }
        let width = Int(code.pointee.width)
        let inner = 0..<Int(code.pointee.width)
        let isSwiss = text.utf8.starts(with: PaymentCode.swissHeader.utf8)
        rows = (-4..<width + 4).map { y in
            (-4..<width + 4).map { x in
                if isSwiss, let isDark = Self.swissCross(x: x - width / 2, y: y - width / 2, codeWidth: width) {
                    return isDark
                }
                return inner.contains(x) && inner.contains(y) && code.pointee.data[y * width + x] & 1 == 1
            }
        }
    }

    /// A QR-bill has a white cross on a dark square in its middle, 7 mm of its 46. Nil for a module outside that.
    private static func swissCross(x: Int, y: Int, codeWidth: Int) -> Bool? {
        let half = max(4, codeWidth * 7 / 46 / 2)
        let (near, far) = (min(abs(x), abs(y)), max(abs(x), abs(y)))
        guard far <= half else { return nil }
        return !(near <= 1 && far < half)
    }

    /// Modules along one side.
    package var size: Int { rows.count }

    /// The dark modules, in runs along each row.
    var darkRuns: [(x: Int, y: Int, length: Int)] {
        rows.enumerated().flatMap { y, row in row.indices.split { !row[$0] }.map { ($0.startIndex, y, $0.count) } }
    }

    /// The dark modules as SVG path data.
    package var path: String {
        darkRuns.map { "M\($0.x) \($0.y)h\($0.length)v1h-\($0.length)z" }.joined()
    }

    package func png(pixelsPerModule scale: Int) -> Data? {
        let pixels = rows.flatMap { row in
            repeatElement(row.flatMap { repeatElement($0 ? 0 as UInt8 : 255, count: scale) }, count: scale).joined()
        }
        var image = png_image()
        // The format stays zero, which is eight bits of grey.
        image.version = png_uint_32(PNG_IMAGE_VERSION)
        image.width = png_uint_32(size * scale)
        image.height = png_uint_32(size * scale)
        var output = [UInt8](repeating: 0, count: pixels.count + 4096)
        var count = png_alloc_size_t(output.count)
        return png_image_write_to_memory(&image, &output, &count, 0, pixels, 0, nil) != 0
            ? Data(output.prefix(Int(count))) : nil
    }
}
