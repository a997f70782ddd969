import CMicroHTTPD
import Foundation

/// Bounds what slow clients make the server hold. Past a bound, the oldest unfinished replies are cut off.
///
/// Only libmicrohttpd's thread uses it.
final class UnsentReplies {
    private var memoryBytes = Budget<OpaquePointer>(limit: 64 << 20)
    private var spooledBytes = Budget<OpaquePointer>(limit: 2 << 30)
    private var openFiles: Budget<OpaquePointer>

    /// A smaller reply fits into the socket's own buffer.
    static let smallestBytes = 64 << 10

    /// The files take half of the descriptors that `Connections` keeps free.
    init(connectionLimit: Int) {
        openFiles = Budget(limit: connectionLimit / 20)
    }

    func holdMemory(bytes: Int, for connection: OpaquePointer) {
        cutOff(memoryBytes.give(bytes, to: connection))
    }

    func holdSpool(bytes: Int, for connection: OpaquePointer) {
        cutOff(spooledBytes.give(bytes, to: connection))
    }

    func holdFile(for connection: OpaquePointer) {
        cutOff(openFiles.give(1, to: connection))
    }

    func release(_ connection: OpaquePointer) {
        memoryBytes.release(connection)
        spooledBytes.release(connection)
        openFiles.release(connection)
    }

    private func cutOff(_ connections: [OpaquePointer]) {
        for connection in connections {
            release(connection)
            shutdown(colletta_mhd_socket(connection), Int32(SHUT_RDWR))
        }
    }
}
