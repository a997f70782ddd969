import CollettaAPI

/// An amount as a table spells it. Only the whole file can tell which of its marks is the decimal one.
struct WrittenAmount {
    enum Sign {
        case none, minus, plus
        /// By a word such as `CR`.
        case credit, debit
    }

    private(set) var sign = Sign.none
    private(set) var currency: Currency?
    /// A sign that several currencies have, such as `$`.
    private(set) var sharedSign: String?
    /// Digits, points, commas, and a space for any other mark between thousands.
    private var body: [UInt8] = []

    init?(_ text: String) {
        let bytes = text.utf8
        guard bytes.count <= 48, var start = bytes.firstIndex(where: \.isDigit),
            let last = bytes.lastIndex(where: \.isDigit)
        else { return nil }
        var before = bytes[..<start]
        if let mark = before.last, ".,".utf8.contains(mark), before.dropLast().last.map({ $0 < 0x41 }) ?? true {
            start = bytes.index(before: start)
            before = before.dropLast()
        }
        for scalar in Substring(bytes[start...last]).unicodeScalars {
            switch scalar {
            case "0"..."9", ".", ",": body.append(UInt8(ascii: scalar))
            case " ", "'", "’", "\u{A0}", "\u{202F}", "\u{2009}": body.append(0x20)
            default: return nil
            }
        }
        var after = Substring(bytes[bytes.index(after: last)...])
        // "12,-" is twelve with no cents.
        if after.count > 1, ".,".contains(after.prefix(1)), "-–".contains(after.dropFirst().prefix(1)) {
            after = after.dropFirst(2).drop { $0 == "-" }
        }
        guard read(affix: Substring(before)), read(affix: after), digits(.point) != nil || digits(.comma) != nil
        else { return nil }
    }

    /// Whether it is spelt as only money would be, and not as a number that names something.
    var isPlainlyMoney: Bool { sign != .none || currency != nil || sharedSign != nil || body.contains { !$0.isDigit } }
    var isWhole: Bool { body.allSatisfy(\.isDigit) }
    var isZero: Bool { !body.contains { $0.isDigit && $0 != UInt8(ascii: "0") } }
    var isNegative: Bool { sign == .minus || sign == .debit }
    var mayBeID: Bool { !isPlainlyMoney && (body.count > 7 || (body.count > 1 && body.first == UInt8(ascii: "0"))) }

    /// In minor units, without its sign. Nil if it cannot be read with that mark, or holds a part of a minor unit.
    func size(_ mark: TableLayout.DecimalMark, decimals: Int) -> Int? {
        guard let (whole, fraction) = digits(mark) else { return nil }
        let zero = UInt8(ascii: "0")
        let rest = fraction.dropFirst(decimals)
        // A spreadsheet may write 45.67 as 45.669999999999995.
        let roundsUp = rest.count > 6 && rest.starts(with: "999999".utf8)
        guard roundsUp || rest.prefix(6).allSatisfy({ $0 == zero }),
            let minor = Int(
                digits: [zero] + whole.drop { $0 == zero } + (fraction + [zero, zero, zero]).prefix(decimals)),
            minor < Money.maximumMinor
        else { return nil }
        return minor + (roundsUp ? 1 : 0)
    }

    /// The same, with its sign.
    func minor(_ mark: TableLayout.DecimalMark, in currency: Currency) -> Int? {
        size(mark, decimals: currency.decimals).map { isNegative ? -$0 : $0 }
    }

    /// In thousandths with its sign, for comparing columns before the decimal mark is known.
    var roughly: Int {
        let marks: [TableLayout.DecimalMark] = [.point, .comma]
        let size = marks.compactMap { self.size($0, decimals: 2) }.max().map { $0 * 10 }
        return (size ?? marks.compactMap { self.size($0, decimals: 3) }.min() ?? 0) * (isNegative ? -1 : 1)
    }

    private func digits(_ mark: TableLayout.DecimalMark) -> (whole: [UInt8], fraction: ArraySlice<UInt8>)? {
        let whole = body.prefix { $0 != UInt8(ascii: mark == .point ? "." : ",") }
        let fraction = body.dropFirst(whole.count + 1)
        guard fraction.allSatisfy(\.isDigit) else { return nil }
        guard let separator = whole.first(where: { !$0.isDigit }) else { return (Array(whole), fraction) }
        let groups = whole.split(separator: separator, omittingEmptySubsequences: false)
        // Groups of two in the middle are India's way.
        guard groups.allSatisfy({ $0.allSatisfy(\.isDigit) }), (1...3).contains(groups[0].count),
            groups[0].first != UInt8(ascii: "0"), groups.last?.count == 3,
            groups.dropFirst().allSatisfy({ (2...3).contains($0.count) })
        else { return nil }
        return (Array(groups.joined()), fraction)
    }

    private mutating func read(affix: Substring) -> Bool {
        guard !affix.isEmpty else { return true }
        var rest = ""
        for scalar in affix.unicodeScalars {
            switch scalar {
            case "-", "−", "–", "—", "‑", "(", "▲", "△": sign = .minus
            case "+": sign = .plus
            case ")", "'", ".", "\u{200E}": rest += " "
            default: rest.unicodeScalars.append(scalar)
            }
        }
        for word in rest.split(whereSeparator: \.isWhitespace).map({ $0.uppercased() }) {
            if let named = Currency.named(word) {
                currency = named
            } else if let direction = Self.directions[word] {
                sign = sign == .minus ? .minus : direction
            } else if word.hasSuffix("$"), word.count <= 3 {
                sharedSign = "$"
            } else if Self.sharedSigns[word] != nil {
                sharedSign = word
            } else {
                return false
            }
        }
        return true
    }

    /// So many currencies are written `$` that only those with a sign of their own are ruled out.
    static func mayStand(_ sign: String, for currency: Currency) -> Bool {
        sharedSigns[sign]?.contains(currency.description) ?? [sign, currency.description].contains(currency.symbol)
    }

    private static let sharedSigns = [
        "KR": "DKK ISK NOK SEK", "¥": "CNY JPY", "FR": "CHF XAF XOF XPF", "RS": "INR LKR MUR NPR PKR", "R": "ZAR",
        "KD": "KWD",
    ]

    private static let directions: [String: Sign] = [
        "CR": .credit, "C": .credit, "H": .credit, "BIJ": .credit, "DR": .debit, "DB": .debit, "D": .debit, "S": .debit,
        "AF": .debit,
    ]
}

extension Currency {
    /// By its code, or by a sign that no other currency has. Both are in capitals.
    static func named(_ name: String) -> Currency? {
        Currency(signs[name] ?? name)
    }

    private static let signs = [
        "€": "EUR", "EURO": "EUR", "EUROS": "EUR", "£": "GBP", "KČ": "CZK", "ZŁ": "PLN", "FT": "HUF", "円": "JPY",
        "₹": "INR",
        "US$": "USD", "R$": "BRL", "₽": "RUB", "RUR": "RUB", "₴": "UAH", "₺": "TRY", "₩": "KRW", "₪": "ILS",
    ]
}
