import Addresses
import CollettaAPI
import Foundation
import Markup
import Testing

@testable import Languages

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

    @Test func `money, dates and plurals follow the language`() throws {
        let (english, czech) = (Language.english, Language.accepted(by: "sk-SK, cs;q=0.9, en;q=0.5"))
        let (dinars, yen) = (
            Money(minor: -1_234_005, currency: try #require(Currency("KWD"))),
            Money(minor: 1500, currency: try #require(Currency("JPY")))
        )
        #expect(
            [cents(125_000), cents(5), dinars, yen].map { english.spell($0) } == [
                "€1,250", "€0.05", "−KWD\u{A0}1,234.005", "¥1,500",
            ])
        #expect(czech.spell(cents(125_050)) == "1\u{A0}250,50\u{A0}€")
        #expect(czech.spell(try #require(Day("2027-03-09"))) == "9. března 2027")
        #expect([1, 2].map { english("\($0) day left|\($0) days left") } == ["1 day left", "2 days left"])
        #expect(Set([1, 2, 5].map { czech("\($0) day left|\($0) days left").filter(\.isLetter) }).count == 3)
        #expect(english("\("{2}|") and \("b")") == "{2}| and b")
    }

    @Test(arguments: Language.all)
    func `what is signed has one spelling in every language`(language: Language) throws {
        let zone = try #require(TimeZone(identifier: "Europe/Prague"))
        #expect(language.signed.spell(cents(125_000)) == "1250.00 EUR")
        #expect(language.signed.spell(12_345) == "12345")
        #expect(language.signed.spell(World.start, in: zone) == "2027-01-04 10:00 Europe/Prague")
    }

    @Test(arguments: Language.all)
    func `a language names each plural category that ICU gives it`(language: Language) {
        #expect(Set((0...200).map(language.pluralCategory)) == Set(language.plurals))
    }

    @Test func `every language file loads`() throws {
        let folder = URL(filePath: #filePath).appending(path: "../../../../Sources/2-Base/Languages/Assets")
            .standardized
        #expect(
            try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted()
                == Language.all.map { $0.code + ".json" })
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
