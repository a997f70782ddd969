import Foundation

/// An instant, to the millisecond. It travels as RFC 3339 text, and is written in UTC.
public struct Timestamp: TextValue, Comparable {
    public let millisecondsSince1970: Int

    public init(millisecondsSince1970: Int) {
        self.millisecondsSince1970 = millisecondsSince1970
    }

    public init(_ date: Date) {
        millisecondsSince1970 = Int((date.timeIntervalSince1970 * 1000).rounded(.down))
    }

    public init?(_ text: String) {
        let bytes = Array(text.uppercased().utf8)
        guard bytes.count >= 20, let day = Day(String(decoding: bytes[..<10], as: UTF8.self)),
            bytes[10] == UInt8(ascii: "T"), let minutes = Self.minutes(bytes[11..<16]),
            bytes[16] == UInt8(ascii: ":"), let seconds = Int(digits: bytes[17..<19]), seconds <= 60
        else { return nil }
        var rest = bytes[19...]
        var milliseconds = 0
        if rest.first == UInt8(ascii: ".") {
            let fraction = rest.dropFirst().prefix(while: \.isDigit)
            guard !fraction.isEmpty else { return nil }
            milliseconds = Int(digits: (Array(fraction) + "00".utf8).prefix(3)) ?? 0
            rest = rest.dropFirst(fraction.count + 1)
        }
        guard let offset = Self.offsetMinutes(rest) else { return nil }
        millisecondsSince1970 = ((day.daysSince1970 * 1440 + minutes - offset) * 60 + seconds) * 1000 + milliseconds
        // An offset or a leap second can lead into a year that has no spelling.
        guard (1...9999).contains(split(offsetSeconds: 0).0.parts.year) else { return nil }
    }

    public var date: Date { Date(timeIntervalSince1970: Double(millisecondsSince1970) / 1000) }

    public var description: String {
        let (day, milliseconds) = split(offsetSeconds: 0)
        var date = day.description
        return String(unsafeUninitializedCapacity: date.utf8.count + 14) { text in
            var count = date.withUTF8 { text.initialize(fromContentsOf: $0) }
            func append(_ byte: UInt8) {
                text[count] = byte
                count += 1
            }
            func append(_ separator: Unicode.Scalar, _ value: Int) {
                append(UInt8(ascii: separator))
                append(UInt8(48 + value / 10))
                append(UInt8(48 + value % 10))
            }
            append("T", milliseconds / 3_600_000)
            append(":", milliseconds / 60_000 % 60)
            append(":", milliseconds / 1000 % 60)
            if milliseconds % 1000 != 0 {
                append(".", milliseconds % 1000 / 10)
                append(UInt8(48 + milliseconds % 10))
            }
            append(UInt8(ascii: "Z"))
            return count
        }
    }

    public func adding(seconds: Int) -> Timestamp {
        Timestamp(millisecondsSince1970: millisecondsSince1970 + seconds * 1000)
    }

    public func adding(days: Int) -> Timestamp { adding(seconds: days * 86_400) }

    public func seconds(since earlier: Timestamp) -> Int {
        (millisecondsSince1970 - earlier.millisecondsSince1970) / 1000
    }

    /// The date and the time of day that a clock in the zone shows at this instant.
    public func local(in zone: TimeZone) -> (day: Day, millisecondOfDay: Int) {
        split(offsetSeconds: zone.secondsFromGMT(for: date))
    }

    public func day(in zone: TimeZone) -> Day { local(in: zone).day }

    public static func < (left: Timestamp, right: Timestamp) -> Bool {
        left.millisecondsSince1970 < right.millisecondsSince1970
    }

    public static var expectation: Message { "Expected a time such as 2027-01-31T18:00:00Z." }
    public static var example: Timestamp { Timestamp(millisecondsSince1970: 1_801_418_400_000) }
    public static var format: String? { "date-time" }

    private func split(offsetSeconds: Int) -> (Day, Int) {
        let (days, rest) = (millisecondsSince1970 + offsetSeconds * 1000).quotientAndRemainder(dividingBy: 86_400_000)
        return rest < 0 ? (Day(daysSince1970: days - 1), rest + 86_400_000) : (Day(daysSince1970: days), rest)
    }

    static func minutes(_ text: ArraySlice<UInt8>) -> Int? {
        guard text.count == 5, text.dropFirst(2).first == UInt8(ascii: ":"), let hours = Int(digits: text.prefix(2)),
            let minutes = Int(digits: text.suffix(2)), hours < 24, minutes < 60
        else { return nil }
        return hours * 60 + minutes
    }

    private static func offsetMinutes(_ text: ArraySlice<UInt8>) -> Int? {
        switch text.first {
        case UInt8(ascii: "Z"): text.count == 1 ? 0 : nil
        case UInt8(ascii: "+"): minutes(text.dropFirst())
        case UInt8(ascii: "-"): minutes(text.dropFirst()).map { -$0 }
        default: nil
        }
    }
}

extension Day {
    /// The first instant of this day in the zone.
    public func start(in zone: TimeZone) -> Timestamp {
        let midnight = Timestamp(millisecondsSince1970: daysSince1970 * 86_400_000)
        // The offset may change around midnight: of the days before and after, take the one that fits first.
        let candidates = [-1, 1].map {
            midnight.adding(seconds: -zone.secondsFromGMT(for: midnight.adding(days: $0).date))
        }
        return candidates.sorted().first { $0.day(in: zone) >= self } ?? candidates[0]
    }

    /// The last whole second of this day in the zone.
    public func end(in zone: TimeZone) -> Timestamp { adding(days: 1).start(in: zone).adding(seconds: -1) }
}
