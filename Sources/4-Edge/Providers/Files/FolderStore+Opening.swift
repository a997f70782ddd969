import Foundation

extension FolderStore {
    package func handle(named name: String) throws -> FileHandle? {
        let descriptor = open(folder.appending(path: name).path, O_RDONLY | O_CLOEXEC)
        if descriptor >= 0 { return FileHandle(fileDescriptor: descriptor, closeOnDealloc: true) }
        guard errno == ENOENT else { throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO) }
        return nil
    }
}
