import CollettaAPI
import Foundation

/// Reads the bank and card statements of OFX 1 and 2, and of QFX.
struct OFXReader {
    /// Values by the name of their element, with its parent's in front where that matters: `LEDGERBAL.BALAMT`.
    private typealias Fields = [String: String]

    private let hints: StatementFile.Hints
    private var statements: [Statement] = []
    private var current = Statement(source: .ofx, movements: [])
    private var head: Fields = [:]
    private var payment: Fields?
    private var madeOn: Day?
    /// The places of the movements that are called a debit and have no minus sign.
    private var unsignedDebits: [Int] = []
    private var unbookedCount = 0

    static func recognises(_ start: String) -> Bool {
        let capitals = start.uppercased()
        return capitals.contains("OFXHEADER") || capitals.contains("<OFX>")
    }

    static func read(_ text: Data, hints: StatementFile.Hints) throws -> ([Statement], warnings: [Message]) {
        var reader = OFXReader(hints: hints)
        var scanner = OFXScanner()
        try scanner.scan(text) { try reader.take($0, in: $1) }
        guard !scanner.open.contains("OFX") else { throw Statement.cutShort }
        guard !reader.statements.isEmpty else {
            throw Problem(.unreadableFile, "The OFX file holds no statement of a bank account or a card.")
        }
        return (reader.statements, Statement.leftOut(unbooked: reader.unbookedCount))
    }

    private mutating func take(_ event: OFXScanner.Event, in parent: String?) throws {
        switch event {
        case .start("STMTRS"), .start("CCSTMTRS"):
            current = Statement(source: .ofx, movements: [])
            head = [:]
            unsignedDebits = []
        case .start("STMTTRN"):
            // Otherwise the payment before it, which lacks its end, would be lost.
            guard payment == nil else { throw Statement.cutShort }
            payment = [:]
        case .start("STMTTRNP"): unbookedCount += 1
        case .value("DTSERVER", let value): madeOn = Self.writtenDay(value)
        case .value(let name, let value) where payment != nil:
            let key = parent == "STMTTRN" ? name : "\(parent ?? "").\(name)"
            if payment?.count ?? 0 < 100 { payment?[key] = value }
        case .value(let name, let value):
            let key = parent == "LEDGERBAL" ? "LEDGERBAL." + name : name
            if head.count < 100, head[key] == nil { head[key] = value }
        case .end("STMTTRN"):
            if let payment { try addMovement(payment) }
            payment = nil
        case .end("STMTRS"), .end("CCSTMTRS"): try endStatement()
        case .start, .end: break
        }
    }

    private mutating func addMovement(_ fields: Fields) throws {
        let type = fields["TRNTYPE"]?.uppercased()
        guard type != "HOLD" else {
            unbookedCount += 1
            return
        }
        let currency = currency(named: fields["CURRENCY.CURSYM"] ?? head["CURDEF"])
        guard let amount = Self.money(fields["TRNAMT"], in: currency), let day = fields["DTPOSTED"].flatMap(day) else {
            let label = (fields["FITID"] ?? fields["NAME"] ?? "").cut(toScalars: 40)
            throw Problem(.unreadableFile, "The movement \(label) has no readable date, amount or currency.")
        }
        if fields["CORRECTFITID"] != nil {
            current.doubt = Message("The line of \(day) corrects an earlier one, which may be in the books already.")
        }
        guard amount.minor != 0 else { return }
        if type == "DEBIT", amount.minor > 0 { unsignedDebits.append(current.movements.count) }
        let name = fields["EXTDNAME"] ?? fields["NAME"]
        // Many banks put the start of the payer's message in the name.
        let text = fields["MEMO"] ?? name ?? ""
        try current.add(
            Movement(
                day: day, amount: amount, bankID: Movement.identifier(fields["FITID"]), name: name?.cut(toScalars: 140),
                account: fields["BANKACCTTO.ACCTID"]?.cut(toScalars: 70), text: Movement.text(joining: [text])))
    }

    private mutating func endStatement() throws {
        guard statements.count < Statement.maximumMovements else { throw Statement.tooLong }
        settleUnsignedDebits()
        let currency = head["CURDEF"] == nil ? current.movements.first?.amount.currency : nil
        current.currency = currency ?? self.currency(named: head["CURDEF"])
        current.account = account
        current.coversFrom = head["DTSTART"].flatMap(Self.writtenDay)

        let lastLineDay = current.movements.map(\.day).max()
        guard let end = head["DTEND"].flatMap(Self.writtenDay) ?? lastLineDay else { return statements.append(current) }
        // The standard leaves the end's own day out, and the file may have been made in the middle of it.
        let includesEnd = head["DTEND"]?.dropFirst(8).hasPrefix("2359") == true || lastLineDay == end
        current.coversThrough = includesEnd && madeOn ?? end > end ? end : end.adding(days: -1)

        // The balance is often that of the day of the download, which the lines do not lead to.
        if let balance = Self.money(head["LEDGERBAL.BALAMT"], in: current.currency ?? .unnamed),
            let day = head["LEDGERBAL.DTASOF"].flatMap(Self.writtenDay), day <= end, day >= lastLineDay ?? day
        {
            current.closing = .init(amount: balance, day: day)
        }
        statements.append(current)
    }

    /// The sign counts, but some banks write none at all and say "DEBIT" instead.
    private mutating func settleUnsignedDebits() {
        guard let first = unsignedDebits.first else { return }
        if current.movements.contains(where: { $0.amount.minor < 0 }) {
            let day = current.movements[first].day
            current.doubt = Message("The line of \(day) is called a debit, but its amount says that money came in.")
        } else {
            for index in unsignedDebits { current.movements[index].amount.minor.negate() }
        }
    }

    /// Nil where the bank has masked the number or put a token in its place.
    private var account: String? {
        guard let number = head["ACCTID"]?.cut(toScalars: 70) else { return nil }
        if IBAN(number) != nil { return number }
        guard number.allSatisfy({ $0.isNumber || " -./".contains($0) }) else { return nil }
        return [number, head["ACCTKEY"]].compactMap { $0 }.joined()
    }

    private func currency(named code: String?) -> Currency {
        code.flatMap { Currency($0.uppercased()) } ?? (code == nil ? hints.currency : nil) ?? .unnamed
    }

    /// `20261130233000.000[0:GMT]` has an offset in hours, and so may be another day here.
    private func day(_ text: String) -> Day? {
        guard let written = Self.writtenDay(text) else { return nil }
        guard text.utf8.contains(UInt8(ascii: "[")), let clock = Int(digits: text.utf8.dropFirst(8).prefix(6)),
            let hours = Double(text.drop { $0 != "[" }.dropFirst().prefix { $0 != ":" && $0 != "]" }), abs(hours) <= 14
        else { return written }
        let seconds = clock / 10_000 * 3600 + clock / 100 % 100 * 60 + clock % 100
        let time = written.start(in: .gmt).adding(seconds: seconds - Int(hours * 3600))
        return Statement.day(of: time, written: written, isMidnight: clock == 0, in: hints.zone)
    }

    private static func writtenDay(_ text: String) -> Day? {
        guard text.utf8.count >= 8, let digits = Int(digits: text.utf8.prefix(8)),
            (1900...2999).contains(digits / 10_000)
        else { return nil }
        return Day(year: digits / 10_000, month: digits / 100 % 100, day: digits % 100)
    }

    /// The standard allows a point or a comma before the decimals, and no mark between thousands.
    private static func money(_ text: String?, in currency: Currency) -> Money? {
        guard let text, let written = WrittenAmount(text) else { return nil }
        let mark: TableLayout.DecimalMark = text.last { $0 == "." || $0 == "," } == "," ? .comma : .point
        return written.minor(mark, in: currency).map { Money(minor: $0, currency: currency) }
    }
}
