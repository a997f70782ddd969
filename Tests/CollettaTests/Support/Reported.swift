import CollettaAPI
import Foundation

/// A day of December 2025. It counts on into January, and back into November.
func december(_ day: Int) -> Day { Day(daysSince1970: 20_422 + day) }

/// A payment of that December, and the files in which one kind of report or another tells of such payments.
struct Reported: Sendable {
    /// The same for everyone who gives by one poster.
    static let reference = "RF462026000123"

    var day: Int
    var minor: Int
    var name: String
    var text = Reported.reference
    var id: String?
    /// Only camt tells it.
    var account: String?

    func on(_ day: Int) -> Reported {
        var moved = self
        moved.day = day
        return moved
    }

    func paid(from account: String) -> Reported {
        var payment = self
        payment.account = account
        return payment
    }

    static func numbered(_ prefix: String, _ payments: [Reported]) -> [Reported] {
        var numbered = payments
        for index in numbered.indices { numbered[index].id = "\(prefix)\(index + 1)" }
        return numbered
    }

    /// camt.052, .053 or .054. With an opening balance it has a closing one too.
    static func camt(_ kind: Int, _ payments: [Reported], opening: Int? = nil, days: ClosedRange<Int>? = nil) -> String
    {
        let first = december(days?.lowerBound ?? span(of: payments).lowerBound)
        let last = december(days?.upperBound ?? span(of: payments).upperBound)
        var head = ""
        if days != nil {
            head += "<FrToDt><FrDtTm>\(first)T00:00:00</FrDtTm><ToDtTm>\(last)T23:59:59</ToDtTm></FrToDt>"
        }
        if let opening {
            head += camtBalance("OPBD", opening, on: first)
            head += camtBalance("CLBD", opening + total(of: payments), on: last)
        }
        let entries: String = payments.map(\.camtEntry).joined()
        return String(decoding: Camt.file(kind: kind, id: UUID().uuidString, head: head, entries), as: UTF8.self)
    }

    /// It opens with nothing.
    static func mt940(_ payments: [Reported], days: ClosedRange<Int>? = nil) -> String {
        let period = days ?? span(of: payments)
        let sum = total(of: payments)
        var rows: [String] = [":60F:C\(swiftDate(period.lowerBound - 1))EUR0,00"]
        rows += payments.flatMap(\.swiftFields)
        rows.append(":62F:\(swiftMark(sum))\(swiftDate(period.upperBound))EUR\(swiftAmount(sum))")
        return swiftMessage(rows)
    }

    static func mt942(_ payments: [Reported]) -> String {
        var rows: [String] = [":34F:EUR0,", ":13D:\(swiftDate(span(of: payments).upperBound))1500+0100"]
        rows += payments.flatMap(\.swiftFields)
        return swiftMessage(rows)
    }

    /// CSV, with a column of ids if the payments have them, and a running balance if there is an opening one.
    static func table(_ payments: [Reported], opening: Int? = nil, isNewestFirst: Bool = false) -> String {
        var header = "Date,Name,Text,Amount"
        if payments.first?.id != nil { header += ",Transaction ID" }
        if opening != nil { header += ",Balance" }
        var balance = opening ?? 0
        var rows: [String] = []
        for payment in payments {
            balance += payment.minor
            var row = "\(december(payment.day)),\(payment.name),\(payment.text),\(cents(payment.minor).decimal)"
            if let id = payment.id { row += ",\(id)" }
            if opening != nil { row += ",\(cents(balance).decimal)" }
            rows.append(row)
        }
        if isNewestFirst { rows.reverse() }
        return lines([header] + rows)
    }

    static func lines(_ rows: [String]) -> String { rows.joined(separator: "\r\n") + "\r\n" }

    private static func total(of payments: [Reported]) -> Int { payments.map(\.minor).reduce(0, +) }

    private static func span(of payments: [Reported]) -> ClosedRange<Int> {
        let days: [Int] = payments.map(\.day)
        let first = days.min() ?? 1
        let last = days.max() ?? 1
        return first...last
    }

    // MARK: camt

    private var camtEntry: String {
        let role = minor < 0 ? "Cdtr" : "Dbtr"
        var party = "<\(role)><Nm>\(name)</Nm></\(role)>"
        if let account { party += "<\(role)Acct><Id><IBAN>\(account)</IBAN></Id></\(role)Acct>" }
        let detail = "<TxDtls><RltdPties>\(party)</RltdPties><RmtInf><Ustrd>\(text)</Ustrd></RmtInf></TxDtls>"
        return Camt.entry(cents(minor).decimal, id: id, day: december(day).description, detail)
    }

    private static func camtBalance(_ code: String, _ minor: Int, on day: Day) -> String {
        let direction = minor < 0 ? "DBIT" : "CRDT"
        let amount = "<Amt Ccy=\"EUR\">\(cents(abs(minor)).decimal)</Amt><CdtDbtInd>\(direction)</CdtDbtInd>"
        return "<Bal><Tp><CdOrPrtry><Cd>\(code)</Cd></CdOrPrtry></Tp>\(amount)<Dt><Dt>\(day)</Dt></Dt></Bal>"
    }

    // MARK: MT940 and MT942

    private var swiftFields: [String] {
        let date = Reported.swiftDate(day)
        return [
            ":61:\(date)\(date.suffix(4))\(Reported.swiftMark(minor))\(Reported.swiftAmount(minor))NTRFNONREF",
            ":86:166?00UEBERWEISUNG?20SVWZ+\(text)?32\(name)",
        ]
    }

    private static func swiftMessage(_ fields: [String]) -> String {
        let head: [String] = [":20:\(UUID().uuidString.prefix(16))", ":25:\(World.iban)", ":28C:1"]
        return lines(head + fields) + "-\r\n"
    }

    private static func swiftDate(_ day: Int) -> String {
        let digits: String = december(day).description.filter(\.isNumber)
        return String(digits.suffix(6))
    }

    private static func swiftMark(_ minor: Int) -> String { minor < 0 ? "D" : "C" }

    private static func swiftAmount(_ minor: Int) -> String {
        let digits = cents(minor).digits
        return "\(digits.whole),\(digits.fraction)"
    }
}
