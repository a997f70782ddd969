import CollettaAPI

/// Tells a table's payments from its other rows. A row that may hold money and fits nothing refuses the file.
struct TableRows {
    struct Payment {
        var cells: [String]
        var date: WrittenDate
        /// A row that is not booked is kept only with a balance, which may show that it moved money all the same.
        var status: RowStatus
        /// From the rows below it that only go on with its text.
        var moreText = ""
    }

    private(set) var payments: [Payment] = []
    private(set) var warnings: [Message] = []
    /// How many rows were left out as not booked yet, and how many for having no amount.
    private(set) var unbooked = 0
    private(set) var withoutAmount = 0

    private let table: Table
    private let roles: [TableLayout.Role]
    private let answer: TableLayout
    private let statusColumns: [Int]
    private let moneyColumns: [Int]
    private let dateColumn: Int?
    private let unexplained: Set<Int>
    /// The first and the last row that has a date.
    private let list: ClosedRange<Int>?
    /// Of each column of money so far, in thousandths.
    private var sums: [Int: (gained: Int, lost: Int)] = [:]
    /// By column and word.
    private var statuses: [Int: [String: RowStatus]] = [:]
    private var isInUnbookedSection = false
    private var followsPayment = false
    private var balances = 0

    init(_ table: Table, roles: [TableLayout.Role], unexplained: [Int], answer: TableLayout) throws {
        self.table = table
        self.roles = roles
        self.unexplained = Set(unexplained)
        self.answer = answer
        statusColumns = roles.indices.filter { roles[$0] == .status }
        moneyColumns = roles.indices.filter { [.amount, .credit, .debit].contains(roles[$0]) }
        dateColumn = roles.firstIndex(of: .date)
        let isDated = { [dateColumn] (row: [String]) in WrittenDate(row[cell: dateColumn], isExpected: true) != nil }
        list = table.rows.firstIndex(where: isDated).flatMap { first in
            table.rows.lastIndex(where: isDated).map { first...$0 }
        }

        for row in table.preamble
        where WrittenDate(row[cell: dateColumn]) != nil && Self.holdsMoney(row) && !Self.labels(row).isEmpty {
            guard Self.isSummary(row) else { throw Self.misfit(row) }
        }
        if let title = table.preamble.last { enterSection(title) }
        for index in table.rows.indices {
            let row = table.rows[index]
            if let date = WrittenDate(row[cell: dateColumn], isExpected: true) {
                try take(row, dated: date)
            } else {
                try takeUndated(index)
            }
        }
        try finish()
    }

    static func quoted(_ row: [String]) -> String {
        row.filter { !$0.isEmpty }.joined(separator: " | ").cut(toScalars: 70)
    }

    static func isSummary(_ row: [String]) -> Bool {
        labels(row).prefix(2).contains {
            Vocabulary.total.matches($0) || Vocabulary.balance.matches($0) || RowLabel($0) != nil
        }
    }

    private mutating func take(_ row: [String], dated date: WrittenDate) throws {
        followsPayment = false
        // Every record of QIF is a payment.
        let label = table.origin == .qif ? nil : label(of: row)
        let status = status(of: row)
        let hasBalance = WrittenAmount(row[cell: roles.firstIndex(of: .balance)]) != nil
        if isInUnbookedSection || (status == .unbooked && !(hasBalance && hasAmount(row))) {
            unbooked += 1
        } else if label == .balance || (label == .total && isSum(row)) {
            balances += hasAmount(row) ? 1 : 0
        } else if let cell = moneyColumns.map({ row[cell: $0] }).first(where: {
            !$0.isEmpty && WrittenAmount($0) == nil
        }) {
            throw Problem(
                .unreadableFile, "“\(cell.cut(toScalars: 30))” in the row “\(Self.quoted(row))” is not an amount.")
        } else if isShifted(row) || (!hasAmount(row) && hasStrayMoney(row)) {
            throw Self.misfit(row)
        } else if hasAmount(row) {
            payments.append(Payment(cells: row, date: date, status: status))
            followsPayment = true
            for column in moneyColumns {
                let value = WrittenAmount(row[cell: column])?.roughly ?? 0
                let sum = sums[column] ?? (0, 0)
                sums[column] = (sum.gained &+ max(value, 0), sum.lost &- min(value, 0))
            }
        } else if row.count(where: { !$0.isEmpty }) > 1 {
            withoutAmount += 1
        }
    }

    private mutating func takeUndated(_ index: Int) throws {
        let row = table.rows[index]
        let continues = followsPayment
        let hasNoDate = row[cell: dateColumn].isEmpty
        followsPayment = false
        if row == table.header { return }
        if Table.isHeader(row), table.rows[index...].prefix(3).contains(where: Table.isPayment) {
            throw Problem(
                .unreadableFile, "A second table starts at “\(Self.quoted(row))”. Export one account at a time.")
        }
        let isPayment = Table.isPayment(row) && Self.holdsMoney(row)
        guard hasAmount(row) || isPayment else {
            let isText =
                !Self.isSummary(row)
                && !row.contains { WrittenAmount($0) != nil && WrittenAmount($0)?.mayBeID == false }
            guard hasNoDate, continues, isText, let last = payments.indices.last else { return enterSection(row) }
            let text = roles.indices.filter { roles[$0] == .text }.map { row[cell: $0] }.joined(separator: " ")
            payments[last].moreText = (payments[last].moreText + " " + text).cut(toScalars: Movement.maximumTextLength)
            followsPayment = true
            return
        }

        let isAmongPayments = list?.contains(index) == true
        if row.contains(where: { RowLabel($0) != nil }) || (Self.isSummary(row) && !isAmongPayments) { return }
        if isSum(row), Self.labels(row).isEmpty || Self.isSummary(row) { return }
        // Banks leave the booking date out until there is one, and list such rows at one end.
        let isEarly = hasNoDate && isPayment && hasAmount(row) && !isAmongPayments && !isShifted(row)
        if isEarly || isInUnbookedSection || status(of: row) == .unbooked
            || row.contains(where: { $0.count <= 25 && Vocabulary.notBooked.matches($0) })
        {
            unbooked += 1
            return
        }
        // A short note such as "Rows: 12" may happen to stand above the amounts.
        let isNote =
            !hasNoDate && !isPayment && !isAmongPayments && row.count { !$0.isEmpty } <= 2
            && row[cell: dateColumn].first?.isLetter == true
        guard !isNote else { return }
        throw isPayment
            ? Self.misfit(row)
            : Problem(.unreadableFile, "The row “\(Self.quoted(row))” has an amount, but no date that can be read.")
    }

    private mutating func finish() throws {
        guard payments.count <= Statement.maximumMovements else { throw Statement.tooLong }
        if table.delimiter != 0, let last = payments.last?.cells, last == table.rows.last,
            moneyColumns.contains(last.count - 1),
            payments.count > 1,
            payments.dropLast().allSatisfy({
                $0.cells.count > last.count && !$0.cells.dropFirst(last.count).allSatisfy(\.isEmpty)
            }),
            last.count - 1 == moneyColumns.last
        {
            throw Problem(
                .unreadableFile, "The last row, “\(Self.quoted(last))”, is not whole. The file may be cut short.")
        }
        if withoutAmount > 0 {
            let count = withoutAmount
            warnings.append(
                Message("\(count) row has no amount and was left out.|\(count) rows have no amount and were left out."))
        }
        if balances > 0 {
            let count = balances
            warnings.append(
                Message(
                    "\(count) row states a balance or a total, and was left out.|\(count) rows state a balance or a total, and were left out."
                ))
        }
    }

    /// A title such as "Pending transactions" holds until the next title.
    private mutating func enterSection(_ row: [String]) {
        let filled = row.filter { !$0.isEmpty }
        guard filled.count == 1, filled[0].count <= 40 else { return }
        isInUnbookedSection = Vocabulary.notBooked.matches(filled[0]) && !Vocabulary.booked.matches(filled[0])
    }

    private func hasAmount(_ row: [String]) -> Bool {
        moneyColumns.contains { WrittenAmount(row[cell: $0]) != nil }
    }

    private func hasStrayMoney(_ row: [String]) -> Bool {
        roles.indices.contains { index in
            (unexplained.contains(index) || ![.balance, .fee, .ignored].contains(roles[index]))
                && Self.holdsMoney([row[cell: index]])
        }
    }

    /// A row that names another party is a payment, whatever its text says.
    private func label(of row: [String]) -> RowLabel? {
        let parties: [TableLayout.Role] = [.name, .payer, .payee, .account, .payerAccount, .payeeAccount]
        guard let label = row.lazy.compactMap(RowLabel.init).first,
            roles.indices.allSatisfy({
                !parties.contains(roles[$0]) || row[cell: $0].isEmpty || RowLabel(row[$0]) != nil
            })
        else { return nil }
        return label
    }

    private mutating func status(of row: [String]) -> RowStatus {
        let found = statusColumns.map { column in
            let word = row[cell: column]
            let status = statuses[column]?[word] ?? RowStatus(word, title: table.header[cell: column], answer: answer)
            statuses[column, default: [:]][word] = status
            return status
        }
        return found.contains(.unbooked) ? .unbooked : found.first { $0 != .booked } ?? statusInText(of: row) ?? .booked
    }

    /// Some banks start the text of a row that is not booked with a word. So may a payer.
    private func statusInText(of row: [String]) -> RowStatus? {
        guard statusColumns.isEmpty, row.contains(where: { $0.hasPrefix("PENDING") }) else { return nil }
        return RowStatus(answered: "PENDING", in: answer) ?? .unknown("PENDING")
    }

    /// A delimiter inside an unquoted cell moves the cells after it, and a comma cuts the cents off an amount.
    private func isShifted(_ row: [String]) -> Bool {
        guard table.delimiter != 0 else { return false }
        let usual = table.header.isEmpty ? payments.first?.cells.count ?? row.count : table.header.count
        guard
            row.dropFirst(usual).contains(where: { !$0.isEmpty })
                || row.count > max(usual, payments.first?.cells.count ?? .max),
            let first = moneyColumns.first
        else { return false }
        let cents = row[cell: moneyColumns.last { !row[cell: $0].isEmpty }.map { $0 + 1 }]
        if table.delimiter == UInt8(ascii: ","), (1...3).contains(cents.count), cents.utf8.allSatisfy(\.isDigit) {
            return true
        }
        guard roles[..<first].contains(where: { [.text, .name, .payer, .payee, .ignored].contains($0) }) else {
            return false
        }
        // After a shift, the amount's column would hold what its left neighbour should.
        let isNeighbourMoney = unexplained.contains(first - 1) || roles[first - 1] == .balance
        return moneyColumns.count > 1 || isNeighbourMoney || WrittenAmount(row[cell: first])?.isPlainlyMoney != true
    }

    /// Whether it adds up the money in, the money out, or both, of the rows above it.
    private func isSum(_ row: [String]) -> Bool {
        payments.count > 1
            && moneyColumns.allSatisfy { column in
                guard let stated = WrittenAmount(row[cell: column])?.roughly else { return true }
                let (gained, lost) = sums[column] ?? (0, 0)
                return [gained, lost, 0 &- lost, gained &- lost].contains(stated)
            }
    }

    private static func holdsMoney(_ row: [String]) -> Bool {
        row.contains { WrittenAmount($0).map { $0.isPlainlyMoney && !$0.isZero } == true }
    }

    private static func labels(_ row: [String]) -> [String] {
        row.filter { !$0.isEmpty && WrittenAmount($0) == nil && WrittenDate($0) == nil && Currency($0) == nil }
    }

    private static func misfit(_ row: [String]) -> Problem {
        Problem(.unreadableFile, "The row “\(quoted(row))” does not fit the columns of the other rows.")
    }
}
