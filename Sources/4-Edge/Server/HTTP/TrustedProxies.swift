import Foundation
import Networking

/// Who is believed when `X-Forwarded-For` says whose request they pass on.
struct TrustedProxies: Sendable {
    /// Believed wherever they stand in a chain of proxies.
    var named: [IPRange] = []
    /// A caller on this machine is believed about the last address alone, which is the one that a proxy writes itself.
    var includesLocalCaller = true

    static let nobody = TrustedProxies(includesLocalCaller: false)

    /// Each trusted proxy vouches for the address before it. What the client itself wrote further left is ignored.
    func clientAddress(of request: HTTPRequest) -> String {
        guard let forwarded = request.headers["x-forwarded-for"], var client = IPAddress(request.peerAddress) else {
            return request.peerAddress
        }
        let hops = forwarded.split(separator: ",", omittingEmptySubsequences: false)
        for (distance, hop) in hops.reversed().enumerated() {
            guard trusts(client, isCaller: distance == 0) else { break }
            guard let earlier = IPAddress(hop.trimmingCharacters(in: .whitespaces)) else { break }
            client = earlier
        }
        return client.description
    }

    /// Whether a proxy is believed that calls a server which listens on `host`.
    func coversCallers(of host: String) -> Bool {
        let isLocal = host == "localhost" || IPAddress(host)?.isLoopback == true
        return !named.isEmpty || (isLocal && includesLocalCaller)
    }

    private func trusts(_ address: IPAddress, isCaller: Bool) -> Bool {
        if isCaller && includesLocalCaller && address.isLoopback { return true }
        return named.contains { $0.contains(address) }
    }
}

extension Arguments {
    func trustedProxies() throws -> TrustedProxies {
        if self[.trustedProxies] == "none" { return .nobody }
        let expectation = "addresses or ranges such as 192.0.2.7,10.0.0.0/8, or none"
        return TrustedProxies(named: try list(.trustedProxies, expecting: expectation, IPRange.init))
    }
}
