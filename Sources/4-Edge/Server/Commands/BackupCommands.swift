import CollettaAPI
import Foundation
import Kernel
import Providers
import Schema
import Storage

/// A backup is a data folder of its own: SQLite, pictures and the key, wherever the original keeps them.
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
        let snapshot = try source.snapshot()
        let target = DataFolder(at: draft)
        try source.copy(snapshot, to: target, for: .backup)
        let verification = snapshot.isCurrent ? try await target.verify() : nil
        try target.location.requireUnused()
        try FileManager.default.moveItem(at: draft, to: folder)
        try FolderStore.sync(folder.deletingLastPathComponent())
        Console.say("The backup is in \(arguments.operand).")
        try verification?.report()
    }

    static let restore = Command(
        name: "restore", operand: "FOLDER", summary: "Copy a backup into an empty data folder or database",
        options: Option.allData
    ) { arguments in
        let source = DataFolder(at: URL(filePath: arguments.operand))
        let target = try DataFolder(arguments)
        try source.copy(source.snapshot(), to: target, for: .restore)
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
        try await target.verify().report()
    }

    static let move = Command(
        name: "move", summary: "Move a stopped server's data from SQLite into an empty PostgreSQL database",
        options: Option.allData
    ) { arguments in
        guard arguments[.database] != nil else { throw UsageError("Name the PostgreSQL database with --database.") }
        let target = try DataFolder(arguments)
        try target.moveFromSQLite()
        Console.say("The data is in PostgreSQL. From now on, give every command --database.")
        if try target.snapshot().isCurrent { try await target.verify().report() }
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
