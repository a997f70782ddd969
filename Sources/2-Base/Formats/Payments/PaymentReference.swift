import CollettaAPI

/// Ten digits, the last a Luhn check digit. It serves as a Czech variable symbol and as the body of an RF reference.
package struct PaymentReference: Sendable, Hashable {
    package let number: Int

    /// The numbers that a check digit is added to. None starts with a zero, which banks would drop.
    package static let bodies = 100_000_000..<1_000_000_000

    package init(body: Int) {
        var sum = 0
        var rest = body
        for place in 0..<9 {
            let digit = rest % 10 * (place.isMultiple(of: 2) ? 2 : 1)
            sum += digit / 10 + digit % 10
            rest /= 10
        }
        number = body * 10 + (10 - sum % 10) % 10
    }

    package init?(number: Int) {
        guard Self.bodies.contains(number / 10) else { return nil }
        self.init(body: number / 10)
        guard self.number == number else { return nil }
    }

    /// ISO 11649, such as `RF462026000123`.
    package var creditorReference: String {
        "RF" + checkDigits(prefix: "RF", body: String(number)) + String(number)
    }

    /// The references in a bank's text, however it was cut, spaced or padded with zeros.
    ///
    /// Without its `RF` and check digits, a reference must not be part of a longer number.
    package static func found(in text: String) -> [PaymentReference] {
        let squeezed = Array(withoutMarkers(text).squeezed.utf8)
        var found: [PaymentReference] = []
        for start in squeezed.indices where squeezed[start...].starts(with: "RF".utf8) {
            let padded = squeezed.dropFirst(start + 4).drop { $0 == UInt8(ascii: "0") }
            guard let reference = Int(digits: padded.prefix(10)).flatMap(PaymentReference.init(number:)),
                reference.creditorReference.utf8.starts(with: squeezed[start..<start + 4])
            else { continue }
            found.append(reference)
        }
        found += swissQRReferences(in: squeezed)
        found += numbers(in: text).compactMap(PaymentReference.init(number:))
        return unique(found)
    }

    /// What the text may have meant: a reference inside a longer number, or with one digit wrong or two swapped.
    package static func resembling(_ text: String) -> [PaymentReference] {
        let bytes = Array(text.squeezed.utf8)
        let windows = bytes.indices.compactMap { bytes.count - $0 >= 10 ? Int(digits: bytes[$0..<$0 + 10]) : nil }
        let mistyped = (numbers(in: text) + windows).prefix(10).flatMap { number in
            let digits = Array(number.padded(to: 10).utf8)
            return digits.indices.flatMap { index in
                var swapped = digits
                swapped.swapAt(index, max(index - 1, 0))
                let replaced = "0123456789".utf8.map { digits[..<index] + [$0] + digits[(index + 1)...] }
                return (replaced + [swapped[...]]).compactMap { Int(digits: $0) }
            }
        }
        return unique((windows.prefix(200) + mistyped).compactMap(PaymentReference.init(number:)))
    }

    /// Numbers of ten digits, also where spaces or punctuation split them.
    private static func numbers(in text: String) -> [Int] {
        let isLetter = { (byte: UInt8) in byte >= 0x80 || (97...122).contains(byte | 0x20) }
        return withoutMarkers(text).oneLine.utf8.split(whereSeparator: isLetter).flatMap { stretch in
            let groups = stretch.split { !$0.isDigit }
            return groups.indices.compactMap { first in
                var digits = Array(groups[first].drop { $0 == UInt8(ascii: "0") })
                for group in groups[(first + 1)...].prefix(9) where digits.count < 10 { digits += group }
                return digits.count == 10 ? Int(digits: digits) : nil
            }
        }
    }

    /// German banks leave the subfield markers `?20` to `?63` in text that they convert from MT940.
    private static func withoutMarkers(_ text: String) -> String {
        text.utf8.contains(UInt8(ascii: "?")) ? text.replacing(/\?[26][0-9]/, with: " ") : text
    }

    private static func unique(_ references: [PaymentReference]) -> [PaymentReference] {
        var seen: Set<PaymentReference> = []
        return references.filter { seen.insert($0).inserted }
    }
}
