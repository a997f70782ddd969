import CollettaAPI
import Formats
import Testing

struct WishLineTests {
    @Test(
        arguments: [
            ("A kite, €25", "A kite", 2500), ("A kite 25,50 €", "A kite", 2550), ("- A kite (25 EUR)", "A kite", 2500),
            ("2. A kite – € 25", "A kite", 2500), ("iPhone 15, 799 €", "iPhone 15", 79_900),
            ("Lego 42115", "Lego 42115", nil), ("Phone 15 799 €", "Phone 15 799 €", nil),
            ("A bike €1.200", "A bike €1.200", nil), ("Europe by train", "Europe by train", nil),
        ] as [(String, String, Int?)])
    func `only an amount with its currency, and with one reading, is a price`(typed: String, title: String, minor: Int?)
    {
        let lines = WishLine.lines(of: typed, currency: .euro, decimalMark: ".")
        #expect(lines.map(\.title) == [title])
        #expect(lines.map(\.price?.minor) == [minor])
    }

    @Test func `links are found in what a shop's app shares, whatever ends the lines`() {
        let typed = "Look at this! https://shop.example.org/kite\r\n\r\n  www.example.org/drum €40\u{2028}A lamp"
        let lines = WishLine.lines(of: typed, currency: .euro, decimalMark: ".")

        #expect(lines.map(\.title) == ["Look at this!", "", "A lamp"])
        #expect(lines.map(\.link) == ["https://shop.example.org/kite", "https://www.example.org/drum", nil])
        #expect(lines.map(\.price?.minor) == [nil, 4000, nil])
    }
}
