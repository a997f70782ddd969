import CollettaAPI
import Foundation

/// The idempotency keys of steps whose outcome is not known. Asking again must not pay again.
///
/// They outlast a sign-in, since the server knows a key by its member.
struct UnsettledSteps {
    struct Step: Hashable {
        /// Nil for a guest.
        let member: ID<Member>?
        let input: Data
    }

    private struct LastTry {
        let key: String
        let time: ContinuousClock.Instant
    }

    /// After this, the same input is meant as a new step.
    private static let life = Duration.seconds(24 * 3600)

    private var tries: [Step: LastTry] = [:]

    /// The key of the step's last try, or else a new one.
    mutating func key(for step: Step, at now: ContinuousClock.Instant = .now) -> String {
        tries = tries.filter { $0.value.time.duration(to: now) < Self.life }
        let key = tries[step]?.key ?? UUID().uuidString
        tries[step] = LastTry(key: key, time: now)
        return key
    }

    mutating func settle(_ step: Step) { tries[step] = nil }

    mutating func keepOnly(of member: ID<Member>) {
        tries = tries.filter { $0.key.member == member }
    }
}
