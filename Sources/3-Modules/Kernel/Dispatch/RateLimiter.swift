import CollettaAPI
import Synchronization

/// Counts each address's calls in the current minute. It lives in memory, so each server process counts its own.
package final class RateLimiter: Sendable {
    private struct Window {
        var minute = 0
        var counts: [String: (all: Int, guarded: Int)] = [:]
    }

    private let requestsPerMinute: Int
    private let window = Mutex(Window())

    private static let maximumAddresses = 100_000

    init(requestsPerMinute: Int) {
        self.requestsPerMinute = requestsPerMinute
    }

    func admit(_ address: String, isGuarded: Bool, at now: Timestamp) throws {
        let (minute, milliseconds) = now.millisecondsSince1970.quotientAndRemainder(dividingBy: 60_000)
        let key = Self.network(of: address)
        let counts = window.withLock { window in
            if window.minute != minute || window.counts.count >= Self.maximumAddresses {
                window = Window(minute: minute)
            }
            var counts = window.counts[key] ?? (0, 0)
            counts.all += 1
            counts.guarded += isGuarded ? 1 : 0
            window.counts[key] = counts
            return counts
        }
        let guardedLimit = max(requestsPerMinute / 25, 1)
        let isOverGuarded = isGuarded && counts.guarded > guardedLimit
        guard isOverGuarded || counts.all > requestsPerMinute else { return }
        throw Problem(
            .rateLimited,
            "At most \(isOverGuarded ? guardedLimit : requestsPerMinute) such requests a minute are taken from one address.",
            retryAfterSeconds: 60 - milliseconds / 1000)
    }

    /// One IPv6 customer has all the addresses that share their first four groups.
    package static func network(of address: String) -> String {
        guard address.contains(":") else { return address }
        let halves = address.split(separator: "::", omittingEmptySubsequences: false).map { $0.split(separator: ":") }
        let zeros = [Substring](repeating: "0", count: max(0, 8 - halves.joined().count))
        return (halves[0] + zeros + halves.dropFirst().joined()).prefix(4).joined(separator: ":")
    }
}
