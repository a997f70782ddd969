import CollettaAPI
import Foundation

/// What a shop says about one product.
package struct ShopProduct: Sendable, Equatable {
    package var title = ""
    package var description = ""
    /// Digits with a dot, and at least two decimals.
    package var price: String?
    package var currency: String?
    package var images: [String] = []
    package var link: String?

    /// The price, if it is in this currency. A feed that names none is taken to be in it.
    package func price(in wanted: Currency, unlessNamed: Bool = false) -> Money? {
        guard currency == wanted.description || (currency == nil && unlessNamed) else { return nil }
        return price.flatMap { Money(decimal: $0, currency: wanted) }
    }

    /// Reads `13.4`, `26,00 €`, `1 299,-` or `1,299.00 EUR`. A range, a zero or words give no price.
    mutating func setPrice(_ text: String?, currency named: String?) {
        guard let text, text.utf8.count <= 100 else { return }
        let isDigit = { (character: Character) in character.isASCII && character.isNumber }
        guard let first = text.firstIndex(where: isDigit), let last = text.lastIndex(where: isDigit) else { return }
        let number = text[first...last].filter { !$0.isWhitespace && $0 != "'" }
        guard number.allSatisfy({ isDigit($0) || $0 == "." || $0 == "," }), !text[..<first].hasSuffix("-") else {
            return
        }
        let around = (String(text[..<first]) + " " + text[last...].dropFirst()).split {
            $0.isWhitespace || ",.-".contains($0)
        }
        let code = named.flatMap { Currency($0.squeezed) } ?? around.lazy.compactMap { Self.currency(String($0)) }.first

        var groups = number.split(omittingEmptySubsequences: false) { !isDigit($0) }
        let marks = number.filter { !isDigit($0) }
        let looksGrouped = groups.last?.count == 3 && groups[0].count <= 3 && groups[0] != "0" && code?.decimals != 3
        let hasFraction = marks.count == 1 ? !looksGrouped : Set(marks).count == 2
        // `1.299` is 1299 to a German shop and 1.299 to the standard. Only a currency's sign beside it says which.
        if marks == ".", looksGrouped, text.oneLine == number, code?.decimals != 0 {
            guard number.hasSuffix("0"), !number.hasSuffix("000") else { return }
            return setPrice(String(number.dropLast()), currency: named)
        }
        var fraction = hasFraction ? String(groups.removeLast()) : ""
        while fraction.count > 2, fraction.hasSuffix("0") { fraction.removeLast() }
        guard groups.dropFirst().allSatisfy({ (2...3).contains($0.count) }),
            number.contains(where: "123456789".contains),
            let whole = Int(digits: groups.joined().utf8)
        else { return }
        price = "\(whole)." + fraction.padding(toLength: max(fraction.count, 2), withPad: "0", startingAt: 0)
        currency = code?.description ?? (around.contains("$") ? "$" : nil)
    }

    mutating func addImages(_ addresses: [String], relativeTo base: URL?) {
        for address in addresses.prefix(20).map(\.oneLine)
        where !address.isEmpty && address.utf8.count <= 2000 && images.count < 5 {
            let resolved = base.flatMap { URL(string: address, relativeTo: $0)?.absoluteString } ?? address
            let isFetchable = WebAddress(resolved) != nil || (base == nil && !resolved.contains(":"))
            if isFetchable, !images.contains(resolved) { images.append(resolved) }
        }
    }

    /// A bare dollar sign names no currency.
    private static func currency(_ word: String) -> Currency? {
        word == "$" ? nil : Currency(word.uppercased()) ?? Currency.all.first { $0.symbol == word }
    }
}

/// An `http` or `https` address that is safe to put in a link.
package struct WebAddress: Sendable {
    package let text: String

    package init?(_ text: String) {
        let start = text.prefix(8).lowercased()
        guard start.hasPrefix("http://") || start.hasPrefix("https://"), (9...2000).contains(text.utf8.count),
            text.utf8.allSatisfy({ $0 > 0x20 && $0 != 0x7F })
        else { return nil }
        self.text = text
    }

    /// From what a phone's share sheet gives, such as "Look at this! https://…".
    package init?(within text: String) {
        let words = text.cut(toScalars: 4000).split(whereSeparator: \.isWhitespace)
        let found = words.lazy.compactMap { word in
            word.range(of: "http", options: .caseInsensitive).map { word[$0.lowerBound...] }
        }
        let bare = words.count == 1 && words[0].hasPrefix("www.") ? WebAddress("https://" + words[0]) : nil
        guard
            let address = found.compactMap({ WebAddress($0.trimmingCharacters(in: ["\"", "”", ">", ",", "."])) }).first
                ?? bare
        else { return nil }
        self = address
    }
}
