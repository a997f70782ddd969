import Foundation

package enum Disk {
    /// What a user other than root may still write to the disk that holds the folder.
    package static func freeBytes(at folder: URL) throws -> Int {
        var facts = statvfs()
        guard statvfs(folder.path, &facts) == 0 else { throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO) }
        return Int(facts.f_bavail) * Int(facts.f_frsize)
    }
}
