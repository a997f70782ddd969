import CMicroHTTPD
import Foundation

/// A bound TCP socket. It is opened before the server starts, so that the port is known and a clash is told early.
package struct ListeningSocket: Sendable {
    let descriptor: Int32
    package let port: Int

    /// Port 0 takes any free one.
    package init(host: String, port: Int) throws {
        var hints = addrinfo()
        hints.ai_socktype = colletta_socket_stream
        var found: UnsafeMutablePointer<addrinfo>?
        guard getaddrinfo(host, String(port), &hints, &found) == 0, let address = found?.pointee else {
            throw NetworkError(description: "\(host) is not an address to listen on.")
        }
        defer { freeaddrinfo(found) }
        let type = address.ai_socktype | colletta_socket_close_on_exec | colletta_socket_nonblocking
        let descriptor = socket(address.ai_family, type, 0)
        var on: Int32 = 1
        var length = address.ai_addrlen
        guard setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &on, 4) == 0,
            bind(descriptor, address.ai_addr, length) == 0, listen(descriptor, 4096) == 0,
            getsockname(descriptor, address.ai_addr, &length) == 0
        else {
            let reason = String(cString: strerror(errno))
            close(descriptor)
            throw NetworkError(description: "Cannot listen on \(host), port \(port): \(reason).")
        }
        self.descriptor = descriptor
        // The port is at the same place in both families' addresses.
        self.port = Int(UnsafeRawPointer(address.ai_addr).load(as: sockaddr_in.self).sin_port.bigEndian)
    }
}
