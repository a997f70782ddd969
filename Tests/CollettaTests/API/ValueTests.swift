import Addresses
import CollettaAPI
import Foundation
import Markup
import Testing

struct ValueTests {
    @Test func `times are spelt and read as Foundation does`() throws {
        var random = SeededGenerator(state: 1)
        for _ in 0..<1000 {
            let time = Timestamp(millisecondsSince1970: random.number(-2_000_000_000...17_000_000_000) * 1000)
            #expect(time.description == time.date.formatted(.iso8601))
            #expect(Timestamp(time.description) == time)
        }
        #expect(Timestamp("2027-01-01t00:30:00.1239+01:00")?.description == "2026-12-31T23:30:00.123Z")
        for wrong in [
            "2027-02-29T00:00:00Z", "2027-01-01T24:00:00Z", "2027-01-01T00:00:00", "2027-01-01",
            "2027-01-01T00:00:00.Z", "0000-01-01T00:00:00Z",
        ] {
            #expect(Timestamp(wrong) == nil, "\(wrong)")
        }
    }

    @Test func `a time that could not be spelt in UTC is refused`() {
        for beyond in ["9999-12-31T23:59:59-01:00", "9999-12-31T23:59:60Z", "0001-01-01T00:00:00+01:00"] {
            #expect(Timestamp(beyond) == nil, "\(beyond)")
        }
        for end in ["0001-01-01T00:00:00Z", "9999-12-31T23:59:59.999Z"] { #expect(Timestamp(end)?.description == end) }
    }

    @Test(arguments: [
        ("Europe/Berlin", "2027-03-28", "2027-03-27T23:00:00Z", 23),
        ("Europe/Berlin", "2027-10-31", "2027-10-30T22:00:00Z", 25),
        ("America/Santiago", "2024-09-08", "2024-09-08T04:00:00Z", 23),
        ("Pacific/Kiritimati", "2027-01-01", "2026-12-31T10:00:00Z", 24),
    ])
    func `a day starts and ends right when the clocks change`(zoneName: String, date: String, start: String, hours: Int)
        throws
    {
        let (zone, day) = (try #require(TimeZone(identifier: zoneName)), try #require(Day(date)))
        #expect(day.start(in: zone).description == start)
        #expect(day.end(in: zone).seconds(since: day.start(in: zone)) == hours * 3600 - 1)
    }

    @Test func `text stays text in markup, and never becomes an address`() {
        let text = #"javascript:"'><b>&"#
        let markup: HTML = #"<a href="\#(text)" title="\#(text)">"#
        #expect(
            String(decoding: markup.bytes, as: UTF8.self)
                == #"<a href="about:invalid" title="javascript:&quot;&#39;&gt;&lt;b&gt;&amp;">"#)
        for foreign in ["//example.org", #"/\example.org"#, "https://example.org", "/\t/example.org", ""] {
            #expect(Link(local: foreign) == nil)
        }
    }
}
