import CZip
import CollettaAPI
import Foundation

/// Unpacks a ZIP archive in memory, through libzip.
enum ZipArchive {
    private static let maximumFiles = 2000

    static func isArchive(_ data: Data) -> Bool {
        data.starts(with: [0x50, 0x4B, 3, 4]) || data.starts(with: [0x50, 0x4B, 5, 6])
    }

    /// Hands over the files in the order of their names. The limit is on all that is unpacked, whatever the archive claims.
    static func read(_ data: Data, limitBytes: Int, visit: (_ name: String, _ content: Data) throws -> Void) throws {
        try data.withUnsafeBytes { bytes in
            guard let source = zip_source_buffer_create(bytes.baseAddress, zip_uint64_t(bytes.count), 0, nil) else {
                throw damaged
            }
            guard let archive = zip_open_from_source(source, ZIP_RDONLY, nil) else {
                zip_source_free(source)
                throw damaged
            }
            defer { zip_discard(archive) }

            let count = zip_get_num_entries(archive, 0)
            guard (0...zip_int64_t(maximumFiles)).contains(count) else {
                throw Problem(.unreadableFile, "An archive may hold at most \(maximumFiles) files.")
            }
            let entries = (0..<zip_uint64_t(count)).map { index in
                (index: index, path: zip_get_name(archive, index, 0).map { String(cString: $0) } ?? "")
            }
            var room = limitBytes
            for (index, path) in entries.sorted(by: { $0.path < $1.path }) where !path.hasSuffix("/") {
                let name = String(path.split(separator: "/").last ?? "").oneLine.cut(toScalars: 100)
                // What macOS adds beside each file.
                guard !name.hasPrefix("."), !path.hasPrefix("__MACOSX") else { continue }
                guard let content = try content(of: index, in: archive, room: room) else {
                    throw Problem(.tooLarge, "An archive may hold at most \(limitBytes >> 20) MB when it is unpacked.")
                }
                room -= content.count
                try visit(name, content)
            }
        }
    }

    private static func content(of index: zip_uint64_t, in archive: OpaquePointer, room: Int) throws -> Data? {
        guard let file = zip_fopen_index(archive, index, 0) else { throw damaged }
        defer { zip_fclose(file) }
        var content = Data()
        var piece = [UInt8](repeating: 0, count: 1 << 16)
        while content.count <= room {
            let count = Int(zip_fread(file, &piece, zip_uint64_t(piece.count)))
            guard count >= 0 else { throw damaged }
            guard count > 0 else { return content }
            content.append(piece, count: count)
        }
        return nil
    }

    private static let damaged = Problem(
        .unreadableFile, "The ZIP archive is damaged, or has a password. Unpack it first.")
}
