import CollettaAPI
import Formats
import Foundation
import Kernel
import Providers
import Schema
import Storage

extension Command {
    static let backup = Command(
        name: "backup", operand: "FOLDER", summary: "Copy all data into a new folder, also while the server runs",
        options: Option.allData
    ) { arguments in
        let source = try DataFolder(arguments)
        let folder = URL(filePath: arguments.operand).standardizedFileURL
        guard !FileManager.default.fileExists(atPath: folder.path) else {
            throw CommandFailure(description: "\(arguments.operand) exists already. Name a new folder.")
        }
        // It gets its name last, so that one which was cut short is never taken for a backup.
        let draft = folder.deletingLastPathComponent().appending(path: ".\(folder.lastPathComponent)-\(UUID()).draft")
        defer { try? FileManager.default.removeItem(at: draft) }
        let findings = try source.backUp(into: draft)
        try FileManager.default.moveItem(at: draft, to: folder)
        try FolderStore.sync(folder.deletingLastPathComponent())
        Console.say("The backup is in \(arguments.operand).")
        try report(findings.verification, missingFiles: findings.missingFiles)
    }

    static let restore = Command(
        name: "restore", operand: "BACKUP",
        summary: "Copy a backup's folder or encrypted file into an empty data folder or database",
        options: Option.allData + [.recoveryKey]
    ) { arguments in
        let target = try DataFolder(arguments)
        let missing = try arguments.withBackup(unpackingIn: target.folder) { source in
            try source.copy(source.snapshot(), to: target, for: .restore)
        }
        let staff = try await target.withDispatcher(mayMigrate: true) { dispatcher in
            try await dispatcher.takeUpRestore()
            return try await dispatcher.send(ListStaff(), .console).items
        }
        Console.say(
            """
            The backup is restored. All sign-ins, links and app instances have ended.
            Payouts and refunds wait until the statements reach today.
            This is the staff as the backup knew it. Before you start the server, shut out whoever has left since,
            with "colletta member suspend USERNAME". Then confirm the list in the back office.
            \(Console.table(staff.map { ($0.username, "\($0.name), \($0.role.rawValue)") }))
            """)
        try report(await target.verify(), missingFiles: missing)
    }

    static let move = Command(
        name: "move", summary: "Move a stopped server's data from SQLite into an empty PostgreSQL database",
        options: Option.allData
    ) { arguments in
        guard arguments[.database] != nil else { throw UsageError("Name the PostgreSQL database with --database.") }
        let target = try DataFolder(arguments)
        let missing = try target.moveFromSQLite()
        Console.say("The data is in PostgreSQL. From now on, give every command --database.")
        let isCurrent = try target.snapshot().isCurrent
        let verification = isCurrent ? try await target.verify() : nil
        try report(verification, missingFiles: missing)
    }

    /// The copy stays, whatever is wrong with it.
    private static func report(_ verification: Verification?, missingFiles names: [String]) throws {
        guard let missing = MissingFiles(names) else {
            try verification?.report()
            return
        }
        do {
            try verification?.report()
        } catch {
            throw CommandFailure(description: "\(error)\n\(missing)")
        }
        throw missing
    }
}

extension Arguments {
    /// The backup that the operand names. An encrypted one is unpacked, and so checked, before anything is restored.
    fileprivate func withBackup<Value>(unpackingIn folder: URL, _ body: (DataFolder) throws -> Value) throws -> Value {
        let backup = URL(filePath: operand)
        let facts = try? backup.resolvingSymlinksInPath().resourceValues(forKeys: [.isRegularFileKey])
        guard facts?.isRegularFile == true else { return try body(DataFolder(at: backup)) }
        let archive = EncryptedArchive(at: backup, password: try recoveryKey())
        let unpacked = folder.appending(path: ".unpacked-backup")
        // One that was killed may have left it.
        try? FileManager.default.removeItem(at: unpacked)
        defer { try? FileManager.default.removeItem(at: unpacked) }
        try archive.unpack(into: unpacked)
        return try body(DataFolder(at: unpacked))
    }
}

extension Verification {
    func report() throws {
        guard holds else {
            throw CommandFailure(description: (["The books do not hold."] + faults).joined(separator: "\n"))
        }
        Console.say("The books hold: \(entries) entries in \(accounts) accounts.")
    }
}
