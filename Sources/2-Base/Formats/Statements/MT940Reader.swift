import CollettaAPI
import Foundation

/// Reads SWIFT MT940 statements, and the MT942 reports that share their lines.
struct MT940Reader {
    private var statements: [Statement] = []
    private var current = Statement(source: .mt940, movements: [])

    private var details: [String] = []
    private var unbookedCount = 0
    /// Whether the last `:61:` gave a movement, which the next `:86:` describes.
    private var isDescribing = false

    /// Of one field, and of all that describe one payment. The standard allows six.
    private static let maximumLines = 100

    static func recognises(_ start: String) -> Bool {
        let tags = Set(start.split { $0.isNewline || $0 == "@" }.compactMap { field(in: $0)?.tag.prefix(2) })
        return tags.intersection(["20", "25", "28", "60", "61", "62"]).count >= 2
    }

    static func read(_ content: Data) throws -> ([Statement], warnings: [Message]) {
        var reader = MT940Reader()
        var open: (tag: String, lines: [String])?
        for raw in content.lazy.split(whereSeparator: { $0 == 0x0A || $0 == 0x0D || $0 == 0x01 || $0 == 0x03 }) {
            let whole = String(decoding: raw, as: UTF8.self)
            // Some German banks end their lines with "@@".
            for line in whole.utf8.contains(0x40) ? whole.split(separator: "@@") : [whole[...]] {
                if let (tag, text) = field(in: line), open?.tag != "86" || isTrueField(tag, text) {
                    if let open { try reader.take(open.tag, open.lines) }
                    open = (tag, [String(text)])
                } else if line.hasPrefix("-}") || line.hasPrefix("{1:")
                    || (line.hasPrefix("-") && String(line).oneLine == "-" && open?.tag != "86")
                {
                    if let open { try reader.take(open.tag, open.lines) }
                    open = nil
                } else if open?.lines.count ?? 0 < maximumLines {
                    open?.lines.append(String(line))
                }
            }
        }
        if let open { try reader.take(open.tag, open.lines) }
        reader.endStatement()

        guard !reader.statements.isEmpty else { throw Problem(.unreadableFile, "The MT940 file holds no statement.") }
        return (reader.statements, Statement.leftOut(unbooked: reader.unbookedCount))
    }

    private static func field(in line: Substring) -> (tag: String, text: Substring)? {
        var bytes = line.utf8.drop { $0 == 0x20 || $0 == 0x09 }
        if bytes.first == UInt8(ascii: "{"), let block = line.firstRange(of: "{4:") {
            bytes = line[block.upperBound...].utf8
        }
        let tag = bytes.dropFirst().prefix(4).prefix { $0 != UInt8(ascii: ":") }
        guard bytes.first == UInt8(ascii: ":"), (2...3).contains(tag.count), tag.endIndex < bytes.endIndex,
            tag.prefix(2).allSatisfy(\.isDigit) || tag.elementsEqual("NS".utf8)
        else { return nil }
        return (String(Substring(tag)), Substring(bytes[tag.endIndex...].dropFirst()))
    }

    /// A payer's text may wrap just before a time such as ":20:15".
    private static func isTrueField(_ tag: String, _ text: Substring) -> Bool {
        ["61", "86", "NS", "62", "62F", "62M", "64", "65", "90D", "90C", "60F", "60M", "28C"].contains(tag)
            || (["20", "25"].contains(tag)
                && !(text.prefix(2).allSatisfy(\.isNumber) && text.dropFirst(2).first?.isNumber != true))
    }

    private mutating func take(_ tag: String, _ lines: [String]) throws {
        if tag != "86", tag != "NS" { endMovement() }
        switch tag {
        case "20":
            endStatement()
            current.id = lines[0].oneLine.cut(toScalars: 70)
        case "25", "25P":
            if current.account != nil { endStatement() }
            current.account = lines[0].oneLine.cut(toScalars: 70).nonEmpty
        case "60", "60F", "60M":
            if current.opening != nil {
                let account = current.account
                endStatement()
                current.account = account
            }
            current.opening = try balance(lines[0])
            current.currency = current.opening?.amount.currency
        case "34F":
            current.currency = current.currency ?? Currency(String(lines[0].prefix(3)))
        case "61":
            try startMovement(lines)
        case "86" where isDescribing, "NS" where isDescribing:
            details += lines.prefix(Self.maximumLines - details.count)
        case "62", "62F", "62M":
            current.closing = try balance(lines[0])
            current.coversThrough = tag == "62M" ? nil : current.closing?.day
        default: break
        }

    }

    private mutating func endStatement() {
        endMovement()
        if current.opening != nil, current.closing == nil {
            current.doubt = Message("A statement has no closing balance. The file may be cut short.")
        }
        if current.opening == nil, current.closing == nil { current.source = .mt942 }
        if current.currency != nil || !current.movements.isEmpty { statements.append(current) }
        current = Statement(source: .mt940, movements: [])
    }

    private func balance(_ line: String) throws -> Statement.Balance {
        var text = line.utf8.filter { $0 > 0x20 }[...]
        let isDebit = text.popFirst() == UInt8(ascii: "D")
        let day = Self.day(&text)
        let code = text.prefix { $0 >= 0x41 }
        text = text.dropFirst(code.count)
        guard let day,
            let currency = code.isEmpty ? current.currency : Currency(String(decoding: code.prefix(3), as: UTF8.self)),
            let minor = Self.minor(&text, in: currency)
        else { throw Self.unreadable(line) }
        return Statement.Balance(amount: Money(minor: isDebit ? -minor : minor, currency: currency), day: day)
    }

    private mutating func startMovement(_ lines: [String]) throws {
        var text = Array(lines[0].utf8).drop { $0 == 0x20 }
        guard var day = Self.day(&text) else { throw Self.unreadable(lines[0]) }
        if let entry = Int(digits: text.prefix(4)) {
            // The entry date has no year: it is the one that lies nearest to the value date.
            let year = day.parts.year
            let valueDay = day.daysSince1970
            let candidates = (year - 1...year + 1).compactMap { Self.clamped($0, entry / 100, entry % 100) }
            day = candidates.min { abs($0.daysSince1970 - valueDay) < abs($1.daysSince1970 - valueDay) } ?? day
        }
        text = text.drop { $0.isDigit || $0 == 0x20 }
        let mark = text.prefix { $0 >= 0x41 }
        text = text.dropFirst(mark.count).drop { $0 == 0x20 }
        let prefix = mark.first.flatMap { "RE".utf8.contains($0) ? $0 : nil }
        guard let side = mark.dropFirst(prefix == nil ? 0 : 1).first, "CD".utf8.contains(side),
            case let currency = current.currency ?? statements.last?.currency ?? .unnamed,
            let minor = Self.minor(&text, in: currency)
        else { throw Self.unreadable(lines[0]) }

        if prefix == UInt8(ascii: "E") { unbookedCount += 1 }
        guard minor > 0, prefix != UInt8(ascii: "E") else { return }
        // "RC" undoes a credit, so money leaves.
        let isCredit = (side == UInt8(ascii: "C")) == (prefix == nil)
        let references = String(decoding: text.dropFirst(4), as: UTF8.self).components(separatedBy: "//")
        let words = [Movement.identifier(references[0].oneLine) ?? ""] + lines.dropFirst()
        try current.add(
            Movement(
                day: day, amount: Money(minor: isCredit ? minor : -minor, currency: currency),
                bankID: Movement.identifier(references.dropFirst().first?.oneLine), isReversal: prefix != nil,
                account: lines.dropFirst().first.flatMap(IBAN.init)?.description, text: Movement.text(joining: words)))
        isDescribing = true
    }

    private mutating func endMovement() {
        if isDescribing, !details.isEmpty, let last = current.movements.indices.last {
            MT940Details(details).describe(&current.movements[last])
        }
        isDescribing = false
        details = []
    }

    private static func day(_ text: inout ArraySlice<UInt8>) -> Day? {
        guard text.count >= 6, let date = Int(digits: text.prefix(6)) else { return nil }
        text = text.dropFirst(6)
        return clamped(date / 10_000 + (date >= 800_000 ? 1900 : 2000), date / 100 % 100, date % 100)
    }

    /// Interest is reckoned in months of thirty days, so 30 February occurs.
    private static func clamped(_ year: Int, _ month: Int, _ day: Int) -> Day? {
        let days = day > 28 && day <= 31 ? Array((28...day).reversed()) : [day]
        return days.lazy.compactMap { Day(year: year, month: month, day: $0) }.first
    }

    private static func minor(_ text: inout ArraySlice<UInt8>, in currency: Currency) -> Int? {
        let digits = text.prefix { $0.isDigit || $0 == UInt8(ascii: ",") || $0 == UInt8(ascii: ".") }
        text = text.dropFirst(digits.count)
        return Money(decimal: String(decoding: digits, as: UTF8.self).replacing(",", with: "."), currency: currency)?
            .minor
    }

    private static func unreadable(_ line: String) -> Problem {
        Problem(.unreadableFile, "The MT940 line “\(line.oneLine.cut(toScalars: 40))” has no readable date or amount.")
    }
}
