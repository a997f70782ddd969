import Foundation
import Storage

extension Module {
    /// The dispatcher, jobs, events, mail, search, pictures and the installation's own row.
    package static let kernel = Module(
        operations: declaredOperations,
        jobs: declaredJobs,
        sweeps: [
            Sweep(expiring: "replies", key: "key_hash"),
            Sweep(expiring: "quotas", key: "subject_hash"),
            Sweep { try $0.pictures.deleteUnused(limit: $1) },
            EventFollowing.sweep,
        ], memberData: MemberData(erase: { try $1.db.emptyOutbox(of: $0) }))
}
