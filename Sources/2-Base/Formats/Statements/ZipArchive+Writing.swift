import CZip
import Foundation

extension ZipArchive {
    private struct PackingFailure: Error {}

    static func pack(_ files: [(path: String, content: Data)]) throws -> Data {
        guard let buffer = zip_source_buffer_create(nil, 0, 0, nil) else { throw PackingFailure() }
        defer { zip_source_free(buffer) }
        guard let archive = zip_open_from_source(buffer, ZIP_TRUNCATE, nil) else { throw PackingFailure() }
        // Closing the archive lets go of its buffer, which is still to be read.
        zip_source_keep(buffer)
        guard files.allSatisfy({ add($0.content, at: $0.path, to: archive) }), zip_close(archive) == 0 else {
            zip_discard(archive)
            throw PackingFailure()
        }
        var facts = zip_stat_t()
        guard zip_source_stat(buffer, &facts) == 0, zip_source_open(buffer) == 0 else { throw PackingFailure() }
        defer { zip_source_close(buffer) }
        var bytes = [UInt8](repeating: 0, count: Int(facts.size))
        guard zip_source_read(buffer, &bytes, facts.size) == facts.size else { throw PackingFailure() }
        return Data(bytes)
    }

    /// libzip reads the content only when the archive is closed, so it gets a copy that it frees itself.
    private static func add(_ content: Data, at path: String, to archive: OpaquePointer) -> Bool {
        guard let copy = malloc(max(content.count, 1)) else { return false }
        content.copyBytes(to: copy.assumingMemoryBound(to: UInt8.self), count: content.count)
        guard let source = zip_source_buffer(archive, copy, zip_uint64_t(content.count), 1) else {
            free(copy)
            return false
        }
        let isAdded = zip_file_add(archive, path, source, 0) >= 0
        if !isAdded { zip_source_free(source) }
        return isAdded
    }
}
