import Networking
import Testing

/// The rule alone: nothing here opens a socket.
struct PublicAddressTests {
    @Test(arguments: [
        "0.0.0.0", "10.1.2.3", "100.64.0.1", "127.0.0.1", "127.255.255.254", "169.254.1.1", "172.16.0.1",
        "172.31.255.255", "192.168.0.1",
        "198.18.0.1", "224.0.0.1", "255.255.255.255", "::", "::1", "::ffff:127.0.0.1", "::ffff:10.0.0.1",
        "64:ff9b::a00:1", "fc00::1", "fe80::1",
        "ff02::1", "2002:a00:1::", "2001::1", "2001:db8::1",
    ])
    func `special addresses are not public`(text: String) {
        #expect(IPAddress(text)?.isPublic == false)
    }

    @Test(arguments: [
        "9.255.255.255", "11.0.0.0", "100.128.0.1", "172.15.255.255", "172.32.0.0", "::ffff:11.0.0.1", "2a00::1",
    ])
    func `their neighbours are`(text: String) {
        #expect(IPAddress(text)?.isPublic == true)
    }

    @Test func `an address with a NUL in it is none`() {
        #expect(IPAddress("11.0.0.1\0x") == nil)
        #expect(IPRange("11.0.0.0\0x/8") == nil)
    }

    @Test func `an exception names exactly one host and port`() {
        let urls = [
            "http://Shop.test/a", "https://shop.test", "http://shop.test:81@other.test:82/", "file:///a",
            "ftp://shop.test", "shop.test",
        ]
        #expect(urls.map(HTTPClient.hostAndPort) == ["shop.test:80", "shop.test:443", "other.test:82", nil, nil, nil])
    }
}
