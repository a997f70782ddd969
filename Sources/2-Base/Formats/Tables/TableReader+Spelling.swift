import CollettaAPI

/// How a table writes its dates, currencies and decimals, each decided for the whole file.
extension TableReader {
    mutating func days(of payments: [TableRows.Payment]) throws -> [Day] {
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
            let written = example.cells[cell: roles.firstIndex(of: .date)]
            ask(.dateOrder, Message("The date “\(written)” may be \(one) or \(other)."))
            summary.dateOrders = orders
        }
        summary.layout.dateOrder = order
        let column = roles.firstIndex(of: .date)
        let isUTC = SearchText.words(table.header[cell: column]).contains { $0 == "utc" || $0 == "gmt" }
        return payments.compactMap { payment in
            let cell = payment.cells[cell: column]
            let time = isUTC && cell.utf8.count == 19 ? cell.replacing(" ", with: "T") + "Z" : cell
            return Statement.day(time, in: hints.zone) ?? payment.date.day(order)
        }
    }

    /// From the titles of the amounts, or from the rows above the table.
    var namedCurrency: Currency? {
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

    func currencies(of payments: [TableRows.Payment]) throws -> [Currency] {
        let column = roles.firstIndex(of: .currency)
        let moneyColumns = moneyColumns
        let inTitle = Self.currency(in: moneyColumns.map { table.header[cell: $0] })
        let elsewhere = namedCurrency
        var last: Currency?
        return try payments.map { payment in
            let written = moneyColumns.lazy.compactMap { WrittenAmount(payment.cells[cell: $0]) }.first
            if let named = written?.currency ?? inTitle ?? Currency.named(payment.cells[cell: column].uppercased())
                ?? elsewhere ?? last
            {
                last = named
                return named
            }
            if let sign = written?.sharedSign, let assumed = hints.currency, !WrittenAmount.mayStand(sign, for: assumed)
            {
                throw Problem(
                    .foreignStatement, "This statement is in \(sign), not in \(assumed.description).", field: "file")
            }
            return hints.currency ?? .unnamed
        }
    }

    mutating func decimalMark(of payments: [TableRows.Payment], _ currencies: [Currency]) throws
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
                    .decimalMark,
                    Message(
                        "In the amount “\(cell)”, it is not clear whether the mark is for decimals or for thousands."))
            }
        } else if currencies.first == .unnamed, table.origin != .qif, marks.count == 1,
            Self.mayHaveThreeDecimals(payments, moneyColumns),
            answer.decimalMark != marks[0]
        {
            throw unclear(
                .decimalMark,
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
}
