import CollettaAPI
import Foundation

/// Reads the JSON of Fio banka's API, whose columns are numbered.
enum FioReader {
    static func read(_ data: Data) throws -> Statement {
        var movements: [Movement] = []
        let statement: JSON?
        do {
            // Each row is taken as it is parsed, since the whole tree would be twenty times the file's size.
            var parser = JSONParser(bytes: Array(data)) { row in
                guard row["column1"] != nil else { return true }
                if let movement = try movement(row) { movements.append(movement) }
                return false
            }
            statement = try parser.document()["accountStatement"]
        } catch let problem as Problem {
            throw Problem(.unreadableFile, problem.message)
        }
        guard let info = statement?["info"], let currency = info["currency"]?.text.flatMap(Currency.init),
            [nil, .null, []].contains(statement?["transactionList"]?["transaction"])
        else { throw Problem(.unreadableFile, "This is not a statement in Fio's JSON.") }

        func balance(_ amount: String, on date: String) -> Statement.Balance? {
            guard let amount = money(info[amount], currency), let day = day(info[date]) else { return nil }
            return Statement.Balance(amount: amount, day: day)
        }
        let number = info["accountId"]?.text.flatMap { account in info["bankId"]?.text.map { "\(account)/\($0)" } }
        return Statement(
            source: .fio, account: info["iban"]?.text ?? number, currency: currency,
            opening: balance("openingBalance", on: "dateStart"), closing: balance("closingBalance", on: "dateEnd"),
            coversFrom: day(info["dateStart"]), coversThrough: day(info["dateEnd"]), movements: movements)
    }

    private static func movement(_ row: JSON) throws -> Movement? {
        func text(_ column: Int) -> String? { row["column\(column)"]?["value"]?.text?.oneLine.nonEmpty }
        guard let currency = text(14).flatMap(Currency.init), let amount = money(row["column1"]?["value"], currency),
            let day = day(row["column0"]?["value"])
        else {
            throw Problem(.unreadableFile, "The movement \(text(22) ?? "") has no readable date, amount or currency.")
        }
        guard amount.minor != 0 else { return nil }

        let account = text(2).map { number in text(3).map { "\(number)/\($0)" } ?? number }
        let payersWords = [text(5).map { "VS " + $0 }, text(16), text(27)].compactMap { $0 }
        return Movement(
            day: day, amount: amount, bankID: Movement.identifier(text(22)), name: text(10)?.cut(toScalars: 140),
            account: (text(2).flatMap(IBAN.init) ?? account.flatMap(IBAN.init))?.description
                ?? account?.cut(toScalars: 70),
            text: Movement.text(joining: payersWords.isEmpty ? [text(7) ?? text(25) ?? text(8) ?? ""] : payersWords))
    }

    private static func money(_ value: JSON?, _ currency: Currency) -> Money? {
        value?.text.flatMap { Money(jsonNumber: $0, currency: currency) }
    }

    /// Either `2027-01-04+0100`, or midnight in Prague as milliseconds since 1970.
    private static func day(_ value: JSON?) -> Day? {
        guard let text = value?.text else { return nil }
        guard (12...13).contains(text.utf8.count), let milliseconds = Int(digits: text.utf8) else {
            return Statement.day(text)
        }
        return TimeZone(identifier: "Europe/Prague").map(Timestamp(millisecondsSince1970: milliseconds).day)
    }
}
