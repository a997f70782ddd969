import Foundation
import Runtime
import Synchronization

/// Syncs SQLite's log on a thread of its own, so that the next batch runs while the disk takes the last.
///
/// Other connections see a commit before it is on disk. So whatever reports one, a reply or a read, waits here first.
final class LogSyncer: Sendable {
    /// Whether this process may commit without waiting. Only one may, since the others cannot count its commits.
    let runsAhead: Bool

    private let descriptor: Int32
    private let queue = WorkQueue<@Sendable () -> Void>(capacity: .max)
    /// Counted from before each becomes visible.
    private let unsyncedCommits = Atomic(0)

    /// A killed server may have left commits in the log that it never synced, so this starts with a sync.
    init(databasePath: String, isServer: Bool) throws {
        // SQLite takes no lock on the log, so closing a second descriptor drops none.
        descriptor = open(databasePath + "-wal", O_RDWR | O_CLOEXEC)
        guard descriptor >= 0, fdatasync(descriptor) == 0 else {
            throw StorageError("The database's log cannot be synced: \(String(cString: strerror(errno)))")
        }
        runsAhead = isServer && flock(descriptor, LOCK_EX | LOCK_NB) == 0
        queue.startWorker(named: "syncer") { [queue, descriptor] in
            while let first = queue.take() {
                let waiting = [first] + queue.takeAll()
                Self.sync(descriptor)
                for resume in waiting { resume() }
            }
        }
    }

    var isIdle: Bool { unsyncedCommits.load(ordering: .sequentiallyConsistent) == 0 }

    /// Commits without waiting for the disk, and calls `answer` once the disk has it.
    func commit(on connection: any Connection, then answer: @escaping @Sendable () -> Void) throws {
        unsyncedCommits.add(1, ordering: .sequentiallyConsistent)
        do {
            try connection.commit()
        } catch {
            unsyncedCommits.subtract(1, ordering: .sequentiallyConsistent)
            throw error
        }
        afterNextSync { [self] in
            unsyncedCommits.subtract(1, ordering: .sequentiallyConsistent)
            answer()
        }
    }

    /// Returns once all that has been committed so far, by any process, is on disk.
    func catchUp() async {
        if runsAhead, isIdle { return }
        await withCheckedContinuation { continuation in
            afterNextSync { continuation.resume() }
        }
    }

    /// Answers those who still wait.
    func close() {
        queue.close()
        Glibc.close(descriptor)
    }

    private func afterNextSync(_ resume: @escaping @Sendable () -> Void) {
        guard !queue.add(resume) else { return }
        // It is closing, and ends once it has synced the last commit.
        queue.close()
        resume()
    }

    /// The commits can no longer be undone, and a second sync may report success for data that the kernel has dropped.
    /// So the process ends with nothing acknowledged, and the next start copies the log afresh.
    private static func sync(_ descriptor: Int32) {
        guard fdatasync(descriptor) != 0 else { return }
        let reason = String(cString: strerror(errno))
        Log(from: .error)(.error, "the disk failed to sync the database", ["error": reason])
        _exit(1)
    }
}
