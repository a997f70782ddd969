import CollettaAPI
import Runtime
import Storage

/// A server that seems to have been off for over a week may only have started with a wrong clock.
///
/// So deadlines and sweeps, which cannot be undone, first give the clock ten minutes to be corrected.
struct ClockDoubt: Sendable {
    let lastRun: Timestamp
    private let end = ContinuousClock.now + .seconds(ClockDoubt.seconds)

    static let seconds = 600
    static let afterDays = 7

    init(lastRun: Timestamp) {
        self.lastRun = lastRun
    }

    /// Nil once the doubt is over.
    var lastTrustedDate: Timestamp? { ContinuousClock.now < end ? lastRun : nil }
}

extension Dispatcher {
    func doubtClockAfterLongStop() async -> ClockDoubt? {
        let lastRun: Timestamp? = try? await ownStage.write { context -> Timestamp? in
            let waiting = try context.db.oldestJob(kind: Housekeeping.kind)?.decoded(as: Housekeeping.self)
            guard let lastRun = try waiting?.lastTrustedRun ?? context.db.lastHousekeeping(),
                lastRun.adding(days: ClockDoubt.afterDays) < context.now
            else { return nil }
            try context.db.execute("DELETE FROM jobs WHERE kind = \(Housekeeping.kind)")
            try context.enqueue(Housekeeping(lastTrustedRun: lastRun), afterSeconds: ClockDoubt.seconds)
            return lastRun
        }
        guard let lastRun else { return nil }
        environment.log(.warning, "deadlines wait ten minutes after a long stop", ["last run": "\(lastRun)"])
        return ClockDoubt(lastRun: lastRun)
    }
}
