import CollettaAPI
import Foundation
import Synchronization

private let zones = Mutex<[String: TimeZone]>([:])

extension TimeZone {
    /// For a name that was checked when it was stored. Looking one up afresh is slow.
    package static func known(_ name: String) -> TimeZone {
        zones.withLock { zones in
            if let zone = zones[name] { return zone }
            let zone = TimeZone(identifier: name) ?? .gmt
            zones[name] = zone
            return zone
        }
    }
}

extension Input {
    package static func timeZone(_ name: String) throws -> String {
        guard name.utf8.count <= 60, TimeZone(identifier: name) != nil else {
            throw Problem.invalid("timeZone", "Expected a time zone such as Europe/Prague.")
        }
        return name
    }
}
