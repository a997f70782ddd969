import CollettaAPI
import Foundation
import Testing

@testable import Languages

struct LanguageTests {
    private static let codes = LanguageFile.all.map(\.head.code)

    private func language(_ code: String) throws -> Language { try #require(Language.named(code)) }

    /// ICU's spaces are of several widths, and do not break.
    private func plain(_ text: String) -> String { String(text.map { $0.isWhitespace ? " " : $0 }) }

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

    @Test(arguments: [
        ("en-US", "en-US"), ("EN_us", "en-US"), ("en-Latn-US", "en-US"), ("en-US-u-ca-buddhist", "en-US"),
        ("en-150", "en-150"), ("cs", "cs"), ("cs-US", "cs"), ("en-x-us", "en"), ("en-", "en"),
        ("en-US@calendar=hebrew", "en"),
    ])
    func `a tag keeps a region that ICU knows, and nothing else`(tag: String, code: String) {
        #expect(Language.named(tag)?.code == code)
    }

    @Test(arguments: ["", "-", "-en", "fr-CH", "english", "*", "../en"])
    func `a tag without a file names no language`(tag: String) {
        #expect(Language.named(tag) == nil)
    }

    @Test(arguments: [
        ("en;q=0.5, cs;q=0.9", "cs"), ("cs;q=0, en-US;q=0.1", "en-US"), ("fr, cs ; q=0.8, en;q=0.8", "cs"),
        ("en, cs;q=0.9, en-IN;q=0.8", "en-IN"), ("cs;q=nan, cs;q=7, cs;q=x", "en"), ("*", "en"), (",;=,", "en"),
    ])
    func `the most wanted language of a header wins`(header: String, code: String) {
        #expect(Language.accepted(by: header).code == code)
    }

    @Test func `picking a language keeps the reader's region`() throws {
        let (czech, indian) = (try language("cs"), try language("en-IN"))
        #expect(czech.changed(to: "en", accepting: "cs, en-US;q=0.5")?.code == "en-US")
        #expect(czech.changed(to: "en-IE", accepting: "en-US")?.code == "en-IE")
        #expect(indian.changed(to: "en", accepting: "en-US")?.code == "en-IN")
        #expect(["US", "GB", "XX"].map { Language.english.inRegion($0).code } == ["en-US", "en", "en"])
    }

    @Test(arguments: [
        ("en", "€123,456.50", "9 Mar 2027"), ("en-US", "€123,456.50", "Mar 9, 2027"),
        ("en-IN", "€1,23,456.50", "9 Mar 2027"), ("de", "123.456,50 €", "9. März 2027"),
        ("de-AT", "€ 123.456,50", "9. März 2027"), ("de-CH", "EUR 123’456.50", "9. März 2027"),
    ])
    func `a region has its own formats`(code: String, amount: String, day: String) throws {
        let reader = try language(code)
        #expect(plain(reader.spell(cents(12_345_650))) == amount)
        #expect(plain(reader.spell(try #require(Day("2027-03-09")))) == day)
    }

    @Test func `Brazil counts zero as one, and Portugal does not`() throws {
        #expect(try language("pt-BR").pluralCategory(of: 0) == "one")
        #expect(try language("pt-PT").pluralCategory(of: 0) == "other")
    }

    @Test(arguments: LanguageTests.codes)
    func `in every region, what a field is filled with reads back as the same amount`(code: String) throws {
        let base = try language(code)
        let currencies = ["EUR", "JPY", "KWD"].compactMap { Currency($0) }
        for region in LanguageTag.regions(of: base.file) {
            let reader = base.inRegion(region)
            for currency in currencies {
                for minor in [1, 1000, 1250, 100_000, 123_456_789] {
                    let money = Money(minor: minor, currency: currency)
                    let read = try Money(
                        typed: reader.typed(money), currency: currency, decimalMark: reader.decimalMark, field: "")
                    #expect(read == money, "\(reader.code)")
                }
            }
        }
    }

    @Test(arguments: LanguageTests.codes)
    func `what is signed has one spelling in every language`(code: String) throws {
        let zone = try #require(TimeZone(identifier: "Europe/Prague"))
        let signed = try language(code + "-CH").signed
        #expect(signed.spell(cents(125_000)) == "1250.00 EUR")
        #expect(signed.spell(12_345) == "12345")
        #expect(signed.spell(World.start, in: zone) == "2027-01-04 10:00 Europe/Prague")
    }

    @Test(arguments: LanguageTests.codes)
    func `a language names each plural category that ICU gives it`(code: String) throws {
        let reader = try language(code)
        #expect(Set((0...200).map(reader.pluralCategory)) == Set(reader.file.head.plurals))
    }

    @Test func `every language file is named by its code`() throws {
        let folder = URL(filePath: #filePath).appending(path: "../../../../Sources/2-Base/Languages/Assets")
            .standardized
        let names = try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted()
        #expect(names == Self.codes.map { $0 + ".json" })
    }
}
