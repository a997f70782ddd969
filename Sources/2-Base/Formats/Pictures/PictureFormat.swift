import Foundation

/// The kinds of picture that may be uploaded, named as in their media types.
package enum PictureFormat: String {
    case jpeg, png, webp, heic

    /// Goes by the first bytes.
    package init?(of file: Data) {
        let start = Array(file.prefix(12))
        let heicBrands = ["heic", "heix", "hevc", "heim", "heis", "mif1", "msf1"]
        if start.starts(with: [0xFF, 0xD8, 0xFF]) {
            self = .jpeg
        } else if start.starts(with: [0x89] + "PNG\r\n\u{1A}\n".utf8) {
            self = .png
        } else if start.starts(with: "RIFF".utf8), start.dropFirst(8).elementsEqual("WEBP".utf8) {
            self = .webp
        } else if heicBrands.contains(where: { start.dropFirst(4).elementsEqual("ftyp\($0)".utf8) }) {
            self = .heic
        } else {
            return nil
        }
    }
}
