import CQREncode

/// A QR code at error correction level M, which both payment standards ask for.
package struct QRCode {
    /// Modules along one side, with the four-module quiet zone on each.
    package let size: Int
    /// The dark modules as SVG path data.
    package let path: String

    /// Returns nil for text that is empty or too long.
    package init?(_ text: String) {
        guard let code = QRcode_encodeString(text, 0, QR_ECLEVEL_M, QR_MODE_8, 1) else { return nil }
        defer { QRcode_free(code) }
        let width = Int(code.pointee.width)
        var path = ""
        for y in 0..<width {
            for run in (0..<width).split(whereSeparator: { code.pointee.data[y * width + $0] & 1 == 0 }) {
                path += "M\(run.startIndex + 4) \(y + 4)h\(run.count)v1h-\(run.count)z"
            }
        }
        size = width + 8
        self.path = path
    }
}
