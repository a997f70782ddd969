import CPNG
import CQREncode
import Foundation

/// A QR code at error correction level M, which both payment standards ask for.
package struct QRCode {
    /// Whether each module is dark, row by row, with the four-module quiet zone on each side.
    private let rows: [[Bool]]

    /// Returns nil for text that is empty or too long.
    package init?(_ text: String) {
        guard let code = QRcode_encodeString(text, 0, QR_ECLEVEL_M, QR_MODE_8, 1) else { return nil }
        defer { QRcode_free(code) }
        let width = Int(code.pointee.width)
        let inner = 0..<Int(code.pointee.width)
        rows = (-4..<width + 4).map { y in
            (-4..<width + 4).map { x in
                inner.contains(x) && inner.contains(y) && code.pointee.data[y * width + x] & 1 == 1
            }
        }
    }

    /// Modules along one side.
    package var size: Int { rows.count }

    /// The dark modules as SVG path data.
    package var path: String {
        rows.enumerated().flatMap { y, row in
            row.indices.split { !row[$0] }.map { "M\($0.startIndex) \(y)h\($0.count)v1h-\($0.count)z" }
        }.joined()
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
