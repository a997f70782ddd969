import CollettaAPI

/// A CSV file's columns, and what is open about them.
package struct TableSummary: Codable, Sendable {
    package var fingerprint: String
    package var columns: [TableOutline.Column]
    package var layout: TableLayout
    package var question: Message?
}

/// A CSV file has no amounts until its question is answered.
package struct UnclearTable: Error {
    package var summary: TableSummary
}

/// Reads any bank's CSV export by general rules. What they cannot settle is asked, and never guessed in silence.
struct TableReader {
    private let table: Table
    private let assumed: Currency?
    private let unexplained: [Int]
    /// It has a question also where the file could be read, but only on an assumption.
    private(set) var summary: TableSummary
    private(set) var warnings: [Message] = []
    private let answer: TableLayout

    private var roles: [TableLayout.Role] { summary.layout.columns ?? [] }

    init(_ table: Table, hints: StatementFile.Hints) throws {
        let guess = ColumnGuess(table)
        (self.table, assumed) = (table, hints.currency)
        answer = hints.layout ?? hints.layouts[table.fingerprint] ?? TableLayout()
        unexplained = answer.columns == nil ? guess.unexplained : []
        summary = TableSummary(fingerprint: table.fingerprint, columns: guess.outline, layout: answer)
        summary.layout.columns = answer.columns ?? guess.roles
        if answer.columns == nil, let question = guess.question { throw unclear(question) }
        guard roles.contains(.date), roles.contains(.amount) != roles.contains(where: { $0 == .credit || $0 == .debit })
        else {
            throw unclear(
                Message("Name a column for the date, and either one for the amount or those for money in and out."))
        }
    }

    /// One for each account and currency.
    mutating func statements() throws -> [Statement] {
        let rows: TableRows
        do {
            rows = try TableRows(table, roles: roles, unexplained: unexplained)
        } catch let problem as Problem where answer.columns != nil {
            // The answer may be the fault, so it must be possible to give another.
            throw unclear(problem.message)
        }
        warnings = rows.warnings
        let payments = rows.payments
        let days = try days(of: payments)
        let currencies = try currencies(of: payments)
        let mark = try decimalMark(of: payments, currencies)
        let balanceColumn = roles.firstIndex(of: .balance)
        let balances = zip(payments, currencies).map { Self.minor($0.cells[cell: balanceColumn], mark, $1) }
        let amounts = try amounts(of: payments, mark, currencies, balances: balances)
        let fees = separateFees(of: payments, mark, currencies, amounts: amounts, balances: balances)

        let asListed = payments.indices.map { (amount: amounts[$0] - (fees?[$0] ?? 0), balance: balances[$0]) }
        let isNewestFirst =
            days.first == days.last
            ? RunningBalance(asListed.reversed()).holds : days.first ?? .example > days.last ?? .example
        let order = isNewestFirst ? Array(payments.indices.reversed()) : Array(payments.indices)
        let describer = RowDescriber(roles: roles, payments: payments)
        let own = accountInPreamble
        let groups = Dictionary(grouping: order) { [ownAccount(of: payments[$0]) ?? own, currencies[$0].description] }

        var statements = groups.sorted { $0.value[0] < $1.value[0] }.map { key, indices in
            let (own, currency) = (key[0], currencies[indices[0]])
            var statement = Statement(source: .csv, account: own, currency: currency, movements: [])
            for index in indices {
                let amount = Money(minor: amounts[index], currency: currency)
                if amount.minor != 0 {
                    statement.movements.append(describer.movement(payments[index], day: days[index], amount: amount))
                }
                guard let fee = fees?[index], fee != 0 else { continue }
                statement.movements.append(
                    Movement(
                        day: days[index], amount: Money(minor: -fee, currency: currency),
                        text: table.header[cell: roles.firstIndex(of: .fee)]))
            }
            let running = RunningBalance(indices.lazy.map { asListed[$0] })
            let lastDay = indices.lazy.map { days[$0] }.max()
            if running.agreeing < running.steps {
                warnings.append(Message("The file's running balance does not follow its amounts. Rows may be missing."))
            } else if let last = indices.last, let balance = balances[last], days[last] == lastDay {
                statement.closing = .init(amount: Money(minor: balance, currency: currency), day: days[last])
            }
            // The export may have been made in the middle of its last day.
            statement.coversThrough = lastDay?.adding(days: -1)
            return statement
        }
        if statements.isEmpty {
            statements = [Statement(source: .csv, account: own, currency: namedCurrency, movements: [])]
        }
        return statements
    }

    /// Above zero for a word that means money in, and below for money out.
    static func direction(_ word: String) -> Int? {
        if word == "+" { return 1 }
        guard word.utf8.count <= 20 else { return nil }
        return word == "-" || Vocabulary.moneyOut.matches(word) ? -1 : Vocabulary.moneyIn.matches(word) ? 1 : nil
    }

    private func unclear(_ question: Message) -> UnclearTable {
        var asked = summary
        asked.question = question
        return UnclearTable(summary: asked)
    }

    private var moneyColumns: [Int] { roles.indices.filter { [.amount, .credit, .debit].contains(roles[$0]) } }

    private static func minor(_ cell: String, _ mark: TableLayout.DecimalMark, _ currency: Currency) -> Int? {
        WrittenAmount(cell).flatMap { written in
            written.size(mark, decimals: currency.decimals).map { written.isNegative ? -$0 : $0 }
        }
    }

    private mutating func days(of payments: [TableRows.Payment]) throws -> [Day] {
        let dates = payments.map(\.date)
        var orders = WrittenDate.orders(of: dates)
        if orders.count > 1, !dates.isEmpty {
            // Another date in the file, such as the end of its period, may allow only one.
            let others = (table.preamble + table.rows.prefix(300) + table.rows.suffix(5)).joined().compactMap {
                WrittenDate($0)
            }
            .filter { $0.separator == dates[0].separator }
            let fitting = orders.filter { order in others.allSatisfy { $0.day(order) != nil } }
            if !fitting.isEmpty { orders = fitting }
        }
        let isAmerican = payments.first?.cells.contains {
            $0 == "USD" || $0.hasSuffix(" PM") || $0.hasSuffix(" AM") || WrittenAmount($0)?.sharedSign == "$"
        }
        if isAmerican == true, let index = orders.firstIndex(of: .monthFirst) { orders.swapAt(0, index) }
        if let given = answer.dateOrder, orders.count > 1, dates.allSatisfy({ $0.day(given) != nil }) {
            orders = [given]
        }
        guard let order = orders.first else {
            throw Problem(
                .unreadableFile,
                "Some dates have the day first and others the month. Export the file again, and do not save it in a spreadsheet."
            )
        }
        if orders.count > 1, let example = payments.first(where: { $0.date.day(order) != $0.date.day(orders[1]) }),
            let (one, other) = example.date.day(order).flatMap({ one in example.date.day(orders[1]).map { (one, $0) } })
        {
            summary.question = Message(
                "The date “\(example.cells[cell: roles.firstIndex(of: .date)])” may be \(one) or \(other).")
        }
        summary.layout.dateOrder = order
        return dates.compactMap { $0.day(order) }
    }

    /// From the titles of the amounts, or from the rows above the table.
    private var namedCurrency: Currency? {
        Self.currency(in: moneyColumns.map { table.header[cell: $0] })
            ?? Self.currency(in: [table.header[cell: roles.firstIndex(of: .balance)]])
            ?? table.preamble.joined().lazy.compactMap { WrittenAmount($0)?.currency ?? Currency($0) }.first
            ?? Self.currency(
                in: table.preamble.joined().filter { cell in
                    Vocabulary.descriptions.contains { $0 == .currency && $1.matches(cell) }
                })
    }

    static func currency(in texts: [String]) -> Currency? {
        texts.lazy.flatMap { $0.split { $0.isWhitespace || "()[]/_:,$".contains($0) } }
            .compactMap {
                Currency.named(
                    $0.allSatisfy(\.isASCII) && !$0.lowercased().hasPrefix("eur") ? String($0) : $0.uppercased())
            }.first
    }

    private func currencies(of payments: [TableRows.Payment]) throws -> [Currency] {
        let (column, moneyColumns) = (roles.firstIndex(of: .currency), moneyColumns)
        let (inTitle, elsewhere) = (Self.currency(in: moneyColumns.map { table.header[cell: $0] }), namedCurrency)
        var last: Currency?
        return try payments.map { payment in
            let written = moneyColumns.lazy.compactMap { WrittenAmount(payment.cells[cell: $0]) }.first
            if let named = written?.currency ?? inTitle ?? Currency.named(payment.cells[cell: column].uppercased())
                ?? elsewhere ?? last
            {
                last = named
                return named
            }
            if let sign = written?.sharedSign, let assumed, !WrittenAmount.mayStand(sign, for: assumed) {
                throw Problem(
                    .foreignStatement, "This statement is in \(sign), not in \(assumed.description).", field: "file")
            }
            return assumed ?? .unnamed
        }
    }

    private mutating func decimalMark(of payments: [TableRows.Payment], _ currencies: [Currency]) throws
        -> TableLayout.DecimalMark
    {
        var marks = TableLayout.DecimalMark.allCases
        var example: (cell: String, currency: Currency)?
        var hasWholeNumbers = false
        let moneyColumns = moneyColumns
        for (payment, currency) in zip(payments, currencies) {
            for cell in moneyColumns.map({ payment.cells[cell: $0] }) {
                guard let written = WrittenAmount(cell) else { continue }
                marks = marks.filter { written.size($0, decimals: currency.decimals) != nil }
                guard !marks.isEmpty else {
                    throw Problem(
                        .unreadableFile,
                        "“\(cell)” in the row “\(TableRows.quoted(payment.cells))” has too many decimals, is too large, or has another decimal mark than the rows before it."
                    )
                }
                if written.isWhole {
                    hasWholeNumbers = hasWholeNumbers || !written.isZero
                } else if marks.count == 2, Set(marks.map { written.size($0, decimals: currency.decimals) }).count == 2
                {
                    example = (cell, currency)
                }
            }
        }
        // What is left is a file whose amounts all look like "1.000".
        if marks.count == 2, let (cell, currency) = example {
            let used: TableLayout.DecimalMark = cell.contains(".") ? .point : .comma
            let others = (table.preamble + payments.prefix(300).map(\.cells)).joined().compactMap(WrittenAmount.init)
            let fitting = marks.filter { mark in others.allSatisfy { $0.size(mark, decimals: 3) != nil || $0.isWhole } }
            if fitting.count == 1 {
                marks = fitting
            } else if currency.decimals == 0 || (currency.decimals == 2 && hasWholeNumbers) {
                marks.removeAll { $0 == used }
            } else if let given = answer.decimalMark
                ?? (currency.decimals == 3 && used == .point && table.delimiter == UInt8(ascii: ",") ? used : nil)
            {
                marks = [given]
            } else {
                throw unclear(
                    Message(
                        "In the amount “\(cell)”, it is not clear whether the mark is for decimals or for thousands."))
            }
        } else if currencies.first == .unnamed, marks.count == 1, Self.mayHaveThreeDecimals(payments, moneyColumns),
            answer.decimalMark != marks[0]
        {
            throw unclear(
                Message("The file names no currency, so it is not clear whether its amounts have three decimals."))
        }
        summary.layout.decimalMark = marks[0]
        return marks[0]
    }

    private static func mayHaveThreeDecimals(_ payments: [TableRows.Payment], _ columns: [Int]) -> Bool {
        payments.allSatisfy { payment in
            columns.compactMap { WrittenAmount(payment.cells[cell: $0]) }.allSatisfy { written in
                !written.isWhole && written.size(.point, decimals: 3) != nil && written.size(.comma, decimals: 3) != nil
            }
        }
    }

    private mutating func amounts(
        of payments: [TableRows.Payment], _ mark: TableLayout.DecimalMark, _ currencies: [Currency], balances: [Int?]
    ) throws -> [Int] {
        func values(_ role: TableLayout.Role) -> [Int] {
            let column = roles.firstIndex(of: role)
            return zip(payments, currencies).map { Self.minor($0.cells[cell: column], mark, $1) ?? 0 }
        }
        guard let column = roles.firstIndex(of: .amount) else {
            // Money out may be signed throughout. A value against its column's usual sign is a reversal.
            func sizes(_ values: [Int]) -> [Int] {
                values.reduce(0) { $0 + $1.signum() } > 0 ? values : values.map(-)
            }
            var credits = values(.credit)
            let debits = sizes(values(.debit))
            if credits.contains(where: { $0 < 0 }), credits.allSatisfy({ $0 <= 0 }) {
                guard
                    let isCard = answer.spendingIsPositive
                        ?? (credits.count { $0 < 0 } > 1 && debits.contains { $0 > 0 } ? true : nil)
                else {
                    throw unclear(
                        Message("The column of money in is negative. That may be a reversal, or a card statement."))
                }
                if isCard { credits = credits.map(-) }
            }
            if let both = payments.indices.first(where: { credits[$0] != 0 && debits[$0] != 0 }) {
                throw unclear(
                    Message("The row “\(TableRows.quoted(payments[both].cells))” has both money in and money out."))
            }
            return zip(credits, debits).map(-)
        }
        var signs = AmountSigns(table: table, roles: roles, payments: payments, column: column, balances: balances)
        let amounts = signs.applied(to: values(.amount), spendingIsPositive: answer.spendingIsPositive)
        if let question = signs.question, signs.isUnreadable { throw unclear(question) }
        if let assumption = signs.question { warnings.append(assumption) }
        return amounts
    }

    /// A fee is a payment of its own only where the running balance shows that it was taken beside the amount.
    private mutating func separateFees(
        of payments: [TableRows.Payment], _ mark: TableLayout.DecimalMark, _ currencies: [Currency], amounts: [Int],
        balances: [Int?]
    ) -> [Int]? {
        guard let column = roles.firstIndex(of: .fee) else { return nil }
        let fees = zip(payments, currencies).map { abs(Self.minor($0.cells[cell: column], mark, $1) ?? 0) }
        func holds(_ amounts: [Int]) -> Bool {
            let rows = zip(amounts, balances).map { (amount: $0, balance: $1) }
            return RunningBalance(rows).holds || RunningBalance(rows.reversed()).holds
        }
        guard fees.contains(where: { $0 != 0 }), !holds(amounts) else { return nil }
        if holds(zip(amounts, fees).map(-)) { return fees }
        warnings.append(
            Message("The fees in the column “\(table.header[cell: column])” are taken to be part of the amounts."))
        return nil
    }

    private func ownAccount(of payment: TableRows.Payment) -> String? {
        let cell = payment.cells[cell: roles.firstIndex(of: .ownAccount)]
        return cell.utf8.count(where: \.isDigit) >= 6 && RowDescriber.isIntact(cell) && !cell.contains("*") ? cell : nil
    }

    private var accountInPreamble: String? {
        let named = Set(
            table.preamble.joined().compactMap {
                $0.firstMatch(
                    of: /\b[A-Z]{2}[0-9]{2}(?: ?[A-Z0-9]{4}){3,7}(?: ?[0-9]{1,3})?\b/.wordBoundaryKind(.simple)
                ).flatMap { IBAN(String($0.0)) }?.description
            })
        return named.count == 1 ? named.first : nil
    }
}
