import Networking
import Testing

@testable import Server

struct TrustedProxiesTests {
    private func client(_ forwarded: String, from peer: String, trusting proxies: TrustedProxies) -> String {
        let request = HTTPRequest(method: "GET", path: "/", headers: ["x-forwarded-for": forwarded], peerAddress: peer)
        return proxies.clientAddress(of: request)
    }

    @Test(arguments: ["127.0.0.1", "127.0.1.1", "::1"])
    func `a proxy on this machine is believed without being named`(peer: String) {
        #expect(client("203.0.113.7", from: peer, trusting: TrustedProxies()) == "203.0.113.7")
    }

    @Test(arguments: [
        ("198.51.100.1, 203.0.113.7", "203.0.113.7"),
        ("198.51.100.1, 127.0.0.9", "127.0.0.9"),
        ("198.51.100.1, unknown", "127.0.0.1"),
        ("198.51.100.1,", "127.0.0.1"),
        ("", "127.0.0.1"),
    ])
    func `a proxy that is not named vouches for the last address alone`(forwarded: String, expected: String) {
        #expect(client(forwarded, from: "127.0.0.1", trusting: TrustedProxies()) == expected)
    }

    @Test(arguments: ["192.0.2.9", "10.0.0.9", "172.17.0.1", "2001:db8::9"])
    func `a caller on another machine is not believed`(peer: String) {
        #expect(client("203.0.113.7", from: peer, trusting: TrustedProxies()) == peer)
    }

    @Test func `a named proxy is believed as the caller and behind a local one`() throws {
        let range = try #require(IPRange("192.0.2.0/24"))
        let proxies = TrustedProxies(named: [range])

        #expect(client("198.51.100.1, 203.0.113.7", from: "192.0.2.9", trusting: proxies) == "203.0.113.7")
        #expect(client("198.51.100.1, 203.0.113.7, 192.0.2.9", from: "127.0.0.1", trusting: proxies) == "203.0.113.7")
        #expect(client("198.51.100.1, 127.0.0.1", from: "192.0.2.9", trusting: proxies) == "127.0.0.1")
    }
}
