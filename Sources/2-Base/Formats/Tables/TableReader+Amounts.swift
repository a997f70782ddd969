import CollettaAPI

/// How much each row moved, and which way.
extension TableReader {
    static func minor(_ cell: String, _ mark: TableLayout.DecimalMark, _ currency: Currency) -> Int? {
        WrittenAmount(cell)?.minor(mark, in: currency)
    }

    /// Above zero for a word that means money in, and below for money out.
    static func direction(_ word: String) -> Int? {
        if word == "+" { return 1 }
        guard word.utf8.count <= 20 else { return nil }
        return word == "-" || Vocabulary.moneyOut.matches(word) ? -1 : Vocabulary.moneyIn.matches(word) ? 1 : nil
    }

    mutating func amounts(
        of payments: [TableRows.Payment], _ mark: TableLayout.DecimalMark, _ currencies: [Currency], balances: [Int?],
        days: [Day]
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
                        .signs,
                        Message("The column of money in is negative. That may be a reversal, or a card statement."))
                }
                if isCard { credits = credits.map(-) }
            }
            if let both = payments.indices.first(where: { credits[$0] != 0 && debits[$0] != 0 }) {
                throw unclear(
                    .columns,
                    Message("The row “\(TableRows.quoted(payments[both].cells))” has both money in and money out."))
            }
            return zip(credits, debits).map(-)
        }
        // QIF's signs are the format's.
        if table.origin == .qif, answer.spendingIsPositive != true { return values(.amount) }
        var signs = AmountSigns(table: table, roles: roles, payments: payments, column: column, balances: balances)
        let amounts = signs.applied(to: values(.amount), spendingIsPositive: answer.spendingIsPositive)
        if let question = signs.question, signs.isUnreadable { throw unclear(.signs, question) }
        // One row's balance proves its sign where it follows from the books.
        let opening = payments.count == 1 ? balances[0].map { $0 - amounts[0] } : nil
        let books = days.first.map { hints.balanceOn($0.adding(days: -1)) }
        if let question = signs.question, opening == nil || opening != books { ask(.signs, question) }
        return amounts
    }

    /// What each row's fee takes, whether or not the amount includes it. One against the usual sign is given back.
    func fees(of payments: [TableRows.Payment], _ mark: TableLayout.DecimalMark, _ currencies: [Currency]) -> [Int] {
        let column = roles.firstIndex(of: .fee)
        let fees = zip(payments, currencies).map { Self.minor($0.cells[cell: column], mark, $1) ?? 0 }
        return fees.reduce(0) { $0 + $1.signum() } > 0 || fees.reduce(0, +) > 0 ? fees : fees.map(-)
    }

    /// Whether the fees were taken beside the amounts. The rows are oldest first.
    mutating func areFeesSeparate(in rows: [Row]) -> Bool {
        guard let first = rows.first, rows.contains(where: { $0.fee != 0 }) else { return false }
        let ifIncluded = RunningBalance(rows.lazy.map { ($0.minor, $0.balance) }).agreeing
        let ifSeparate = RunningBalance(rows.lazy.map { ($0.minor - $0.fee, $0.balance) }).agreeing
        if ifIncluded != ifSeparate { return ifSeparate > ifIncluded }
        // The oldest row has no balance before it, but the books have.
        if let balance = first.balance, first.fee != 0 {
            let change = balance - hints.balanceOn(first.day.adding(days: -1))
            if change == first.minor || change == first.minor - first.fee { return change != first.minor }
        }
        if let given = answer.feesAreSeparate { return given }
        let title = table.header[cell: roles.firstIndex(of: .fee)]
        ask(
            .fees,
            Message("It is not clear whether the fees in the column “\(title)” were taken on top of the amounts."))
        return false
    }

    /// Whether the amounts count cents. Nothing in a file of whole numbers says that they do not.
    mutating func areInMinorUnits(_ rows: [Row]) -> Bool {
        guard let first = rows.first, first.currency.decimals > 0, table.origin != .qif else { return false }
        let columns = moneyColumns + roles.indices.filter { roles[$0] == .balance || roles[$0] == .fee }
        let areBare = rows.allSatisfy { row in
            columns.compactMap { WrittenAmount(row.payment.cells[cell: $0]) }.allSatisfy {
                $0.isWhole && $0.currency == nil && $0.sharedSign == nil
            }
        }
        guard areBare else { return false }
        let unit = first.currency.minorPerUnit
        let books = hints.balanceOn(first.day.adding(days: -1))
        if let opening = first.balance.map({ $0 - first.minor }), books != 0, [opening, opening / unit].contains(books)
        {
            return opening != books
        }
        if let given = answer.amountsAreInCents { return given }
        let isTitledSo = moneyColumns.contains { Vocabulary.minorUnits.matches(table.header[cell: $0]) }
        // Hardly any payment is of less than one unit, and a workbook's numbers are what its cells show.
        let areLarge = 2 * rows.count { abs($0.minor) >= unit * unit } >= rows.count
        if isTitledSo || (areLarge && table.origin != .sheet(hasNumbers: true)) {
            let written = moneyColumns.map { first.payment.cells[cell: $0] }.first { !$0.isEmpty } ?? ""
            ask(.scale, Message("No amount has decimals, so it is not clear whether “\(written)” counts cents."))
        }
        return false
    }
}
