import CollettaAPI
import Foundation
import Kernel

extension Module {
    /// Notifications, by inbox, mail and push. They all follow from the events of the modules below.
    package static let inbox = Module(
        operations: declaredOperations,
        jobs: declaredJobs,
        sweeps: [Sweep { try $0.reminders.sendDue(limit: $1) }],
        memberData: MemberData(
            export: { _, context in
                try [
                    "notifications": ListNotifications().all(in: context),
                    "delivery": context.notices.deliverySettings(),
                ]
            },
            erase: { try $1.db.deleteNotifications(of: $0.id) }),
        parts: .identityNotices + .givingNotices + .moneyNotices + .claimNotices + .officeNotices + .warnings
            + [Part].reminders + [Part].backupNotices)
}
