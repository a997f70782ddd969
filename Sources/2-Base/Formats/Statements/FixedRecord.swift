import CollettaAPI
import Foundation

/// A line of a format whose fields are known by their places, counted from 1 as the standards count them.
struct FixedRecord {
    private let characters: [Unicode.Scalar]
    private let number: Int

    /// Calls `visit` for each record. Some banks put no line ends between them.
    static func read(_ text: Data, width: Int, visit: (FixedRecord) throws -> Void) throws {
        let lineEnds: [UInt8] = [0x0A, 0x0D, 0x1A]
        let hasLineEnds = text.prefix(4 * width).contains(where: lineEnds.contains)
        var number = 0
        for line in text.lazy.split(whereSeparator: lineEnds.contains) {
            var rest = String(decoding: line, as: UTF8.self).unicodeScalars[...]
            repeat {
                let characters = Array(rest.prefix(hasLineEnds ? 2000 : width))
                rest = rest.dropFirst(hasLineEnds ? .max : width)
                number += 1
                guard characters.contains(where: { $0 != " " }) else { continue }
                try visit(FixedRecord(characters: characters, number: number))
            } while !rest.isEmpty
        }
    }

    /// With all its spaces, for text that goes on in another field.
    func padded(_ places: ClosedRange<Int>) -> String {
        String(String.UnicodeScalarView(places.map { $0 <= characters.count ? characters[$0 - 1] : " " }))
    }

    subscript(places: ClosedRange<Int>) -> String { padded(places).oneLine }
    subscript(place: Int) -> String { self[place...place] }

    func number(_ places: ClosedRange<Int>) throws -> Int {
        guard characters.count >= places.upperBound, let number = Int(digits: self[places].utf8) else { throw damaged }
        return number
    }

    /// `decimals` is how many of its digits stand after the decimal mark.
    func amount(_ places: ClosedRange<Int>, decimals: Int = 2, isNegative: Bool, in currency: Currency) throws -> Money
    {
        guard
            let amount = Money(
                jsonNumber: "\(isNegative ? "-" : "")\(try number(places))e-\(decimals)", currency: currency)
        else { throw damaged }
        return amount
    }

    /// Six digits, starting at this place.
    func day(at place: Int, _ order: TableLayout.DateOrder) throws -> Day {
        let digits = try number(place...place + 5)
        let first = digits / 10_000
        let month = digits / 100 % 100
        let last = digits % 100
        let (year, day) = order == .yearFirst ? (first, last) : (last, first)
        guard let date = Day(year: year + (year < 80 ? 2000 : 1900), month: month, day: day) else { throw damaged }
        return date
    }

    var damaged: Problem {
        Problem(.unreadableFile, "Line \(String(number)) of the file is damaged. Download the file again.")
    }
}

extension Currency {
    /// By its number in ISO 4217, for the currencies that accounts in these formats are kept in.
    static func numbered(_ number: Int) -> Currency? {
        let codes = [
            978: "EUR", 840: "USD", 826: "GBP", 756: "CHF", 392: "JPY", 124: "CAD", 36: "AUD", 208: "DKK", 578: "NOK",
            752: "SEK", 203: "CZK", 985: "PLN", 348: "HUF", 484: "MXN", 554: "NZD",
        ]
        return codes[number].flatMap(Currency.init)
    }
}
