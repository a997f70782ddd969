import CZip
import Foundation

/// A ZIP file on disk whose entries are encrypted with AES-256, as 7-Zip opens it. libzip streams each entry.
///
/// Nothing is compressed, since libzip 1.7 checks an entry's authentication code only when it is stored as it is.
package struct EncryptedArchive {
    package struct Failure: Error, Equatable, CustomStringConvertible {
        package let description: String

        package static let wrongKey = Failure(description: "The recovery key does not open this file.")
        package static let damaged = Failure(
            description: "This file is no encrypted backup, or it was cut short or altered.")
    }

    private let file: URL
    private let password: String

    package init(at file: URL, password: String) {
        self.file = file
        self.password = password
    }

    /// Writes the archive. Each path is relative to the folder.
    package func pack(_ paths: [String], in folder: URL) throws {
        guard let archive = zip_open(file.path, ZIP_CREATE | ZIP_TRUNCATE, nil) else {
            throw Failure(description: "The ZIP file could not be made.")
        }
        guard paths.allSatisfy({ add($0, in: folder, to: archive) }), zip_close(archive) == 0 else {
            let reason = String(cString: zip_strerror(archive))
            zip_discard(archive)
            throw Failure(description: "The ZIP file could not be written: \(reason)")
        }
    }

    /// If it throws, what it has written into the folder must not be used.
    package func unpack(into folder: URL) throws {
        try read { path in
            let target = folder.appending(path: path)
            try FileManager.default.createDirectory(
                at: target.deletingLastPathComponent(), withIntermediateDirectories: true)
            try Data().write(to: target)
            return try FileHandle(forWritingTo: target)
        }
    }

    /// Decrypts every entry, and keeps nothing.
    package func verify() throws {
        try read { _ in nil }
    }

    private func add(_ path: String, in folder: URL, to archive: OpaquePointer) -> Bool {
        guard let source = zip_source_file(archive, folder.appending(path: path).path, 0, 0) else { return false }
        let added = zip_file_add(archive, path, source, 0)
        guard added >= 0 else {
            zip_source_free(source)
            return false
        }
        let index = zip_uint64_t(added)
        return zip_set_file_compression(archive, index, ZIP_CM_STORE, 0) == 0
            && zip_file_set_encryption(archive, index, zip_uint16_t(ZIP_EM_AES_256), password) == 0
    }

    private func read(into output: (_ path: String) throws -> FileHandle?) throws {
        guard let archive = zip_open(file.path, ZIP_RDONLY | ZIP_CHECKCONS, nil) else { throw Failure.damaged }
        defer { zip_discard(archive) }
        let count = zip_get_num_entries(archive, 0)
        guard count > 0 else { throw Failure.damaged }
        for index in 0..<zip_uint64_t(count) {
            let path = try Self.path(at: index, of: archive)
            guard let entry = zip_fopen_index_encrypted(archive, index, 0, password) else {
                let isRefused = zip_error_code_zip(zip_get_error(archive)) == ZIP_ER_WRONGPASSWD
                throw isRefused && index == 0 ? Failure.wrongKey : Failure.damaged
            }
            defer { zip_fclose(entry) }
            let target = try output(path)
            try Self.copy(entry, to: target)
            try target?.close()
        }
    }

    /// Anybody could add an entry that is not encrypted, or give one a name that leads out of the folder.
    private static func path(at index: zip_uint64_t, of archive: OpaquePointer) throws -> String {
        var facts = zip_stat_t()
        guard zip_stat_index(archive, index, 0, &facts) == 0, let name = zip_get_name(archive, index, 0),
            facts.encryption_method == zip_uint16_t(ZIP_EM_AES_256), facts.comp_method == zip_uint16_t(ZIP_CM_STORE)
        else { throw Failure.damaged }
        let path = String(cString: name)
        let parts = path.utf8.split(separator: UInt8(ascii: "/"), omittingEmptySubsequences: false)
        guard parts.allSatisfy({ !$0.isEmpty && $0.first != UInt8(ascii: ".") }) else { throw Failure.damaged }
        return path
    }

    private static func copy(_ entry: OpaquePointer, to target: FileHandle?) throws {
        let capacity = 1 << 16
        var buffer = [UInt8](repeating: 0, count: capacity)
        while true {
            let count = Int(zip_fread(entry, &buffer, zip_uint64_t(capacity)))
            guard count >= 0 else { throw Failure.damaged }
            guard count > 0 else { return }
            try target?.write(contentsOf: Data(buffer.prefix(count)))
        }
    }
}
