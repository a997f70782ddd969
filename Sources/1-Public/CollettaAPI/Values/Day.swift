/// A date of the Gregorian calendar, with no time or zone. It travels as `2027-01-31`.
public struct Day: TextValue, Comparable {
    public let daysSince1970: Int

    public init(daysSince1970: Int) {
        self.daysSince1970 = daysSince1970
    }

    public init?(year: Int, month: Int, day: Int) {
        guard (1...9999).contains(year), (1...12).contains(month), (1...31).contains(day) else { return nil }
        // Years are counted from March here, which puts the leap day last.
        let marchYear = month > 2 ? year : year - 1
        let dayOfYear = (153 * ((month + 9) % 12) + 2) / 5 + day - 1
        daysSince1970 = Self.days(beforeMarchOf: marchYear) + dayOfYear
        guard parts.day == day else { return nil }
    }

    public init?(_ text: String) {
        var digits = 0
        var length = 0
        for byte in text.utf8 {
            guard length < 10, length == 4 || length == 7 ? byte == UInt8(ascii: "-") : byte.isDigit else { return nil }
            if byte.isDigit { digits = digits * 10 + Int(byte - UInt8(ascii: "0")) }
            length += 1
        }
        guard length == 10 else { return nil }
        self.init(year: digits / 10_000, month: digits / 100 % 100, day: digits % 100)
    }

    public var parts: (year: Int, month: Int, day: Int) {
        var marchYear = (daysSince1970 - Self.days(beforeMarchOf: 0)) * 400 / 146_097 + 1
        while Self.days(beforeMarchOf: marchYear) > daysSince1970 { marchYear -= 1 }
        let dayOfYear = daysSince1970 - Self.days(beforeMarchOf: marchYear)
        let marchMonth = (5 * dayOfYear + 2) / 153
        let month = (marchMonth + 2) % 12 + 1
        return (month > 2 ? marchYear : marchYear + 1, month, dayOfYear - (153 * marchMonth + 2) / 5 + 1)
    }

    public var description: String {
        let (year, month, day) = parts
        guard (0...9999).contains(year) else { return "\(year)-\(month.padded(to: 2))-\(day.padded(to: 2))" }
        var digits = year * 10_000 + month * 100 + day
        return String(unsafeUninitializedCapacity: 10) { text in
            for index in (0..<10).reversed() {
                let isDash = index == 4 || index == 7
                text[index] = isDash ? UInt8(ascii: "-") : UInt8(48 + digits % 10)
                if !isDash { digits /= 10 }
            }
            return 10
        }
    }

    public func adding(days: Int) -> Day { Day(daysSince1970: daysSince1970 + days) }

    public static func < (left: Day, right: Day) -> Bool { left.daysSince1970 < right.daysSince1970 }

    public static var expectation: Message { "Expected a date such as 2027-01-31." }
    public static var example: Day { Day(daysSince1970: 20_849) }
    public static var format: String? { "date" }

    private static func days(beforeMarchOf year: Int) -> Int {
        year * 365 + year / 4 - year / 100 + year / 400 - 719_468
    }
}

extension Int {
    /// Reads one to 18 ASCII digits and nothing else, so the result cannot overflow.
    @inlinable package init?(digits: some Collection<UInt8>) {
        guard (1...18).contains(digits.count), digits.allSatisfy(\.isDigit) else { return nil }
        self = digits.reduce(0) { $0 * 10 + Int($1 - UInt8(ascii: "0")) }
    }

    package func padded(to width: Int) -> String {
        let text = String(self)
        return text.utf8.count >= width ? text : String(repeating: "0", count: width - text.utf8.count) + text
    }
}

extension UInt8 {
    @inlinable package var isDigit: Bool { (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(self) }
}
