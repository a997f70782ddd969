import CollettaAPI
import Cryptography
import Formats
import Foundation
import Kernel
import Networking
import Office
import Providers
import Runtime
import Storage

/// Where a server keeps the backups that it makes, each a data folder. Whatever is unfinished has a hidden name.
struct BackupFolder: BackupStore {
    let data: DataFolder
    let folder: URL
    let tag: String
    var client = HTTPClient()
    var hours: Int?
    var fixedBucket: BucketAccess?
    var freeBytes: @Sendable (URL) throws -> Int = { try Disk.freeBytes(at: $0) }

    /// What is always left to the live database, or its own size if that is more.
    private static let leastReserveBytes = 256 << 20

    private var downloads: URL { folder.appending(path: ".download") }

    static func tag(of key: SecretKey) -> String { Data(key.derived(for: "backup names").prefix(4)).hexadecimal }

    func stored() throws -> [StoredBackup] {
        guard FileManager.default.fileExists(atPath: folder.path) else { return [] }
        let names = try FileManager.default.contentsOfDirectory(atPath: folder.path).compactMap { BackupName($0) }
        return names.filter { $0.tag == tag && !isServed($0) }.sorted { $0.time > $1.time }.compactMap { name in
            let size = try? Self.size(of: place(of: name).appending(path: "colletta.db"))
            return size.map { StoredBackup(name: name, databaseBytes: $0) }
        }
    }

    func make(at time: Timestamp) throws -> (name: BackupName, flaw: String?) {
        try withDrafts { drafts in
            let databaseBytes = try data.snapshot().sizeBytes()
            let reserve = max(Self.leastReserveBytes, databaseBytes)
            let lacking = try reserve + 2 * databaseBytes - freeBytes(folder)
            try delete(BackupPruning.makingRoom(forBytes: lacking, among: stored(), at: time), through: drafts)
            try requireRoom(forBytes: 2 * databaseBytes, leaving: reserve)

            let earlier = try stored().map(\.name)
            let draft = drafts.appending(path: "backup")
            let findings = try data.backUp(into: draft, sharingFilesWith: earlier.first.map { place(of: $0) }) {
                try requireRoom(forBytes: $0, leaving: reserve)
            }
            var name = BackupName(tag: tag, time: time, isSound: findings.flaw == nil)
            while earlier.map(\.time).contains(name.time) {
                name = BackupName(tag: tag, time: name.time.adding(seconds: 1), isSound: name.isSound)
            }
            try FileManager.default.moveItem(at: draft, to: place(of: name))
            try FolderStore.sync(folder)
            try delete(Array(BackupPruning.outdated(among: earlier + [name], after: name)), through: drafts)
            return (name: name, flaw: findings.flaw)
        }
    }

    func send(_ name: BackupName, to access: BucketAccess, key: String) throws {
        let bucket = S3Store(
            client: client, bucketURL: access.url, region: access.region, accessKey: access.accessKey,
            secret: access.secret, isUntrusted: !access.isFixed)
        let prefix = BackupName.prefix(tag: tag)
        func listed() throws -> [BackupName] {
            let files = try bucket.names(startingWith: prefix).filter { $0.hasSuffix(".zip") }
            return files.compactMap { BackupName(String($0.dropLast(4))) }.filter { $0.tag == tag }
        }
        if try !listed().contains(name) {
            // This only saves money, and a key need not be allowed it.
            try? bucket.discardUnfinishedUploads(startingWith: prefix)
            try withDrafts { try bucket.upload(encrypt(name, key: key, in: $0), named: name.fileName) }
        }
        let present = try listed()
        guard present.contains(name) else {
            throw CommandFailure(description: "The store took the backup, but does not list it.")
        }
        for old in BackupPruning.outdated(among: present, after: name) {
            do {
                try bucket.delete(named: old.fileName)
            } catch {
                throw CommandFailure(description: "The backup arrived, but an old one could not be deleted. \(error)")
            }
        }
    }

    func prepareDownload(of name: BackupName, key: String) throws {
        try withDrafts { drafts in
            try discardDownload()
            let file = try encrypt(name, key: key, in: drafts)
            try FolderStore.sync(file)
            try FileManager.default.createDirectory(at: downloads, withIntermediateDirectories: true)
            try FileManager.default.moveItem(at: file, to: downloads.appending(path: name.fileName))
        }
    }

    func openDownload(of name: BackupName) -> FileHandle? {
        try? FileHandle(forReadingFrom: downloads.appending(path: name.fileName))
    }

    func discardDownload() throws {
        try Self.remove(downloads)
    }

    private func place(of name: BackupName) -> URL { folder.appending(path: name.description) }

    /// A backup that is served where it lies has become the live data, which pruning must never take.
    private func isServed(_ name: BackupName) -> Bool {
        let backup = place(of: name).resolvingSymlinksInPath().path + "/"
        return (data.folder.resolvingSymlinksInPath().path + "/").hasPrefix(backup)
    }

    /// Returns the file, which it has decrypted once.
    private func encrypt(_ name: BackupName, key: String, in drafts: URL) throws -> URL {
        let backup = DataFolder(at: place(of: name))
        let pictures = try FileManager.default.contentsOfDirectory(atPath: backup.pictures.path).sorted()
        let paths = [DataFolder.keyName, "colletta.db"] + pictures.map { "pictures/" + $0 }
        let sizes = try paths.map { try Self.size(of: backup.folder.appending(path: $0)) }
        let databaseBytes = try Self.size(of: URL(filePath: backup.sqlitePath))
        try requireRoom(forBytes: sizes.reduce(0, +), leaving: max(Self.leastReserveBytes, databaseBytes))

        let file = drafts.appending(path: name.fileName)
        let archive = EncryptedArchive(at: file, password: key)
        try archive.pack(paths, in: backup.folder)
        try archive.verify()
        return file
    }

    /// Each loses its name first, so that a kill leaves no half of a backup.
    private func delete(_ names: [BackupName], through drafts: URL) throws {
        for name in names {
            let doomed = drafts.appending(path: name.description)
            try FileManager.default.moveItem(at: place(of: name), to: doomed)
            try Self.remove(doomed)
        }
    }

    /// Gives one process at a time an empty folder to work in. What a killed one left there is deleted.
    private func withDrafts<Value>(_ body: (URL) throws -> Value) throws -> Value {
        try FolderStore.create(folder)
        let lock = open(folder.appending(path: ".lock").path, O_RDWR | O_CREAT | O_CLOEXEC, 0o600)
        guard lock >= 0 else { throw Self.failure(at: folder) }
        defer { close(lock) }
        guard flock(lock, LOCK_EX) == 0 else { throw Self.failure(at: folder) }

        let drafts = folder.appending(path: ".drafts")
        try Self.remove(drafts)
        try FileManager.default.createDirectory(at: drafts, withIntermediateDirectories: true)
        defer { try? Self.remove(drafts) }
        return try body(drafts)
    }

    private func requireRoom(forBytes bytes: Int, leaving reserve: Int) throws {
        let free = try freeBytes(folder)
        guard free < bytes + reserve else { return }
        let needed = ((bytes + reserve) >> 20) + 1
        throw CommandFailure(
            description: "The disk has \(free >> 20) MB free. A backup needs \(needed) MB, to leave the database room.")
    }

    private static func failure(at folder: URL) -> CommandFailure {
        let reason = String(cString: strerror(errno))
        return CommandFailure(description: "\(folder.relativePath) cannot be used: \(reason).")
    }

    private static func size(of file: URL) throws -> Int {
        try file.resourceValues(forKeys: [.fileSizeKey]).fileSize ?? 0
    }

    private static func remove(_ item: URL) throws {
        if FileManager.default.fileExists(atPath: item.path) { try FileManager.default.removeItem(at: item) }
    }
}
