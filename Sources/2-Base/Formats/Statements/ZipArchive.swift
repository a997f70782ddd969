import CZip
import CollettaAPI
import Foundation

/// A ZIP archive in memory, read through libzip.
final class ZipArchive {
    private let handle: OpaquePointer
    /// The number of each file, by its path.
    private let entries: [String: zip_uint64_t]
    private let allowance: Allowance

    private static let maximumFiles = 2000

    /// How much may still be unpacked, whatever the archives claim. An archive shares it with those inside it.
    final class Allowance {
        private var bytes = UploadStatement.maximumFileBytes

        fileprivate func spend(_ count: Int) throws {
            bytes -= count
            guard bytes >= 0 else {
                let megabytes = UploadStatement.maximumFileBytes >> 20
                throw Problem(.tooLarge, "An archive may hold at most \(megabytes) MB when it is unpacked.")
            }
        }
    }

    static func isArchive(_ data: Data) -> Bool {
        data.starts(with: [0x50, 0x4B, 3, 4]) || data.starts(with: [0x50, 0x4B, 5, 6])
    }

    /// The archive is valid only inside the closure.
    static func open<Value>(_ data: Data, within allowance: Allowance, _ body: (ZipArchive) throws -> Value) throws
        -> Value
    {
        try data.withUnsafeBytes { bytes in
            guard let source = zip_source_buffer_create(bytes.baseAddress, zip_uint64_t(bytes.count), 0, nil) else {
                throw damaged
            }
            guard let handle = zip_open_from_source(source, ZIP_RDONLY, nil) else {
                zip_source_free(source)
                throw damaged
            }
            defer { zip_discard(handle) }
            return try body(ZipArchive(handle, allowance: allowance))
        }
    }

    private init(_ handle: OpaquePointer, allowance: Allowance) throws {
        let count = zip_get_num_entries(handle, 0)
        guard (0...zip_int64_t(Self.maximumFiles)).contains(count) else {
            throw Problem(.unreadableFile, "An archive may hold at most \(Self.maximumFiles) files.")
        }
        var entries: [String: zip_uint64_t] = [:]
        for index in 0..<zip_uint64_t(count) {
            let path = zip_get_name(handle, index, 0).map { String(cString: $0) } ?? ""
            // Two files may have one name, and neither must be lost.
            entries[entries[path] == nil ? path : "\(path) (\(index))"] = index
        }
        self.handle = handle
        self.entries = entries
        self.allowance = allowance
    }

    /// In the order of their names, without folders and what macOS adds beside each file.
    var paths: [String] {
        entries.keys.sorted().filter { path in
            !path.hasSuffix("/") && !path.hasPrefix("__MACOSX") && path.split(separator: "/").last?.first != "."
        }
    }

    func contains(_ path: String) -> Bool { entries[path] != nil }

    func content(of path: String) throws -> Data {
        var content = Data()
        try read(path) { content.append($0) }
        return content
    }

    func read(_ path: String, piece take: (Data) throws -> Void) throws {
        guard let index = entries[path], let file = zip_fopen_index(handle, index, 0) else { throw Self.damaged }
        defer { zip_fclose(file) }
        try withUnsafeTemporaryAllocation(byteCount: 1 << 16, alignment: 1) { buffer in
            while true {
                let count = Int(zip_fread(file, buffer.baseAddress, zip_uint64_t(buffer.count)))
                guard count >= 0 else { throw Self.damaged }
                guard count > 0 else { return }
                try allowance.spend(count)
                try take(Data(buffer.prefix(count)))
            }
        }
    }

    private static let damaged = Problem(
        .unreadableFile, "The ZIP archive is damaged, or has a password. Unpack it first.")
}
