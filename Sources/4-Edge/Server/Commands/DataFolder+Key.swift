import Cryptography
import Foundation
import Kernel
import Office
import Providers
import Storage

/// The secret key, and the checks that it and the database belong together.
extension DataFolder {
    /// Throws where a server would make things worse: a key is lost, or the database is. It writes nothing.
    func requireFitToServe() throws {
        // Otherwise a server that was started without --database would offer an empty installation for set-up.
        guard postgres != nil || !FileManager.default.fileExists(atPath: movedPath) else {
            throw CommandFailure(
                description: "The data of \(folder.relativePath) was moved to PostgreSQL. Name it with --database.")
        }
        if let snapshot = try snapshotIfAny() { return try requireKey(of: snapshot) }
        guard leftovers.isEmpty else {
            throw CommandFailure(
                description: """
                    The database is missing or empty, but \(folder.relativePath) was in use: it has \(leftovers.joined(separator: ", ")). Nothing was changed.
                    Check --database, or restore a backup into a new folder. To begin again with nothing, run "colletta start-over".
                    """ + (latestBackup.map { "\nThe latest backup is \($0.relativePath)." } ?? ""))
        }
    }

    func requireKey(of snapshot: Snapshot) throws {
        guard try !hasKey(of: snapshot) else { return }
        throw wrongKey
    }

    func hasKey(of snapshot: Snapshot) throws -> Bool {
        guard let text = try keyText() else { return try !snapshot.needsKey() }
        return try SecretKey(text).map(snapshot.fits) ?? false
    }

    var wrongKey: CommandFailure {
        CommandFailure(
            description: """
                The secret key is missing, or is not the one that this database started with.
                Put back the \(Self.keyName) of a backup, or give it as --secret-key.
                If it is lost for good, run "colletta key replace" with the same --data and --database.
                """)
    }

    /// Nil where the database holds nothing.
    func snapshotIfAny() throws -> Snapshot? {
        // SQLite would delete the log of an empty file, and that log may be all that is left.
        guard
            postgres != nil
                || (try? URL(filePath: sqlitePath).resourceValues(forKeys: [.fileSizeKey]).fileSize) ?? 0 > 0
        else { return nil }
        do {
            return try snapshot()
        } catch let error as StorageError where error == .noData {
            return nil
        }
    }

    /// What shows that an installation has lived here.
    var leftovers: [String] {
        func exists(_ name: String) -> Bool {
            FileManager.default.fileExists(atPath: folder.appending(path: name).path)
        }
        let hasPictures = (try? FileManager.default.contentsOfDirectory(atPath: pictures.path))?.isEmpty == false
        // A server makes the folder for statements, also where its key and its pictures are kept elsewhere.
        let names = [Self.keyName, "colletta.db-wal", "statements"].filter(exists)
        return names + (hasPictures ? ["pictures"] : []) + (latestBackup == nil ? [] : ["backups"])
    }

    private var latestBackup: URL? {
        let names = (try? FileManager.default.contentsOfDirectory(atPath: backupFolder.path)) ?? []
        let latest = names.compactMap { BackupName($0) }.max { $0.time < $1.time }
        return latest.map { backupFolder.appending(path: $0.description) }
    }

    func keyText() throws -> String? {
        try givenKey
            ?? FolderStore(folder: folder).read(named: Self.keyName).map {
                String(decoding: $0, as: UTF8.self).trimmingCharacters(in: .whitespacesAndNewlines)
            }
    }
    /// A key that the folder has, or that was given, stays.
    func keep(key: String) throws {
        try FolderStore.create(folder)
        if try keyText() == nil { try FolderStore(folder: folder).write(Data((key + "\n").utf8), named: Self.keyName) }
    }
    func setAsideDamagedKey() throws {
        guard let text = try keyText(), SecretKey(text) == nil else { return }
        let file = folder.appending(path: Self.keyName)
        try FileManager.default.moveItem(at: file, to: file.appendingPathExtension("damaged-\(UUID())"))
    }

    static func key(_ text: String) throws -> SecretKey {
        guard let key = SecretKey(text) else {
            throw CommandFailure(description: "\(keyName) in the data folder is damaged. Restore it from a backup.")
        }
        return key
    }
    static func newKey() -> String {
        Data(Randomness.system.bytes(32)).base64URL
    }
}
