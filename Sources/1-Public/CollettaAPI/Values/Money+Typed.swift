import Foundation

extension Money {
    /// Reads an amount as people type it, such as `12,50`, `1 000` or `€5`. What could mean two things is refused.
    ///
    /// The reader's `decimalMark` decides only for currencies with three decimals, where nothing else could.
    package init(typed input: String, currency: Currency, decimalMark: String, field: String) throws {
        let unreadable = Problem.invalid(field, "Enter an amount in \(currency.description), such as 25.")
        var text = input.cut(toScalars: 100).precomposedStringWithCompatibilityMapping.lowercased().oneLine
        for name in Set([currency.description, currency.symbol, currency.symbol.replacing("č", with: "c")]) {
            let word = name.lowercased()
            if text.hasPrefix(word) { text = String(text.dropFirst(word.count)).oneLine }
            if text.hasSuffix(word) { text = String(text.dropLast(word.count)).oneLine }
        }
        let isNegative = text.hasPrefix("-") || text.hasPrefix("−")
        if isNegative { text = String(text.dropFirst()).oneLine }
        if [",-", ".-", ",–", ".–"].contains(text.suffix(2)) { text.removeLast(2) }

        let marks = text.filter { !($0.isASCII && $0.isNumber) }
        var groups = text.split(omittingEmptySubsequences: false) { marks.contains($0) }.map(String.init)
        guard marks.allSatisfy(".,'’ ".contains), groups.contains(where: { !$0.isEmpty }) else { throw unreadable }

        var fraction = ""
        if let mark = marks.last, ".,".contains(mark), !marks.dropLast().contains(mark), let last = groups.last {
            // In Mexico and Colombia an apostrophe marks the millions, as in 1'500,000.
            let isOnlyMark = marks.dropLast().allSatisfy { $0 == "'" || $0 == "’" }
            let couldBeThousands = isOnlyMark && last.count == 3 && Self.isLeadingGroup(groups[0])
            let isThousands = couldBeThousands && currency.decimals == 0
            if couldBeThousands, !isThousands, currency.decimals < 3 || String(mark) != decimalMark {
                throw Problem.invalid(
                    field,
                    "\(text) can be read in two ways. For thousands, type \(groups.joined()) without a separator.")
            }
            if !isThousands { fraction = groups.removeLast() }
        }
        guard Set(marks.prefix(groups.count - 1)).count <= 1, Self.areThousands(groups) else { throw unreadable }
        guard fraction.dropFirst(currency.decimals).allSatisfy({ $0 == "0" }) else {
            throw Problem.invalid(field, "\(currency.description) has \(currency.decimals) decimal places.")
        }
        guard let money = Money(whole: groups.joined(), fraction: fraction, currency: currency) else {
            throw Problem.invalid(
                field, "The amount can be at most \(Money(minor: Money.maximumMinor, currency: currency)).")
        }
        self.init(minor: isNegative ? -money.minor : money.minor, currency: currency)
    }

    /// Reads `1234.50` as files spell it. Returns nil for a sign, for a part of a minor unit, or past the maximum.
    package init?(decimal text: String, currency: Currency) {
        let pieces = text.split(separator: ".", omittingEmptySubsequences: false).map(String.init)
        guard (1...2).contains(pieces.count), pieces.contains(where: { !$0.isEmpty }) else { return nil }
        self.init(whole: pieces[0], fraction: pieces.count == 2 ? pieces[1] : "", currency: currency)
    }

    private init?(whole: String, fraction: String, currency: Currency) {
        let zero = UInt8(ascii: "0")
        let decimals = (Array(fraction.utf8) + [zero, zero, zero]).prefix(currency.decimals)
        guard fraction.utf8.dropFirst(currency.decimals).allSatisfy({ $0 == zero }),
            let minor = Int(digits: [zero] + whole.utf8.drop { $0 == zero } + decimals), minor <= Money.maximumMinor
        else { return nil }
        self.init(minor: minor, currency: currency)
    }

    private static func isLeadingGroup(_ digits: String) -> Bool {
        (1...3).contains(digits.count) && !digits.hasPrefix("0")
    }

    /// Groups of two in the middle are India's way.
    private static func areThousands(_ groups: [String]) -> Bool {
        groups.count == 1
            || isLeadingGroup(groups[0]) && groups.last?.count == 3
                && groups.dropFirst().allSatisfy { (2...3).contains($0.count) }
    }
}
