import CollettaAPI
import Foundation

@testable import Formats

/// Whatever is in no other format is tried as a table, which is slow. So each target passes on only its own kind.
enum Statements {
    static func camt(_ data: Data) throws {
        guard ZipArchive.isArchive(data) || letters(data).first(where: { $0 > 0x20 }) == UInt8(ascii: "<"),
            let statement = try read(data)?.statements.first, let first = statement.movements.first,
            statement.source == .camt053, let account = IBAN("DE89370400440532013000")
        else { return }
        let nothing = Money(minor: 0, currency: first.amount.currency)
        let written = CamtWriter.statement(
            id: "1", account: account, opening: nothing, day: first.day, movements: [first])
        let again = try StatementFile(reading: written).statements.flatMap(\.movements)
        check(again.map(\.amount) == [first.amount] && again[0].day == first.day, "a written entry reads the same")
    }

    static func text(_ data: Data, if isOwnKind: (String) -> Bool) throws {
        guard isOwnKind(String(decoding: data.prefix(8192), as: UTF8.self)) else { return }
        try read(data, hints: .init(currency: data.choice(of: [nil, .euro, Currency("JPY")]), zone: .gmt))
    }

    static func workbook(_ data: Data) throws {
        let isMarkup = letters(data).first { $0 > 0x20 } == UInt8(ascii: "<")
        if isMarkup || ZipArchive.isArchive(data) || XLSReader.recognises(data) { try read(data) }
    }

    /// A question is answered as an operator might: with the layout on offer, or with one that is wrong.
    static func table(_ data: Data) throws {
        var hints = StatementFile.Hints(currency: data.choice(of: [nil, .euro, Currency("JPY"), Currency("KWD"), nil]))
        do {
            try read(data, hints: hints)
        } catch let unclear as UnclearTable {
            check(unclear.summary.question != nil, "an unclear table has a question")
            let roles = TableLayout.Role.allCases
            let wrong = [.date, .amount] + data.suffix(6).map { roles[Int($0) % roles.count] }
            hints.layout = TableLayout(
                columns: data.choice(of: [unclear.summary.layout.columns, wrong]),
                dateOrder: data.choice(of: TableLayout.DateOrder.allCases),
                decimalMark: data.choice(of: [.point, .comma]),
                spendingIsPositive: data.choice(of: [true, false, nil]))
            try read(data, hints: hints)
        }
    }

    @discardableResult
    static func read(_ data: Data, hints: StatementFile.Hints = .init()) throws -> StatementFile? {
        let file: StatementFile?
        do {
            file = try unlessRefused { try StatementFile(reading: data, hints: hints) }
        } catch is UnclearTable where FuzzTarget.chosen != .tables || hints.layout != nil {
            return nil
        }
        for statement in file?.statements ?? [] {
            let days = [statement.opening?.day, statement.closing?.day, statement.coversFrom, statement.coversThrough]
                .compactMap { $0 }
            for day in days + statement.movements.map(\.day) {
                check((1899...2999).contains(day.parts.year), "\(day) is far from the ends of the calendar")
            }
            check(statement.account?.utf8.contains(0) != true, "the account holds no NUL")
            for movement in statement.movements { verify(movement) }
        }
        return file
    }

    private static func verify(_ movement: Movement) {
        check((1...Money.maximumMinor).contains(abs(movement.amount.minor)), "\(movement.amount) can be booked")
        let texts = [movement.text, movement.name, movement.account, movement.bankID, movement.endToEndID]
        // PostgreSQL stores no NUL.
        check(texts.allSatisfy { $0?.utf8.contains(0) != true }, "no text holds a NUL")
    }

    private static func letters(_ data: Data) -> [UInt8] { Array(data).filter { $0 > 0 && $0 < 0x7F } }
}
