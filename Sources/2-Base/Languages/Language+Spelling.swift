import CollettaAPI
import Foundation

extension Language {
    package func spell(_ number: Int) -> String {
        (number < 0 ? "−" : "") + grouped(String(number.magnitude))
    }

    /// Such as `€1,250` or `€12.50`. A whole amount has decimals only when `exact`, as in a column of figures.
    package func spell(_ money: Money, exact: Bool = false) -> String {
        let (whole, fraction) = money.digits
        let showsFraction = !fraction.isEmpty && (exact || money.minor % money.currency.minorPerUnit != 0)
        let amount = grouped(whole) + (showsFraction ? decimalMark + fraction : "")
        var symbol = money.currency.symbol
        if symbol.count > 1, moneyPattern.hasPrefix("{currency}{") { symbol += "\u{A0}" }
        return (money.minor < 0 ? "−" : "") + Self.fill(moneyPattern, ["amount": amount, "currency": symbol])
    }

    /// As someone would type it into a field.
    package func typed(_ money: Money) -> String {
        let (whole, fraction) = money.digits
        let isWhole = money.minor % money.currency.minorPerUnit == 0
        return (money.minor < 0 ? "-" : "") + whole + (isWhole ? "" : decimalMark + fraction)
    }

    package func spell(_ day: Day) -> String {
        let (year, month, day) = day.parts
        return Self.fill(datePattern, ["day": String(day), "month": months[month - 1], "year": String(year)])
    }

    package func spell(_ birthday: Birthday) -> String {
        Self.fill(dayAndMonthPattern, ["day": String(birthday.day), "month": months[birthday.month - 1]])
    }

    package func spell(_ time: Timestamp, in zone: TimeZone) -> String {
        let (day, milliseconds) = time.local(in: zone)
        return "\(spell(day)), \(milliseconds / 3_600_000):\((milliseconds / 60_000 % 60).padded(to: 2))"
    }

    private func grouped(_ digits: String) -> String {
        guard digits.utf8.count > 3 else { return digits }
        return grouped(String(digits.dropLast(3))) + groupMark + digits.suffix(3)
    }

    private static func fill(_ pattern: String, _ values: [String: String]) -> String {
        pattern.utf8.split { $0 == UInt8(ascii: "{") || $0 == UInt8(ascii: "}") }.map { piece in
            let text = String(Substring(piece))
            return values[text] ?? text
        }.joined()
    }
}
