import CollettaAPI
import Foundation
import Kernel
import Storage

/// For when the key or the database is lost, and no backup has it.
extension Command {
    static let keyReplace = Command(
        name: "key replace", summary: "Go on with another secret key, when the first is lost for good",
        options: Option.storage + [.secretKey]
    ) { arguments in
        let folder = try DataFolder(arguments)
        guard try !folder.hasKey(of: folder.snapshot()) else {
            throw CommandFailure(description: "The secret key is the right one. Nothing was changed.")
        }
        let applied = try folder.snapshot().migrations
        try folder.location.requireUnused()
        try folder.setAsideDamagedKey()
        let text = try folder.keyText() ?? DataFolder.newKey()
        let key = try DataFolder.key(text)
        try folder.keep(key: text)
        let database = try Database(folder.location, migrations: applied, readers: 1, isServer: false)
        defer { database.close() }
        try await database.write { try $0.replaceKey(with: key) }
        Console.say(
            """
            The key is replaced. The books, passwords and paired devices are as they were.
            The next start ends grid cards, apps, waiting approvals and unsent mail. Links that claim refunds change,
            and browsers must turn their notifications on again. A card that is tied to a merchant whose id was hidden
            must be issued anew. Mail, Stripe and Fio must be connected again in the back office. Make a new backup then.
            """)
    }

    static let startOver = Command(
        name: "start-over", summary: "Set aside what a lost database has left, so that a new installation can begin",
        options: Option.storage
    ) { arguments in
        let data = try DataFolder(arguments)
        guard try data.snapshotIfAny() == nil else {
            throw CommandFailure(
                description: "The database holds data, and was not changed. Use another folder for a new installation.")
        }
        guard !data.leftovers.isEmpty else { return Console.say("There is nothing to set aside.") }
        let aside = data.folder.appending(path: "set-aside-\(Timestamp(Date()).millisecondsSince1970)")
        try FileManager.default.createDirectory(at: aside, withIntermediateDirectories: true)
        let database = ["colletta.db", "colletta.db-wal", "colletta.db-shm"]
        for name in database + ["statements", "pictures", "backups", DataFolder.keyName] {
            let item = data.folder.appending(path: name)
            guard FileManager.default.fileExists(atPath: item.path) else { continue }
            try FileManager.default.moveItem(at: item, to: aside.appending(path: name))
        }
        Console.say("What was left is in \(aside.relativePath). \"colletta serve\" now begins a new installation.")
    }
}
