import CMicroHTTPD
import Foundation

/// Keeps room for new clients: near the limit, it closes the connections that have waited longest for their client.
///
/// Only libmicrohttpd's thread uses it.
final class Connections {
    private let crowdedCount: Int
    /// When each was opened or last answered. Nil while the server works on its request.
    private var waitingSince: [OpaquePointer: Int?] = [:]
    private var closing: Set<OpaquePointer> = []
    private var turn = 0

    init(limit: Int) {
        crowdedCount = limit - limit / 10
    }

    func opened(_ connection: OpaquePointer) {
        if waitingSince.count - closing.count >= crowdedCount { makeRoom() }
        waitsForClient(connection)
    }

    func waitsForClient(_ connection: OpaquePointer) {
        turn += 1
        waitingSince[connection] = turn
    }

    func waitsForServer(_ connection: OpaquePointer) {
        waitingSince[connection] = .some(nil)
    }

    func closed(_ connection: OpaquePointer) {
        waitingSince[connection] = .none
        closing.remove(connection)
    }

    private func makeRoom() {
        let waiting = waitingSince.compactMap { connection, since in
            closing.contains(connection) ? nil : since.map { (connection, since: $0) }
        }
        for (connection, _) in waiting.sorted(by: { $0.since < $1.since }).prefix(crowdedCount / 20) {
            closing.insert(connection)
            shutdown(colletta_mhd_socket(connection), Int32(SHUT_RDWR))
        }
    }
}
