import CCurl
import Synchronization

/// libcurl handles between two requests, each with the connection that it has open. A handle serves one request at a
/// time, so requests that overlap get a connection each.
final class KeptConnections: Sendable {
    /// A connection serves only requests that could have opened it themselves.
    struct Destination: Equatable, Sendable {
        let hostAndPort: String
        /// Whether its address was checked to be public when it was opened.
        let mustBePublic: Bool
    }

    /// Unchecked, since a handle may pass between threads as long as only one uses it at a time.
    private struct Kept: @unchecked Sendable {
        let destination: Destination
        let curl: UnsafeMutableRawPointer
    }

    /// libcurl opens a new connection instead of one that has been idle for longer.
    static let idleSeconds = 3600
    /// Users choose some of the destinations, so there is a limit.
    private static let capacity = 32

    /// The one that was used last is last.
    private let idle = Mutex<[Kept]>([])

    deinit {
        let all = idle.withLock { $0 }
        for kept in all { curl_easy_cleanup(kept.curl) }
    }

    func take(to destination: Destination) -> UnsafeMutableRawPointer? {
        let found = idle.withLock { idle -> Kept? in
            guard let index = idle.lastIndex(where: { $0.destination == destination }) else { return nil }
            return idle.remove(at: index)
        }
        return found?.curl
    }

    /// The handle forgets all of its request: the address, headers, body and login.
    func keep(_ curl: UnsafeMutableRawPointer, to destination: Destination) {
        curl_easy_reset(curl)
        let kept = Kept(destination: destination, curl: curl)
        let oldest = idle.withLock { idle -> Kept? in
            idle.append(kept)
            return idle.count > Self.capacity ? idle.removeFirst() : nil
        }
        if let oldest { curl_easy_cleanup(oldest.curl) }
    }
}
