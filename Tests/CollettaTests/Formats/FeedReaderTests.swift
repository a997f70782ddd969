import Formats
import Foundation
import Testing

struct FeedReaderTests {
    private static let title = "Žlutá pila 🪚"
    private static let link = "https://shop.example/saw"
    private static let feeds = [
        ("title,link\n", "\(title),\(link)"),
        ("<rss><channel>", "<item><title>\(title)</title><link>\(link)</link></item></channel></rss>"),
    ]

    @Test(arguments: feeds, [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian])
    func `a character may span two pieces`(feed: (start: String, rest: String), encoding: String.Encoding) throws {
        let start = try #require(("\u{FEFF}" + feed.start).data(using: encoding))
        let rest = try #require(feed.rest.data(using: encoding))
        for cut in 1..<rest.count {
            let pieces = [start + rest.prefix(cut), rest.dropFirst(cut), Data()]
            #expect(try pieces.flatMap(FeedReader().read).map(\.title) == [Self.title], "cut after \(cut) bytes")
        }
    }
}
