import Foundation
import Kernel

/// Keeps files in a folder, which several servers may share.
package struct FolderStore: FileStore {
    let folder: URL

    package init(folder: URL) {
        self.folder = folder
    }

    package func write(_ content: Data, named name: String) throws {
        try Self.create(folder)
        let draft = folder.appending(path: ".\(UUID()).draft")
        defer { try? FileManager.default.removeItem(at: draft) }
        try content.write(to: draft)
        try FileManager.default.setAttributes([.posixPermissions: 0o600], ofItemAtPath: draft.path)
        try Self.sync(draft)
        // A link fails where the name exists, so of two processes that race only one writes.
        guard link(draft.path, folder.appending(path: name).path) == 0 || errno == EEXIST || renames(draft, to: name)
        else {
            throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO)
        }
        try Self.sync(folder)
    }

    package func read(named name: String) throws -> Data? {
        do {
            return try Data(contentsOf: folder.appending(path: name))
        } catch CocoaError.fileReadNoSuchFile {
            return nil
        }
    }

    package func delete(named name: String) throws {
        do {
            try FileManager.default.removeItem(at: folder.appending(path: name))
        } catch CocoaError.fileNoSuchFile {
            return
        }
    }

    /// For file systems that have no links.
    private func renames(_ draft: URL, to name: String) -> Bool {
        rename(draft.path, folder.appending(path: name).path) == 0
    }

    /// For a folder, it puts the names in it on disk.
    package static func sync(_ url: URL) throws {
        let descriptor = open(url.path, O_RDONLY | O_CLOEXEC)
        defer { close(descriptor) }
        guard descriptor >= 0, fsync(descriptor) == 0 else { throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO) }
    }
}
