import CollettaAPI
import Foundation
import Runtime
import Synchronization

/// The system's time, except that a jump counts only once it has lasted.
///
/// Until then the time runs on from where it was, so a clock that is wrong for a moment ends no campaign and no wait.
package final class SteadyClock: Sendable {
    private let start = ContinuousClock.now
    private let belief = Mutex(ClockBelief(system: Timestamp(Date()).millisecondsSince1970))
    private let log: Log

    package init(log: Log) {
        self.log = log
    }

    package func now() -> Timestamp {
        let elapsed = (ContinuousClock.now - start).components
        let uptime = Int(elapsed.seconds) * 1000 + Int(elapsed.attoseconds / 1_000_000_000_000_000)
        let system = Timestamp(Date()).millisecondsSince1970
        let (time, isNewDoubt) = belief.withLock { (belief: inout ClockBelief) -> (Int, Bool) in
            let wasInDoubt = belief.isInDoubt
            let time = belief.time(system: system, uptime: uptime)
            return (time, belief.isInDoubt && !wasInDoubt)
        }
        if isNewDoubt { log(.warning, "the system's clock jumped", ["seconds": String((system - time) / 1000)]) }
        return Timestamp(millisecondsSince1970: time)
    }
}

/// Which time to go by. All its numbers are milliseconds, and uptime is what no setting of the clock changes.
struct ClockBelief: Sendable {
    /// The time less the uptime.
    private var offset: Int
    private var believedSince = 0
    private var doubted: (offset: Int, since: Int)?

    /// A step of up to a minute is followed at once.
    private static let tolerance = 60_000
    private static let patience = 300_000

    init(system: Int) {
        offset = system
    }

    var isInDoubt: Bool { doubted != nil }

    mutating func time(system: Int, uptime: Int) -> Int {
        let seen = system - uptime
        if abs(seen - offset) > Self.tolerance {
            guard hasLasted(seen, at: uptime) else { return uptime + offset }
            believedSince = uptime
        }
        offset = seen
        doubted = nil
        return system
    }

    private mutating func hasLasted(_ seen: Int, at uptime: Int) -> Bool {
        guard let doubt = doubted, abs(seen - doubt.offset) <= Self.tolerance else {
            doubted = (offset: seen, since: uptime)
            return false
        }
        // A server that started with its clock ahead should not stay there for longer than it has been.
        let needed = seen < offset ? min(Self.patience, doubt.since - believedSince) : Self.patience
        return uptime - doubt.since >= needed
    }
}
