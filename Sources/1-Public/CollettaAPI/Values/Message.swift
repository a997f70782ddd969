/// A sentence for a person, kept as an English template and its values so that it can be translated later.
public struct Message: Sendable, Equatable, Hashable, Codable, ExpressibleByStringInterpolation, CustomStringConvertible
{
    package enum Value: Sendable, Hashable, Codable {
        case text(String)
        case number(Int)
        case money(Money)
        case day(Day)
    }

    /// The English text with `{1}`, `{2}` and so on in place of the values. It is the key of its translations.
    package private(set) var template: String
    package private(set) var values: [Value]
    private var subject: String?

    public init(stringLiteral text: String) {
        template = text
        values = []
    }

    public init(stringInterpolation: StringInterpolation) {
        self = stringInterpolation.message
    }

    /// Text that is already in its reader's language.
    public init(verbatim text: String) {
        self = "\(text)"
    }

    /// The same words, followed by the name of what they are about.
    package func about(_ name: String) -> Message {
        var message = self
        message.subject = name
        return message
    }

    /// Its first number, which picks among plural forms such as `{1} day|{1} days`.
    package var count: Int {
        values.lazy.compactMap { if case .number(let count) = $0 { count } else { nil } }.first ?? 0
    }

    public var description: String {
        let forms = template.split(separator: "|")
        return filling(String((count == 1 ? forms.first : forms.last) ?? "")) { value in
            switch value {
            case .text(let text): text
            case .number(let number): String(number)
            case .money(let money): money.description
            case .day(let day): day.description
            }
        }
    }

    /// Puts the values into a template in one pass, so that a value that looks like a placeholder stays as it is.
    package func filling(_ template: String, spelling: (Value) -> String) -> String {
        let ending = subject.map { " (\($0))" } ?? ""
        guard !values.isEmpty else { return template + ending }
        let bytes = Array(template.utf8)
        var text: [UInt8] = []
        text.reserveCapacity(bytes.count + 40 * values.count)
        var position = 0
        while position < bytes.count {
            if let index = Self.placeholder(in: bytes, at: position), values.indices.contains(index) {
                text += spelling(values[index]).utf8
                position += 3
            } else {
                text.append(bytes[position])
                position += 1
            }
        }
        return String(decoding: text, as: UTF8.self) + ending
    }

    /// Zero for `{1}`.
    private static func placeholder(in bytes: [UInt8], at position: Int) -> Int? {
        guard bytes[position] == UInt8(ascii: "{"), position + 2 < bytes.count, bytes[position + 2] == UInt8(ascii: "}")
        else { return nil }
        return Int(bytes[position + 1]) - Int(UInt8(ascii: "1"))
    }

    public struct StringInterpolation: StringInterpolationProtocol {
        fileprivate var message = Message(stringLiteral: "")

        @inline(never) public init(literalCapacity: Int, interpolationCount: Int) {}

        @inline(never) public mutating func appendLiteral(_ literal: String) { message.template += literal }
        @inline(never) public mutating func appendInterpolation(_ text: String) { append(.text(text)) }
        @inline(never) public mutating func appendInterpolation(_ number: Int) { append(.number(number)) }
        @inline(never) public mutating func appendInterpolation(_ money: Money) { append(.money(money)) }
        @inline(never) public mutating func appendInterpolation(_ day: Day) { append(.day(day)) }

        private mutating func append(_ value: Value) {
            message.values.append(value)
            message.template += "{\(message.values.count)}"
        }
    }
}
