import Foundation

extension FolderStore {
    /// Makes a folder and those above it, and puts their names on disk. A power cut could otherwise take a new folder
    /// away, with all that was synced in it.
    package static func create(_ folder: URL) throws {
        let manager = FileManager.default
        let parent = folder.standardizedFileURL.deletingLastPathComponent()
        if !manager.fileExists(atPath: parent.path) { try create(parent) }
        try manager.createDirectory(
            at: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
        // Also if the folder was there, since whoever made it may not have got this far.
        guard access(parent.path, R_OK | W_OK) == 0 else { return }
        try sync(parent)
    }
}
