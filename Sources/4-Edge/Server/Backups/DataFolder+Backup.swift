import Banking
import CollettaAPI
import Foundation
import Kernel
import Office
import Providers
import Storage

/// What the check of a finished backup found.
struct BackupFindings {
    /// Nil for data of an older version.
    var verification: Verification?
    var missingFiles: [String]

    var flaw: String? {
        let faults = verification?.faults ?? []
        let ofBooks = faults.first.map { "The books do not hold. \($0)" }
        let flaws = [ofBooks, MissingFiles(missingFiles)?.description].compactMap { $0 }
        return flaws.joined(separator: " ").nonEmpty
    }
}

struct MissingFiles: Error, CustomStringConvertible {
    let description: String

    /// Nil if there are none.
    init?(_ names: [String]) {
        guard !names.isEmpty else { return nil }
        let examples = names.prefix(5).joined(separator: ", ") + (names.count > 5 ? ", …" : "")
        description = "Files of pictures or receipts are missing: \(names.count) (\(examples))."
    }
}

/// A backup is a data folder of its own: SQLite, pictures and the key, wherever the original keeps them.
extension DataFolder {
    /// Fills a new folder, and checks it. The files that `earlier` has are shared with it, as hard links.
    func backUp(
        into draft: URL, sharingFilesWith earlier: URL? = nil, requiringRoom: (_ bytes: Int) throws -> Void = { _ in }
    ) throws -> BackupFindings {
        let target = DataFolder(at: draft)
        try handKey(of: snapshot(), to: target, for: .backup)
        try fill(target, sharingFilesWith: earlier.map { DataFolder(at: $0) }, requiringRoom: requiringRoom)
        try target.location.requireUnused()
        try FolderStore.sync(target.pictures)
        try FolderStore.sync(draft)

        let copy = try target.snapshot()
        try copy.requireUndamaged()
        let verification = copy.isCurrent ? try copy.verifyBooks(by: .standard) : nil
        return BackupFindings(verification: verification, missingFiles: try target.missingFiles(of: copy))
    }

    /// Of those that should be in the folder.
    func missingFiles(of snapshot: Snapshot) throws -> [String] {
        try snapshot.fileNames().filter { !hasPicture(named: $0) }
    }

    /// The files go first, with no snapshot open, since they may take long. Then it catches up with the server.
    ///
    /// A file is written before its row and deleted after it. So one that was not found, and whose row a later snapshot
    /// still has, is lost. Any other was deleted meanwhile, and that snapshot does not need it.
    private func fill(_ target: DataFolder, sharingFilesWith earlier: DataFolder?, requiringRoom: (Int) throws -> Void)
        throws
    {
        try FileManager.default.createDirectory(at: target.pictures, withIntermediateDirectories: true)
        let firstNames = try snapshot().fileNames()
        var notFound = try fetch(firstNames, into: target, from: earlier, requiringRoom: requiringRoom)
        while true {
            let snapshot = try self.snapshot()
            let names = try snapshot.fileNames()
            let notFoundBefore = notFound
            notFound = try fetch(names, into: target, from: earlier, requiringRoom: requiringRoom)
            guard notFound.isSubset(of: notFoundBefore) else { continue }
            try target.deletePictures(otherThan: names)
            // The rows are in SQLite's log before they are in its file.
            try requiringRoom(2 * snapshot.sizeBytes())
            try snapshot.copy(to: target.location) { copy in
                try copy.doubtUnsentBatches()
                // A backup of an older version's data must stay as that version knows it.
                if snapshot.isCurrent { try copy.markAsCopy() }
            }
            return
        }
    }

    /// Returns those that it did not find.
    private func fetch(
        _ names: [String], into target: DataFolder, from earlier: DataFolder?, requiringRoom: (Int) throws -> Void
    ) throws -> Set<String> {
        var notFound: Set<String> = []
        for name in names where !target.hasPicture(named: name) {
            let path = target.pictures.appending(path: name).path
            if let earlier, link(earlier.pictures.appending(path: name).path, path) == 0 { continue }
            guard let content = try files.read(named: name) else {
                notFound.insert(name)
                continue
            }
            try requiringRoom(content.count)
            try target.files.write(content, named: name)
        }
        return notFound
    }

    private func hasPicture(named name: String) -> Bool {
        FileManager.default.fileExists(atPath: pictures.appending(path: name).path)
    }

    private func deletePictures(otherThan kept: [String]) throws {
        let present = try FileManager.default.contentsOfDirectory(atPath: pictures.path)
        for name in Set(present).subtracting(kept) { try files.delete(named: name) }
    }
}
