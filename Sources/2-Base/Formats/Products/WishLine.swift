import CollettaAPI
import Foundation

/// One wish as it is typed or pasted into a list: a title or a shop's link, and perhaps a price.
package struct WishLine: Equatable {
    package var title: String
    package var link: String?
    package var price: Money?

    /// Leaves out empty lines, and the bullets and numbers of a list from a notes app.
    package static func lines(of text: String, currency: Currency, decimalMark: String) -> [WishLine] {
        text.split(whereSeparator: \.isNewline).compactMap { line in
            let bare = String(line).cut(toScalars: 4000).oneLine.trimmingPrefix(#/([-*•–☐◦]|[0-9]{1,2}[.)])\s/#)
            return bare.isEmpty ? nil : WishLine(String(bare), currency: currency, decimalMark: decimalMark)
        }
    }

    private init(_ line: String, currency: Currency, decimalMark: String) {
        let address = line.split(separator: " ").lazy.compactMap { WebAddress(within: String($0)) }.first?.text
        link = address
        let words = line.split(separator: " ").filter { word in
            address.map { !word.contains($0) && !$0.hasSuffix("//" + word) } ?? true
        }

        // Only the currency makes a number a price, since "Lego 42115" has none.
        let marks = [currency.description, currency.symbol, currency.symbol.replacing("č", with: "c")]
        let readings = (1...4).filter { $0 <= words.count }.compactMap { count -> (count: Int, price: Money)? in
            let end = words.suffix(count).joined(separator: " ").trimmingCharacters(in: ["(", ")"]).lowercased()
            guard marks.contains(where: { end.contains($0.lowercased()) }),
                let price = try? Money(typed: end, currency: currency, decimalMark: decimalMark, field: ""),
                price.minor > 0
            else { return nil }
            return (count, price)
        }
        // "Phone 15 799 €" can be read in two ways, so its price is asked for.
        let reading = readings.count == 1 ? readings.first : nil
        price = reading?.price
        title = words.dropLast(reading?.count ?? 0).joined(separator: " ")
            .trimmingCharacters(in: [",", ":", "-", "–", " "])
    }
}
