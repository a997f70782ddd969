import CollettaAPI
import Foundation

#if canImport(_FoundationICU)
    import _FoundationICU
#endif

extension Language {
    package var decimalMark: String {
        remembered(.decimalMark) { $0.decimalSeparator ?? "." }
    }

    package func spell(_ number: Int) -> String {
        guard !hasFixedSpelling else { return String(number) }
        return (number < 0 ? "−" : "") + remembered(.number(number)) { number.magnitude.formatted(.number.locale($0)) }
    }

    /// Such as `€1,250` or `€12.50`. A whole amount has decimals only when `exact`, as in a column of figures.
    package func spell(_ money: Money, exact: Bool = false) -> String {
        guard !hasFixedSpelling else { return money.description }
        let isWhole = money.minor.isMultiple(of: money.currency.minorPerUnit)
        let decimals = exact || !isWhole ? money.currency.decimals : 0
        let size = remembered(.money(money, decimals: decimals)) { locale in
            let style = Decimal.FormatStyle.Currency(code: money.currency.description, locale: locale)
            let amount = Decimal(
                sign: .plus, exponent: -money.currency.decimals, significand: Decimal(money.minor.magnitude))
            return amount.formatted(style.presentation(.narrow).precision(.fractionLength(decimals)))
        }
        return (money.minor < 0 ? "−" : "") + size
    }

    /// Such as `twelve EUR 50/100`, as receipts and cheques have it.
    package func spellOut(_ money: Money) -> String {
        let formatter = NumberFormatter()
        formatter.locale = Locale(identifier: locale)
        formatter.numberStyle = .spellOut
        let (whole, fraction) = money.digits
        let spelt = formatter.string(from: NSNumber(value: money.minor / money.currency.minorPerUnit)) ?? whole
        // ICU puts soft hyphens into German and Italian numbers, which a PDF would print.
        let words = String(String.UnicodeScalarView(spelt.unicodeScalars.filter { $0 != "\u{AD}" }))
        return "\(words) \(money.currency)" + (fraction.isEmpty ? "" : " \(fraction)/\(money.currency.minorPerUnit)")
    }

    /// Such as `Jan`.
    package func name(ofMonthOf day: Day) -> String {
        Self.date(day).formatted(
            Date.FormatStyle(locale: Locale(identifier: locale), timeZone: .gmt).month(.abbreviated))
    }

    /// As someone would type it into a field.
    package func typed(_ money: Money) -> String {
        let (whole, fraction) = money.digits
        let isWhole = money.minor.isMultiple(of: money.currency.minorPerUnit)
        return (money.minor < 0 ? "-" : "") + whole + (isWhole ? "" : decimalMark + fraction)
    }

    package func spell(_ day: Day) -> String {
        guard !hasFixedSpelling else { return day.description }
        return remembered(.day(day)) { Self.date(day).formatted(dayAndMonth(in: $0).year()) }
    }

    package func spell(_ birthday: Birthday) -> String {
        guard let inLeapYear = Day(year: 2000, month: birthday.month, day: birthday.day) else { return "" }
        return Self.date(inLeapYear).formatted(dayAndMonth(in: Locale(identifier: locale)))
    }

    package func spell(_ time: Timestamp, in zone: TimeZone) -> String {
        let (day, milliseconds) = time.local(in: zone)
        let minute = milliseconds / 60_000
        guard !hasFixedSpelling else {
            return "\(day) \((minute / 60).padded(to: 2)):\((minute % 60).padded(to: 2)) \(zone.identifier)"
        }
        let clock = remembered(.minuteOfDay(minute)) { locale in
            Date(timeIntervalSince1970: Double(minute * 60)).formatted(
                Date.FormatStyle(time: .shortened, locale: locale, timeZone: .gmt))
        }
        return "\(spell(day)), \(clock)"
    }

    /// Such as `yesterday` or `in 3 days` within a week of today, and otherwise the date.
    package func spell(_ day: Day, from today: Day) -> String {
        let days = day.daysSince1970 - today.daysSince1970
        switch days {
        case 0: return self(Message("Today"))
        case -1: return self(Message("Yesterday"))
        case 1: return self(Message("Tomorrow"))
        case -6...(-2): return self(Message("\(-days) day ago|\(-days) days ago"))
        case 2...6: return self(Message("In \(days) day|In \(days) days"))
        default: return spell(day)
        }
    }

    /// By their two letters.
    package func name(ofCountry code: String) -> String {
        remembered(.country(code)) { $0.localizedString(forRegionCode: code) ?? code }
    }

    /// Such as `one` or `few`.
    func pluralCategory(of count: Int) -> String {
        remembered(.pluralCategory(count)) { locale in
            #if canImport(_FoundationICU)
                var status = U_ZERO_ERROR
                let rules = swift_uplrules_open(locale.identifier, &status)
                defer { swift_uplrules_close(rules) }
                var name = [UInt16](repeating: 0, count: 16)
                let length = swift_uplrules_select(rules, Double(count), &name, Int32(name.count), &status)
                return String(decoding: name.prefix(Int(max(length, 0))), as: UTF16.self)
            #else
                // Apple's ICU is reached only through a table of the app's, whose forms are the categories' own names.
                return String(
                    format: NSLocalizedString("category", tableName: "Plurals", comment: ""), locale: locale, count)
            #endif
        }
    }

    private static func date(_ day: Day) -> Date { Date(timeIntervalSince1970: Double(day.daysSince1970) * 86_400) }

    private func dayAndMonth(in locale: Locale) -> Date.FormatStyle {
        Date.FormatStyle(locale: locale, calendar: Calendar(identifier: .gregorian), timeZone: .gmt)
            .day().month(file.head.dateStyle == "long" ? .wide : .abbreviated)
    }

    /// ICU would take longer for a page's amounts than the rest of the page does, and most of them come again.
    private func remembered(_ value: Spelt.Value, _ spell: (Locale) -> String) -> String {
        let key = Spelt(locale: locale, value: value)
        return Spellings.shared.text(for: key) { spell(Locale(identifier: locale)) }
    }
}

private struct Spelt: Hashable {
    enum Value: Hashable {
        case decimalMark
        case number(Int)
        case money(Money, decimals: Int)
        case day(Day)
        case minuteOfDay(Int)
        case pluralCategory(Int)
        case country(String)
    }

    var locale: String
    var value: Value
}

private final class Spellings: @unchecked Sendable {
    static let shared = Spellings()

    private let lock = NSLock()
    private var known: [Spelt: String] = [:]

    func text(for key: Spelt, spell: () -> String) -> String {
        if let text = lock.withLock({ known[key] }) { return text }
        let text = spell()
        lock.withLock {
            if known.count >= 10_000 { known = [:] }
            known[key] = text
        }
        return text
    }
}
