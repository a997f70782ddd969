import Testing

@testable import Providers

struct WatchKeyTests {
    private let key =
        "xpub6BfCNSyUD6bs4QmbiLQLJb3dgJKQXpRtdN4kYDVy5FNcjJN5gEYDcFU2BgVSiyH7n2JP9SYz5jongFZ8nhJ8pDM8C3vLBK7vnzt5L5i5yBP"

    @Test func `only the receiving branch is watched`() {
        #expect(WatchKey("wpkh(\(key)/<0;1>/*)#checksum")?.descriptor == "wpkh(\(key)/0/*)")
    }

    @Test func `choosing the branch makes no unchecked key`() {
        #expect(WatchKey("wpkh(\(key)<0;1>/*)") == nil)
        #expect(WatchKey("wpkh(\(key)/abcdefgh<0;1>ijklmnop/*)") == nil)
    }
}
