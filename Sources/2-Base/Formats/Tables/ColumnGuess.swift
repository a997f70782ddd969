import CollettaAPI

/// Works out which column is which, from what the cells hold and then from the titles.
struct ColumnGuess {
    struct Column {
        let title: String
        let words: Vocabulary.Text
        let cells: [String]
        let amounts: [WrittenAmount?]
        let filled: Int
        let holdsDates: Bool

        init(title: String, cells: [String]) {
            self.title = title
            self.cells = cells
            words = Vocabulary.Text(title)
            amounts = cells.map(WrittenAmount.init)
            filled = cells.count { !$0.isEmpty }
            values = amounts.map { $0?.roughly ?? 0 }
            let isExpected = Vocabulary.date.matches(words) && !Vocabulary.amount.matches(words)
            let dates = cells.filter { WrittenDate($0, isExpected: isExpected) != nil }
            // Eight digits may as well be an amount or an id.
            let isDoubtful = !isExpected && !title.isEmpty && dates.allSatisfy { $0.utf8.allSatisfy(\.isDigit) }
            holdsDates = !dates.isEmpty && (isExpected ? 4 : 2) * dates.count > filled && !isDoubtful
            let numbers = zip(cells, amounts).count { $1 != nil || $0.hasPrefix("#") || !RowDescriber.isIntact($0) }
            holdsNumbers = !holdsDates && 2 * numbers >= filled
            holdsMoney = holdsNumbers && amounts.contains { $0?.isPlainlyMoney == true && $0?.isZero == false }
        }

        /// Also where a spreadsheet has spoilt them, so that the file is refused and not read without them.
        let holdsNumbers: Bool
        let holdsMoney: Bool
        let values: [Int]
        var balances: [Int?] { zip(amounts, values).map { $0 == nil ? nil : $1 } }
        var holdsAccounts: Bool {
            filled > 0 && cells.allSatisfy { $0.isEmpty || IBAN($0) != nil }
        }
        var hasNegatives: Bool { values.contains { $0 < 0 } }
        var isConstant: Bool { Set(cells).count == 1 }

        func has(_ vocabulary: Vocabulary) -> Bool { vocabulary.matches(words) }
    }

    let columns: [Column]
    /// Nil where nothing is known.
    var known: [TableLayout.Role?]
    private(set) var question: Message?

    var roles: [TableLayout.Role] { known.map { $0 ?? .ignored } }
    /// Columns of money whose meaning is not known.
    var unexplained: [Int] { columns.indices.filter { known[$0] == nil && looksLikeMoney($0) } }

    var outline: [TableOutline.Column] {
        columns.map { column in
            let examples = column.cells.lazy.filter { !$0.isEmpty }.prefix(3).map { $0.cut(toScalars: 40) }
            return TableOutline.Column(title: column.title.cut(toScalars: 60), examples: Array(examples))
        }
    }

    init(_ table: Table) {
        let top = table.rows.prefix(300).filter { row in
            row.count { !$0.isEmpty } > 1 && !row.contains { RowLabel($0) == .balance }
        }
        var sample = top.filter { row in row.contains { WrittenDate($0) != nil } }
        if sample.isEmpty { sample = top.filter { !TableRows.isSummary($0) } }
        // A dated footer, such as the time of the export, has fewer cells than a payment.
        let usual =
            Dictionary(grouping: sample) { $0.count { !$0.isEmpty } }.max {
                ($0.value.count, $0.key) < ($1.value.count, $1.key)
            }?.key ?? 0
        let dateColumns = Dictionary(grouping: sample) { $0.firstIndex { WrittenDate($0) != nil } }
        let dateColumn = dateColumns.max { ($0.value.count, $1.key ?? 0) < ($1.value.count, $0.key ?? 0) }?.key
        sample.removeAll { row in
            row.count { !$0.isEmpty } < usual && row.firstIndex { WrittenDate($0) != nil } != dateColumn
        }
        let width = max(table.header.count, sample.map(\.count).max() ?? 0)
        columns = (0..<width).map { index in
            Column(title: table.header[cell: index], cells: sample.map { $0[cell: index] })
        }
        known = columns.map(Self.role)
        chooseDate()
        chooseDirection()
        chooseAmount()
        preferNetAmount()
        chooseCurrency()
        chooseStatus()
        chooseDescriptions()
    }

    private static func role(of column: Column) -> TableLayout.Role? {
        if column.holdsDates { return .date }
        if RowStatus.isFlagTitle(column.title), column.filled > 0,
            column.cells.allSatisfy({ $0.isEmpty || RowStatus.flag($0) != nil })
        {
            return .status
        }
        if column.has(.sideFigure), column.holdsNumbers || column.cells.allSatisfy({ $0.count <= 3 }) {
            return .ignored
        }
        // "Out of the account" is money, but "account" alone names something.
        let isLabel =
            column.has(.label)
            && !(column.has(.account) && column.has(.credit) != column.has(.debit)
                && !column.amounts.contains { $0?.mayBeID == true })
        if column.holdsNumbers, column.has(.amount) || column.has(.balance) || column.holdsMoney || !isLabel {
            if column.has(.balance), !column.has(.amount) { return .balance }
            let isAmountAndFee = column.has(.amount) && ["incl", "after"].contains(where: column.title.contains)
            if column.has(.fee), !isAmountAndFee { return .fee }
            if column.has(.credit) != column.has(.debit) { return column.has(.credit) ? .credit : .debit }
            if column.has(.amount) || column.has(.credit) { return .amount }
            if column.has(.vagueAmount) || column.has(.bookedAmount) || column.has(.netAmount), column.filled > 0 {
                return .amount
            }
        }
        if let (role, _) = Vocabulary.descriptions.first(where: { column.has($1) }) {
            // "Info" is a status at some banks, and a text at others.
            let isStatus =
                column.cells.contains(where: RowStatus.meansBooked)
                || (column.isConstant && Vocabulary.notBooked.matches(column.cells[0]))
            if column.title.lowercased() == "info", !isStatus || Set(column.cells).count > 4 { return .text }
            return role == .text && column.has(.name) ? .name : role
        }
        let isAccount = column.has(.account) && !column.has(.name)
        if column.has(.ownAccount), !column.has(.otherParty) { return isAccount ? .ownAccount : .ignored }
        if column.has(.payer) != column.has(.payee), !column.has(.otherParty) {
            return column.has(.payer) ? (isAccount ? .payerAccount : .payer) : (isAccount ? .payeeAccount : .payee)
        }
        if isAccount { return .account }
        // The name of an account that is not said to be the other party's is our own.
        if column.has(.account), !column.has(.otherParty) { return .ignored }
        return column.has(.name) || column.has(.otherParty) || column.has(.payer) ? .name : nil
    }

    func all(_ role: TableLayout.Role) -> [Int] { known.indices.filter { known[$0] == role } }

    mutating func keep(_ chosen: Int?, as role: TableLayout.Role) {
        for index in all(role) { known[index] = .ignored }
        if let chosen { known[chosen] = role }
    }

    private mutating func chooseDate() {
        func rank(_ index: Int) -> Int {
            let column = columns[index]
            return column.has(.otherDate) ? 2 : column.has(.bookingDate) ? 0 : column.has(.date) ? 1 : 3
        }
        // A sort code can look like a date, but never changes.
        let chosen = all(.date).min {
            (rank($0), columns[$0].isConstant ? 1 : 0, $0) < (rank($1), columns[$1].isConstant ? 1 : 0, $1)
        }
        keep(chosen ?? columns.firstIndex { $0.filled == 0 && $0.has(.date) }, as: .date)
        if all(.date).isEmpty { question = Message("It is not clear which column holds the date.") }
    }

    private mutating func chooseDirection() {
        let chosen = columns.indices.first { index in
            let column = columns[index]
            let words = Set(columns[index].cells).subtracting([""])
            guard known[index] != .status, !column.has(.merchant), !words.isEmpty, words.count <= 6 else {
                return false
            }
            let signs = words.compactMap(TableReader.direction)
            guard signs.count == words.count else { return false }
            // Taking it for money in changes nothing, unless a later row says otherwise.
            return signs.contains(1) || column.has(.direction)
                || (column.title.isEmpty && column.filled == column.cells.count)
        }
        keep(chosen, as: .direction)
    }

    private func looksLikeMoney(_ index: Int) -> Bool { columns[index].holdsMoney }

    private mutating func chooseAmount() {
        keep(all(.balance).first { columns[$0].filled > 0 }, as: .balance)
        let named = all(.amount).filter { columns[$0].filled > 0 || columns[$0].cells.isEmpty }
        let credits = all(.credit)
        let debits = all(.debit)
        let pairFills = (credits + debits).contains { columns[$0].filled > 0 }
        if !credits.isEmpty, !debits.isEmpty, pairFills || named.isEmpty,
            !named.contains(where: { columns[$0].hasNegatives })
        {
            keep(nil, as: .amount)
            keep(best(of: credits).first, as: .credit)
            keep(best(of: debits).first, as: .debit)
            return
        }
        // A file of money in alone, or out alone.
        if named.isEmpty, credits.count + debits.count == 1, let only = (credits + debits).first,
            columns[only].filled == columns[only].cells.count, !columns[only].hasNegatives || credits.isEmpty
        {
            if columns[only].has(.payment) { known[only] = .amount }
            return
        }

        var candidates = best(of: named)
        if candidates.isEmpty { candidates = (credits + debits + unexplained).sorted() }
        // An "amount" beside money in, which is empty where that is filled, is money out.
        if candidates.count == 1, let other = (credits + debits).first(where: { takeTurns($0, candidates[0]) }) {
            candidates.append(other)
        }
        if candidates.isEmpty {
            candidates = columns.indices.filter { index in
                known[index] == nil && columns[index].filled > 0 && columns[index].holdsNumbers
                    && !columns[index].amounts.contains { $0?.mayBeID == true }
            }
        }
        for role in [TableLayout.Role.amount, .credit, .debit] { keep(nil, as: role) }
        guard !settle(distinct(candidates), credits: credits, debits: debits) else {
            return doubtAmount(isNamed: !(named + credits + debits).isEmpty)
        }
        let names = candidates.prefix(12).map { columns[$0].title.nonEmpty.map { "“\($0)”" } ?? String($0 + 1) }
        question =
            candidates.count > 1
            ? Message(
                "It is not clear which of these columns hold the money that came in and went out: \(names.joined(separator: ", "))."
            )
            : Message("It is not clear which column holds the amount.")
    }

    /// Any table of dates and numbers could be taken for a statement.
    private mutating func doubtAmount(isNamed: Bool) {
        guard let index = all(.amount).first else { return }
        let column = columns[index]
        // It may be one of a pair, whose other half is empty or was not recognised.
        let hasEmptyNeighbour = [index - 1, index + 1].contains {
            columns.indices.contains($0) && columns[$0].filled == 0 && $0 < columns.count - 1
        }
        let mayBeHalf =
            column.title.isEmpty
            ? hasEmptyNeighbour : column.has(.credit) != column.has(.debit) && !column.has(.payment)
        if mayBeHalf, !column.hasNegatives, all(.direction).isEmpty {
            question = Message("The amounts have no signs, and no column says which of them are money out.")
        }
        let isUnproven =
            !isNamed && !column.title.isEmpty && !column.hasNegatives && all(.balance).isEmpty
            && all(.direction).isEmpty
        if isUnproven {
            question = Message("It is not clear whether “\(column.title)” holds the amount.")
        }
    }

    /// Those whose titles promise most.
    private func best(of candidates: [Int]) -> [Int] {
        let hasFee = !all(.fee).isEmpty
        func rank(_ index: Int) -> Int {
            let column = columns[index]
            if column.has(.netAmount) { return hasFee ? 0 : 4 }
            return column.has(.bookedAmount)
                ? 0 : TableReader.currency(in: [column.title]) != nil ? 1 : column.has(.amount) ? 2 : 3
        }
        let top = candidates.map(rank).min()
        return candidates.filter { rank($0) == top }
    }

    /// Of columns that repeat each other, the one with signs.
    private func distinct(_ candidates: [Int]) -> [Int] {
        var seen: Set<[Int]> = []
        let signedFirst =
            candidates.filter { columns[$0].hasNegatives } + candidates.filter { !columns[$0].hasNegatives }
        return signedFirst.filter { seen.insert(columns[$0].values.map(abs)).inserted }.sorted()
    }

    private func takeTurns(_ one: Int, _ other: Int) -> Bool {
        columns[one].values.contains { $0 != 0 }
            && zip(columns[one].values, columns[other].values).allSatisfy { $0 == 0 || $1 == 0 }
    }

    /// Returns false if more than one reading remains.
    private mutating func settle(_ candidates: [Int], credits: [Int], debits: [Int]) -> Bool {
        // Every pair is tried, and no statement has this many columns that could be its amount.
        guard candidates.count <= 12 else { return false }
        typealias Reading = (roles: [Int: TableLayout.Role], amounts: [Int])
        var readings: [Reading] = candidates.map { ([$0: .amount], columns[$0].values) }
        for credit in candidates {
            for debit in candidates where credit != debit && takeTurns(credit, debit) {
                guard !columns[credit].hasNegatives, !credits.contains(debit), !debits.contains(credit) else {
                    continue
                }
                let amounts = zip(columns[credit].values, columns[debit].values).map { $0 - abs($1) }
                readings.append(([credit: .credit, debit: .debit], amounts))
            }
        }
        let mostRows = readings.map { $0.amounts.count { $0 != 0 } }.max()
        readings = readings.filter { $0.amounts.count { $0 != 0 } == mostRows }

        let balances = all(.balance).isEmpty ? candidates : all(.balance)
        let proven = readings.flatMap { reading in
            balances.filter { balance in
                reading.roles[balance] == nil
                    && RunningBalance.follows(reading.amounts, columns[balance].balances)
            }.map { reading.roles.merging([$0: .balance]) { $1 } }
        }
        let complete = readings.filter { $0.roles.count == candidates.count }.map(\.roles)
        var remaining = proven.isEmpty ? complete : proven
        // With no titles, and gaps in the list: signed amounts, and to their right a balance that is larger throughout.
        if remaining.isEmpty, candidates.count == 2,
            case (let left, let right) = (columns[candidates[0]], columns[candidates[1]]),
            left.title.isEmpty, left.hasNegatives, right.values.allSatisfy({ $0 > 0 }), left.filled == right.filled,
            2 * zip(left.values, right.values).count(where: { abs($0) < $1 }) > left.filled
        {
            remaining = [[candidates[0]: .amount, candidates[1]: .balance]]
        }
        guard remaining.count == 1 else { return false }
        for (index, role) in remaining[0] { known[index] = role }
        return true
    }

    private mutating func chooseCurrency() {
        let amount = known.firstIndex { $0 == .amount || $0 == .credit } ?? 0
        let candidates = columns.indices.filter { index in
            let column = columns[index]
            return [nil, .currency, .name].contains(known[index]) && column.filled > 0
                && (known[index] == .currency
                    ? column.cells.contains { Currency.named($0.uppercased()) != nil }
                    : column.cells.allSatisfy { $0.isEmpty || Currency.named($0) != nil })
        }
        // The account's own currency is on every row, and near its amount.
        func rank(_ index: Int) -> (Int, Int, Int) {
            (-columns[index].filled, columns[index].isConstant ? 0 : 1, abs(2 * (index - amount) - 1))
        }
        keep(candidates.min { rank($0) < rank($1) }, as: .currency)
    }

    /// Where a third column is the amount less its fee, that is what the account gained or lost.
    private mutating func preferNetAmount() {
        guard let amount = all(.amount).first else { return }
        guard !columns[amount].has(.netAmount) else { return keep(nil, as: .fee) }
        let figures = columns.indices.filter { index in
            index != amount && known[index] != .balance && columns[index].holdsMoney
        }.prefix(12)
        let gross = columns[amount].values
        for fee in figures where known[fee] == .fee || known[fee] == nil {
            let fees = columns[fee].values
            let nets = [zip(gross, fees).map(+), zip(gross, fees).map(-)]
            guard let net = figures.first(where: { $0 != fee && nets.contains(columns[$0].values) }) else { continue }
            // The difference may be a tax, or the third column the amount before its fee.
            let isProven = (all(.balance) + unexplained).prefix(12).contains {
                RunningBalance.follows(columns[net].values, columns[$0].balances)
            }
            let isLess = zip(columns[net].values, gross).reduce(0) { $0 &+ $1.0 &- $1.1 } < 0
            guard isProven || known[fee] == .fee else { continue }
            if isProven || isLess { keep(net, as: .amount) }
            known[fee] = .ignored
            return
        }
    }

    /// A column whose title is not known may say whether a row is booked.
    private mutating func chooseStatus() {
        for index in columns.indices where known[index] == nil {
            let words = Set(columns[index].cells).subtracting([""])
            let isAllPending =
                words.count == 1 && columns[index].filled < columns[index].cells.count
                && words.allSatisfy { $0.count <= 25 && RowStatus.meansUnbooked($0) }
            let isOutcome = columns[index].has(.outcome) && !columns[index].holdsNumbers
            if RowStatus.areStatuses(words) || isAllPending || isOutcome { known[index] = .status }
        }
    }
}
