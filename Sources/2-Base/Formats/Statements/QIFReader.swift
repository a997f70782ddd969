import CollettaAPI
import Foundation

/// Turns Quicken's QIF into a table, since it leaves the order of dates and the decimal mark as open as CSV does.
struct QIFReader {
    static let roles: [TableLayout.Role] = [.date, .amount, .name, .text, .text]

    private var rows = TableCells()
    private var fields: [Character: String] = [:]
    private var isInPayments = false
    private var accountCount = 0
    private var hasPaymentsOfAccount = false

    static func recognises(_ start: String) -> Bool {
        start.prefixMatch(of: /\s*!(type:|account|option:|clear:)/.ignoresCase()) != nil
    }

    static func read(_ text: Data) throws -> Table {
        let recordEnds = text.withUnsafeBytes { $0.count { $0 == UInt8(ascii: "^") } }
        guard recordEnds <= Statement.maximumMovements else { throw Statement.tooLong }
        var reader = QIFReader()
        for line in text.lazy.split(whereSeparator: { $0 == 0x0A || $0 == 0x0D }) {
            try reader.take(String(decoding: line.prefix(4000), as: UTF8.self).oneLine)
        }
        guard reader.fields.isEmpty else { throw Statement.cutShort }
        return Table(qifRows: reader.rows.all, header: ["Date", "Amount", "Payee", "Memo", "Number"])
    }

    private mutating func take(_ line: String) throws {
        guard let code = line.first else { return }
        if code == "!" {
            try enterSection(line.lowercased().filter { $0 != " " })
        } else if isInPayments, code == "^" {
            try endPayment()
        } else if isInPayments, "DTUPMN".contains(code) {
            // Otherwise the payment before it, which lacks its end, would be lost.
            guard fields[code] == nil || !"DT".contains(code) else { throw Statement.cutShort }
            fields[code] = String(line.dropFirst())
        }
    }

    private mutating func enterSection(_ name: String) throws {
        guard name != "!type:invst" else {
            throw Problem(.unreadableFile, "This QIF file is of an investment account, not of a bank account.")
        }
        isInPayments = ["bank", "cash", "ccard", "otha", "othl"].contains { name == "!type:" + $0 }
        if name == "!account" { hasPaymentsOfAccount = false }
    }

    private mutating func endPayment() throws {
        defer { fields = [:] }
        // Quicken starts an account with a payment to itself.
        guard !fields.isEmpty, fields["P"]?.lowercased() != "opening balance" else { return }
        if !hasPaymentsOfAccount { accountCount += 1 }
        hasPaymentsOfAccount = true
        guard accountCount == 1 else {
            throw Problem(.unreadableFile, "The file holds several accounts. Export one account at a time.")
        }
        let date = Self.plainDate(fields["D"] ?? "")
        let amount = fields["T"] ?? fields["U"] ?? ""
        guard WrittenDate(date, isExpected: true) != nil, WrittenAmount(amount) != nil else {
            let label = TableRows.quoted([fields["D"] ?? "", amount, fields["P"] ?? ""])
            throw Problem(.unreadableFile, "The movement \(label) has no readable date, amount or currency.")
        }
        try rows.add([date, amount, fields["P"] ?? "", fields["M"] ?? fields["P"] ?? "", fields["N"] ?? ""])
    }

    /// `1/ 5' 6` is 1/5/2006: numbers are padded with spaces, and an apostrophe marks a year from 2000.
    private static func plainDate(_ text: String) -> String {
        guard let separator = text.first(where: "/.-".contains), !text.contains(where: \.isLetter) else { return text }
        let halves = text.filter { $0 != " " }.split(separator: "'")
        guard halves.count == 2, let year = Int(digits: halves[1].utf8) else { return halves.joined() }
        return "\(halves[0])\(separator)\(year < 100 ? year + 2000 : year)"
    }
}
