import CollettaAPI
import Identity
import Kernel
import Storage

extension [Part] {
    static let backupNotices: [Part] = [
        .follower(of: BackupFailed.self) { _, context in
            for member in try context.db.operators() { try context.notices.notify(member, of: .backupFailed) }
        },
        .follower(of: BackupAccessChanged.self) { event, context in
            for member in try context.db.operators() {
                try context.notices.notify(member, of: .backupAccess, by: event.member, subject: event.change.rawValue)
            }
        },
    ]
}

extension NoticeRecord {
    func backupAccessWords(by name: String) -> Message {
        switch BackupAccessChanged.Change(rawValue: subject ?? "") ?? .download {
        case .recoveryKey: Message("\(name) made a recovery key, which opens backups of everybody's data.")
        case .bucket: Message("\(name) changed where backups of everybody's data are sent.")
        case .noBucket: Message("\(name) stopped the sending of backups.")
        case .download: Message("\(name) is downloading a backup of everybody's data.")
        }
    }
}
