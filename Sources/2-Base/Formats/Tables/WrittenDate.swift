import CollettaAPI

/// A date as a table spells it. Only the whole file can tell which of its numbers is the day.
struct WrittenDate {
    private enum Spelling {
        case certain(Day)
        case numbers(Int, Int, Int, hasLongYear: Bool)
    }

    private let spelling: Spelling
    /// What stands between its numbers, or zero.
    private(set) var separator: UInt8 = 0

    /// Where a date `isExpected`, a spreadsheet's day number and six digits in a row count too.
    init?(_ text: String, isExpected: Bool = false) {
        guard (5...60).contains(text.utf8.count), text.utf8.contains(where: \.isDigit) else { return nil }
        var tokens = Self.tokens(text)[...]
        if case .word(let weekday)? = tokens.first, Self.month(named: weekday) == nil {
            guard Self.weekdays.contains(String(weekday.prefix(3))) || weekday.count == 2 else { return nil }
            tokens = tokens.dropFirst()
        }
        if case .number(let value, let digits, _)? = tokens.first, digits > 4 {
            guard !text.hasPrefix("-"), let compact = Self.compact(value, digits, tokens.dropFirst(), isExpected)
            else { return nil }
            spelling = compact
            return
        }

        var numbers: [(value: Int, digits: Int, next: UInt8)] = []
        var month: Int?
        while numbers.count + (month == nil ? 0 : 1) < 3, let token = tokens.popFirst() {
            switch token {
            case .number(let value, let digits, let next): numbers.append((value, digits, next))
            case .word(let word) where Self.fillers.contains(word): continue
            case .word(let word):
                guard month == nil, let named = Self.month(named: word) else { return nil }
                month = named
            }
        }
        guard numbers.count == (month == nil ? 3 : 2), numbers.allSatisfy({ $0.digits <= 2 || $0.digits == 4 }),
            Self.isTime(tokens)
        else { return nil }

        let first = numbers[0]
        let last = numbers[numbers.count - 1]
        if month == nil {
            guard first.next == numbers[1].next,
                "./- ".utf8.contains(first.next) || first.next >= 0x80
                    || first.digits == 4 && first.next == UInt8(ascii: ":")
            else {
                return nil
            }
            separator = first.next
        }
        if first.digits == 4 || month != nil {
            let (year, day) = first.digits == 4 ? (first, last) : (last, first)
            guard let date = Self.day(year.value, month ?? numbers[1].value, day.value) else { return nil }
            spelling = .certain(date)
        } else {
            spelling = .numbers(first.value, numbers[1].value, last.value, hasLongYear: last.digits == 4)
            guard last.digits > 1, TableLayout.DateOrder.allCases.contains(where: { day($0) != nil }) else {
                return nil
            }
        }
    }

    func day(_ order: TableLayout.DateOrder) -> Day? {
        switch (spelling, order) {
        case (.certain(let day), _): day
        case (.numbers(let day, let month, let year, _), .dayFirst): Self.day(year, month, day)
        case (.numbers(let month, let day, let year, _), .monthFirst): Self.day(year, month, day)
        case (.numbers(let year, let month, let day, let hasLongYear), .yearFirst):
            hasLongYear ? nil : Self.day(year, month, day)
        }
    }

    /// The orders in which these dates may be meant, the likeliest first. Two that agree on every date count as one.
    static func orders(of dates: [WrittenDate]) -> [TableLayout.DateOrder] {
        var readings: [(order: TableLayout.DateOrder, days: [Day])] = []
        for order in TableLayout.DateOrder.allCases {
            let days = dates.compactMap { $0.day(order) }
            if days.count == dates.count, !readings.contains(where: { $0.days == days }) {
                readings.append((order, days))
            }
        }
        func span(_ days: [Day]) -> Int { (days.max()?.daysSince1970 ?? 0) - (days.min()?.daysSince1970 ?? 0) }
        func narrow(to isLikely: (TableLayout.DateOrder, [Day]) -> Bool) {
            if readings.contains(where: isLikely) { readings = readings.filter(isLikely) }
        }
        // Days that are taken for years lie years apart.
        let shortest = readings.map { span($0.days) }.min() ?? 0
        narrow { _, days in span(days) <= max(360, 12 * shortest) || span(days) <= 3 * shortest }
        // Nobody puts the month first between dots.
        narrow { order, _ in order == .dayFirst && dates.first?.separator == UInt8(ascii: ".") }
        narrow { _, days in Set(days).count >= 4 && (days == days.sorted() || days == days.sorted(by: >)) }
        return readings.map(\.order)
    }

    private enum Token {
        case number(Int, digits: Int, next: UInt8)
        case word(String)
    }

    private static func tokens(_ text: String) -> [Token] {
        var tokens: [Token] = []
        var rest = text.utf8[...]
        while !rest.isEmpty {
            let between = rest.prefix { !$0.isDigit }
            if between.contains(where: { $0 > 0x40 }) {
                tokens += SearchText.words(String(Substring(between))).map(Token.word)
            }
            let digits = rest[between.endIndex...].prefix(while: \.isDigit)
            rest = rest[digits.endIndex...]
            guard !digits.isEmpty else { break }
            // 年 and 月 differ in their first byte.
            tokens.append(.number(Int(digits: digits) ?? 0, digits: digits.count, next: min(rest.first ?? 0, 0x80)))
        }
        return tokens
    }

    private static func compact(_ value: Int, _ digits: Int, _ rest: ArraySlice<Token>, _ isExpected: Bool)
        -> Spelling?
    {
        guard rest.isEmpty || isExpected || digits == 14 || (digits == 8 && rest.count > 1 && isTime(rest)) else {
            return nil
        }
        let date = digits == 14 ? value / 1_000_000 : value
        if digits == 8 || digits == 14, date >= 19_900_000, let day = day(date / 10_000, date / 100 % 100, date % 100) {
            return .certain(day)
        }
        guard isExpected else { return nil }
        switch digits {
        case 5 where (30_000...70_000).contains(value): return .certain(Day(daysSince1970: value - 25_569))
        case 6: return .numbers(value / 10_000, value / 100 % 100, value % 100, hasLongYear: false)
        case 7, 8: return .numbers(value / 1_000_000, value / 10_000 % 100, value % 10_000, hasLongYear: true)
        default: return nil
        }
    }

    /// Whether what follows a date is no more than a time of day or an offset.
    private static func isTime(_ tokens: ArraySlice<Token>) -> Bool {
        for token in tokens {
            switch token {
            case .word(let word) where fillers.contains(word) || weekdays.contains(String(word.prefix(3))): continue
            case .word(let word): return word == "as"
            case .number(_, let digits, let next):
                return digits <= 2 ? ":.h".utf8.contains(next) : [4, 6].contains(digits) && tokens.count <= 2
            }
        }
        return true
    }

    private static func day(_ year: Int, _ month: Int, _ day: Int) -> Day? {
        let full = year >= 100 ? year : year + (year < 80 ? 2000 : 1900)
        return (1970...2199).contains(full) ? Day(year: full, month: month, day: day) : nil
    }

    private static func month(named word: String) -> Int? {
        guard word.count >= 3, word.count <= 12 else { return nil }
        // The longest start wins, which tells Czech "červen" from "července".
        return (3...word.count).reversed().lazy.compactMap { months[String(word.prefix($0))] }.first
    }

    private static let months = Dictionary(
        uniqueKeysWithValues: [
            "jan ene gen led sty", "feb fev unor lut", "mar mrz mrt maa mae brez", "apr avr abr dub kwi",
            "may mai mei mag maj kvet", "jun juin giu cerv cze", "jul juil lug cervence cervenec cvc lip",
            "aug aou ago srp sie", "sep set zar wrz", "oct okt ott out rij paz", "nov lis", "dec dez dic des pros gru",
        ].enumerated().flatMap { index, names in names.split(separator: " ").map { (String($0), index + 1) } })

    private static let weekdays: Set = [
        "mon", "tue", "wed", "thu", "fri", "sat", "sun", "die", "mit", "don", "fre", "sam", "son",
    ]
    private static let fillers: Set = [
        "st", "nd", "rd", "th", "er", "de", "of", "at", "um", "t", "z", "r", "年", "月", "日",
    ]
}
