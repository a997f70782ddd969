import Foundation
import Runtime

/// Moves a large reply from memory into a file with no name, where it waits for however slow a client.
final class Spool: Sendable {
    private let folder: URL
    private let reserveBytes: Int
    private let pool = ThreadPool(name: "spool", threads: 2)

    static let smallestBytes = 1 << 20

    /// The reserve is left to the database, which shares the disk.
    init(folder: URL, reserveBytes: Int = 128 << 20) {
        self.folder = folder
        self.reserveBytes = reserveBytes
    }

    /// Nil if the disk does not take it.
    func file(holding body: Data) async -> FileHandle? {
        try? await pool.run { try self.write(body) }
    }

    func close() {
        pool.close()
    }

    private func write(_ body: Data) throws -> FileHandle? {
        guard try Disk.freeBytes(at: folder) - body.count >= reserveBytes else { return nil }
        let path = folder.appending(path: ".\(UUID()).reply").path
        let descriptor = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else { throw NetworkError(description: "A reply cannot be written to \(folder.path).") }
        unlink(path)
        let file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
        try file.write(contentsOf: body)
        return file
    }
}
