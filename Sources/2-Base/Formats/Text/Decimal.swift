import CollettaAPI

extension Int {
    /// Reads a number such as `-12.5` or `1.2E7` as a count of its last decimal place, with no floating point.
    ///
    /// Further digits that are not zero make it nil, unless they may be cut off.
    package init?(decimal text: String, places: Int, cutting: Bool = false) {
        let isNegative = text.hasPrefix("-")
        let halves = text.utf8.dropFirst(isNegative ? 1 : 0).split(omittingEmptySubsequences: false) {
            $0 | 0x20 == UInt8(ascii: "e")
        }
        let pieces = halves[0].split(separator: UInt8(ascii: "."), omittingEmptySubsequences: false)
        guard halves.count <= 2, pieces.count <= 2, !pieces[0].isEmpty, pieces.joined().allSatisfy(\.isDigit),
            let exponent = halves.count == 2 ? Int(Substring(halves[1])) : 0, (-30...30).contains(exponent)
        else { return nil }

        let zero = UInt8(ascii: "0")
        let length = Swift.max(0, pieces[0].count + exponent + places)
        let digits = Array(pieces.joined()) + repeatElement(zero, count: length)
        guard cutting || digits[length...].allSatisfy({ $0 == zero }),
            let size = Int(digits: [zero] + digits[..<length].drop { $0 == zero })
        else { return nil }
        self = isNegative ? -size : size
    }
}

extension Money {
    /// Reads `-12.5` or `1.2E7` exactly.
    package init?(jsonNumber text: String, currency: Currency) {
        guard let minor = Int(decimal: text, places: currency.decimals), abs(minor) <= Money.maximumMinor else {
            return nil
        }
        self.init(minor: minor, currency: currency)
    }
}
