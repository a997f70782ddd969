import CollettaAPI

/// A table's columns, and what is open about them.
package struct TableSummary: Codable, Sendable {
    package var fingerprint: String
    package var columns: [TableOutline.Column]
    package var layout: TableLayout
    package var question: Message?
    package var topic: TableOutline.Topic?
    /// For a question about statuses: the word that it is about.
    package var status: String?
    /// For a question about dates: the orders that fit.
    package var dateOrders: [TableLayout.DateOrder]?
}

/// A table has no amounts until its question is answered.
package struct UnclearTable: Error {
    package var summary: TableSummary
}

/// Reads any bank's table by general rules. What they cannot settle is asked, and never guessed in silence.
struct TableReader {
    /// A payment, once the table's spelling is known.
    struct Row {
        let payment: TableRows.Payment
        let day: Day
        let currency: Currency
        var minor: Int
        var fee: Int
        var balance: Int?
    }

    let table: Table
    let hints: StatementFile.Hints
    let answer: TableLayout
    /// It has a question also where the file could be read, but only on an assumption.
    var summary: TableSummary
    private(set) var warnings: [Message] = []
    private let unexplained: [Int]
    private var unbookedCount = 0

    var roles: [TableLayout.Role] { summary.layout.columns ?? [] }
    var moneyColumns: [Int] { roles.indices.filter { [.amount, .credit, .debit].contains(roles[$0]) } }

    init(_ table: Table, hints: StatementFile.Hints) throws {
        let guess = ColumnGuess(table)
        self.table = table
        self.hints = hints
        answer = hints.layout ?? hints.layouts[table.fingerprint] ?? TableLayout()
        let given = answer.columns ?? (table.origin == .qif ? QIFReader.roles : nil)
        unexplained = given == nil ? guess.unexplained : []
        summary = TableSummary(fingerprint: table.fingerprint, columns: guess.outline, layout: answer)
        summary.layout.columns = given ?? guess.roles
        summary.layout.encoding = hints.encoding
        if given == nil, let question = guess.question { throw unclear(.columns, question) }
        guard roles.contains(.date), roles.contains(.amount) != roles.contains(where: { $0 == .credit || $0 == .debit })
        else {
            throw unclear(
                .columns,
                Message("Name a column for the date, and either one for the amount or those for money in and out."))
        }
    }

    /// One for each account and currency.
    mutating func statements() throws -> [Statement] {
        let listed: TableRows
        do {
            listed = try TableRows(table, roles: roles, unexplained: unexplained, answer: answer)
        } catch let problem as Problem where answer.columns != nil {
            // The answer may be the fault, so it must be possible to give another.
            throw unclear(.columns, problem.message)
        }
        unbookedCount = listed.unbooked
        let rows = try rows(of: listed.payments)
        let describer = RowDescriber(roles: roles, payments: listed.payments)
        let own = accountInPreamble
        let groups = Dictionary(grouping: rows.indices) {
            [ownAccount(of: rows[$0].payment) ?? own, rows[$0].currency.description]
        }
        var statements = groups.sorted { $0.value[0] < $1.value[0] }.map { key, indices in
            statement(of: groups.count == 1 ? rows : indices.map { rows[$0] }, account: key[0], describer: describer)
        }
        if statements.isEmpty {
            statements = [Statement(source: source, account: own, currency: namedCurrency, movements: [])]
        }
        // FreeXL gives no value for a formula.
        if listed.withoutAmount > 0, case .sheet = table.origin {
            statements[0].doubt = Message("Some rows have a date and no amount that can be read.")
        }
        warnings += Statement.leftOut(unbooked: unbookedCount) + listed.warnings
        return statements
    }

    /// Notes what a reading assumes. Questions are put one at a time, and the others show as warnings meanwhile.
    mutating func ask(_ topic: TableOutline.Topic, _ question: Message) {
        guard summary.question == nil else { return warnings.append(question) }
        summary.question = question
        summary.topic = topic
    }

    func unclear(_ topic: TableOutline.Topic, _ question: Message) -> UnclearTable {
        var asked = summary
        asked.question = question
        asked.topic = topic
        // An earlier question is still open, so the assumption for it must not come back as an answer.
        if summary.topic == .dateOrder { asked.layout.dateOrder = nil }
        return UnclearTable(summary: asked)
    }

    private var source: Statement.Source { table.origin == .qif ? .qif : .csv }

    /// Oldest first.
    private mutating func rows(of payments: [TableRows.Payment]) throws -> [Row] {
        let days = try days(of: payments)
        let currencies = try currencies(of: payments)
        let mark = try decimalMark(of: payments, currencies)
        let balanceColumn = roles.firstIndex(of: .balance)
        let balances = zip(payments, currencies).map { Self.minor($0.cells[cell: balanceColumn], mark, $1) }
        let amounts = try amounts(of: payments, mark, currencies, balances: balances, days: days)
        let fees = fees(of: payments, mark, currencies)
        var rows = payments.indices.map {
            Row(
                payment: payments[$0], day: days[$0], currency: currencies[$0], minor: amounts[$0], fee: fees[$0],
                balance: balances[$0])
        }
        if Self.isNewestFirst(rows) { rows.reverse() }
        if areInMinorUnits(rows) {
            for index in rows.indices {
                let unit = rows[index].currency.minorPerUnit
                rows[index].minor /= unit
                rows[index].fee /= unit
                rows[index].balance = rows[index].balance.map { $0 / unit }
            }
        }
        if !areFeesSeparate(in: rows) {
            for index in rows.indices { rows[index].fee = 0 }
        }
        return rows
    }

    private static func isNewestFirst(_ rows: [Row]) -> Bool {
        guard let first = rows.first, let last = rows.last else { return false }
        guard first.day == last.day else { return first.day > last.day }
        func agreement(_ rows: [Row]) -> Int {
            max(
                RunningBalance(rows.map { ($0.minor, $0.balance) }).agreeing,
                RunningBalance(rows.map { ($0.minor - $0.fee, $0.balance) }).agreeing)
        }
        let forwards = agreement(rows)
        let backwards = agreement(rows.reversed())
        // A pending row, which has no balance, is the newest.
        return forwards == backwards ? first.balance == nil && last.balance != nil : backwards > forwards
    }

    private mutating func statement(of rows: [Row], account: String?, describer: RowDescriber) -> Statement {
        let currency = rows[0].currency
        var statement = Statement(source: source, account: account, currency: currency, movements: [])
        statement.likelyAccount = likelyAccount(of: rows)
        let proof = BalanceProof(
            rows.map { .init(minor: $0.minor - $0.fee, balance: $0.balance, status: $0.payment.status) })
        let feeTitle = table.header[cell: roles.firstIndex(of: .fee)]
        var isEveryStatusKnown = true
        for (row, hasMoved) in zip(rows, proof.hasMoved) {
            if hasMoved == nil, case .unknown(let word) = row.payment.status {
                if isEveryStatusKnown { ask(aboutStatus: word) }
                isEveryStatusKnown = false
            } else if !(hasMoved ?? (row.payment.status == .booked)) {
                unbookedCount += 1
                continue
            }
            if row.minor != 0 {
                let amount = Money(minor: row.minor, currency: currency)
                statement.movements.append(describer.movement(row.payment, day: row.day, amount: amount))
            }
            if row.fee != 0 {
                statement.movements.append(
                    Movement(day: row.day, amount: Money(minor: -row.fee, currency: currency), text: feeTitle))
            }
        }
        if proof.isBroken {
            statement.doubt = Message("The file's running balance does not follow its amounts. Rows may be missing.")
        }
        guard let lastDay = statement.movements.lazy.map(\.day).max() else { return statement }
        statement.closing = proof.closing.map { .init(amount: Money(minor: $0, currency: currency), day: lastDay) }
        // The export may have been made in the middle of its last day.
        statement.coversThrough = lastDay.adding(days: -1)
        return statement
    }

    private mutating func ask(aboutStatus word: String) {
        ask(.status, Message("It is not clear whether the bank has booked the rows that are marked “\(word)”."))
        if summary.topic == .status, summary.status == nil { summary.status = word }
    }

    private func ownAccount(of payment: TableRows.Payment) -> String? {
        Self.accountNumber(payment.cells[cell: roles.firstIndex(of: .ownAccount)])
    }

    /// A number that is the same on every row, under a title that does not say whose account it is.
    private func likelyAccount(of rows: [Row]) -> String? {
        guard answer.columns == nil, !roles.contains(.ownAccount) else { return nil }
        let columns = roles.indices.filter { column in
            roles[column] == .ignored && Vocabulary.account.matches(table.header[cell: column])
                && rows.allSatisfy { $0.payment.cells[cell: column] == rows[0].payment.cells[cell: column] }
        }
        return columns.lazy.compactMap { Self.accountNumber(rows[0].payment.cells[cell: $0]) }.first
    }

    private static func accountNumber(_ cell: String) -> String? {
        cell.utf8.count(where: \.isDigit) >= 6 && RowDescriber.isIntact(cell) && !cell.contains("*") ? cell : nil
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
