import CMicroHTTPD
import Foundation
import Synchronization

/// libmicrohttpd on one thread. A connection is suspended while its handler runs, so waiting holds no thread.
package final class HTTPServer: @unchecked Sendable {
    let handler: any HTTPHandler
    /// The bytes of all request bodies that are in memory.
    let bufferedBytes = Atomic(0)
    let connections: Connections
    let unsentReplies: UnsentReplies
    let spool: Spool
    private let activeRequests = Atomic(0)
    private let isStopping = Atomic(false)
    private var daemon: OpaquePointer?

    private static let idleSeconds: UInt32 = 60
    /// What each connection costs. A request's line and headers must fit, and its cookies twice.
    private static let connectionBytes = 14 << 10

    /// Large replies wait for their clients in `spoolFolder`.
    package init(
        on socket: ListeningSocket, handler: any HTTPHandler, spoolFolder: URL = FileManager.default.temporaryDirectory
    ) throws {
        self.handler = handler
        let limit = Self.raiseFileLimit()
        connections = Connections(limit: Int(limit))
        unsentReplies = UnsentReplies(connectionLimit: Int(limit))
        spool = Spool(folder: spoolFolder)
        // The daemon's reference is never released, since its thread may outlive a stop that timed out.
        daemon = colletta_mhd_start(
            socket.descriptor, limit, Self.connectionBytes, Self.idleSeconds, Unmanaged.passRetained(self).toOpaque(),
            { server, connection, _, event in
                guard let server, let connection else { return }
                let connections = Unmanaged<HTTPServer>.fromOpaque(server).takeUnretainedValue().connections
                if event == .CONNECTION_NOTIFY_STARTED {
                    connections.opened(connection)
                } else {
                    connections.closed(connection)
                }
            },
            { server, target, _ in
                guard let server, let target else { return nil }
                let owner = Unmanaged<HTTPServer>.fromOpaque(server).takeUnretainedValue()
                return Unmanaged.passRetained(Exchange(server: owner, target: target)).toOpaque()
            },
            { _, connection, _, method, _, upload, uploadSize, exchange in
                guard let connection, let method, let uploadSize, let exchange = exchange?.pointee else { return .NO }
                return Unmanaged<Exchange>.fromOpaque(exchange).takeUnretainedValue()
                    .advance(connection, method: method, upload: upload, uploadSize: uploadSize)
            },
            { _, _, exchange, _ in
                guard let pointer = exchange?.pointee else { return }
                Unmanaged<Exchange>.fromOpaque(pointer).takeRetainedValue().end()
                exchange?.pointee = nil
            })
        guard daemon != nil else { throw NetworkError(description: "The HTTP server could not start.") }
    }

    /// Takes no more requests, and waits a while for those in progress to be answered.
    package func stop(within patience: Duration) async {
        isStopping.store(true, ordering: .sequentiallyConsistent)
        let socket = MHD_quiesce_daemon(daemon)
        shutdown(socket, Int32(SHUT_RDWR))
        let deadline = ContinuousClock.now + patience
        while activeRequests.load(ordering: .sequentiallyConsistent) > 0 {
            // libmicrohttpd aborts the process if it is stopped with a connection suspended.
            guard ContinuousClock.now < deadline else { return }
            try? await Task.sleep(for: .milliseconds(10))
        }
        MHD_stop_daemon(daemon)
        close(socket)
        spool.close()
    }

    /// Returns false when the server is stopping. Otherwise `endRequest` must follow.
    func beginRequest() -> Bool {
        activeRequests.add(1, ordering: .sequentiallyConsistent)
        guard isStopping.load(ordering: .sequentiallyConsistent) else { return true }
        endRequest()
        return false
    }

    func endRequest() {
        activeRequests.subtract(1, ordering: .sequentiallyConsistent)
    }

    /// Returns how many connections fit, leaving some descriptors for the database and files.
    private static func raiseFileLimit() -> UInt32 {
        let resource = __rlimit_resource_t(RLIMIT_NOFILE.rawValue)
        var limit = rlimit()
        getrlimit(resource, &limit)
        limit.rlim_cur = max(limit.rlim_cur, min(limit.rlim_max, 20_000))
        setrlimit(resource, &limit)
        return UInt32(max(min(limit.rlim_cur, 20_000), 256) - 128)
    }
}
