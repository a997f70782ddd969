import CollettaAPI
import Foundation

/// Tells a payment card's full number, so that it can be kept out.
package enum CardNumber {
    /// Looks at digits in groups too, with anything before and after them.
    package static func isFound(in text: String) -> Bool {
        guard text.utf8.count >= 13 else { return false }
        let plain = text.utf8.allSatisfy { $0 < 0x80 } ? text : text.precomposedStringWithCompatibilityMapping
        guard plain.utf8.count(where: \.isDigit) >= 13 else { return false }
        // Anything but a letter may part the groups.
        let runs = Array(plain.utf8).split { (97...122).contains($0 | 0x20) }
        return runs.contains { run in
            guard run.count >= 13 else { return false }
            let groups = run.split { !$0.isDigit }
            return groups.indices.contains { start in
                var digits: [Int] = []
                return groups[start...].prefix(19).contains { group in
                    digits += group.map { Int($0 - UInt8(ascii: "0")) }
                    return (13...19).contains(digits.count) && (2...6).contains(digits[0]) && passesLuhn(digits)
                }
            }
        }
    }

    private static func passesLuhn(_ digits: [Int]) -> Bool {
        digits.reversed().enumerated().reduce(0) { sum, next in
            sum + (next.offset.isMultiple(of: 2) ? next.element : next.element * 2 % 10 + next.element / 5)
        }.isMultiple(of: 10)
    }
}
