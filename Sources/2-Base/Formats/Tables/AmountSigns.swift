import CollettaAPI

/// Decides which way the money went in a table with one column of amounts.
struct AmountSigns {
    let table: Table
    let roles: [TableLayout.Role]
    let payments: [TableRows.Payment]
    let column: Int
    let balances: [Int?]

    private(set) var question: Message?
    /// Whether the question leaves no reading that is likely enough to show.
    private(set) var isUnreadable = false

    init(table: Table, roles: [TableLayout.Role], payments: [TableRows.Payment], column: Int, balances: [Int?]) {
        self.table = table
        self.roles = roles
        self.payments = payments
        self.column = column
        self.balances = balances
    }

    mutating func applied(to written: [Int], spendingIsPositive: Bool?) -> [Int] {
        let signs = payments.map { WrittenAmount($0.cells[cell: column])?.sign ?? .none }
        let hasNegatives = written.contains { $0 < 0 }
        if let directed = byDirectionColumn(written, hasNegatives: hasNegatives) { return directed }

        let hasUnmarked = zip(signs, written).contains { $0 == .none && $1 != 0 }
        // Where only money in is marked as such, the rest is money out.
        if spendingIsPositive ?? (signs.contains(.credit) && hasUnmarked && !hasNegatives) {
            return zip(signs, written).map { $0 == .none || $0 == .minus ? -$1 : $1 }
        }
        guard spendingIsPositive == nil, hasUnmarked else { return written }
        let isProven = RunningBalance.follows(written, balances)
        let isMostlyPositive = 2 * written.count { $0 > 0 } > written.count
        let isCard =
            table.header.contains(where: Vocabulary.card.matches) && isMostlyPositive
            || payments.indices.prefix(300).contains {
                written[$0] < 0 && payments[$0].cells.contains(where: Vocabulary.cardRepayment.matches)
            }
                && isMostlyPositive && !isProven
        if isCard || (!isProven && RunningBalance.follows(written.map(-), balances)) {
            refuse(Message("This may be a card statement, on which positive amounts are money spent."))
        } else if !hasNegatives, !isProven {
            question = Message("No amount is negative, so it is not clear whether they are money in or money spent.")
            let hasSpending = payments.prefix(300).contains {
                $0.cells.contains { $0.count <= 30 && Vocabulary.spending.matches($0) }
            }
            if hasSpending || signs.contains(.plus) || balanceFalls(by: written) || hasUnknownFlags
                || table.header.contains(where: Vocabulary.merchant.matches)
            {
                refuse(Message("The amounts have no signs, and no column says which of them are money out."))
            }
        }
        return written
    }

    /// A column of two short words, or one that is titled as a direction and cannot be read.
    private var hasUnknownFlags: Bool {
        roles.indices.contains { index in
            guard roles[index] == .text || roles[index] == .ignored else { return false }
            let words = Set(payments.lazy.map { $0.cells[cell: index] })
            let isShort = words.allSatisfy { $0.count <= 2 && $0.allSatisfy { !$0.isNumber } }
            return isShort && (words.subtracting([""]).count == 2 || Vocabulary.sign.matches(table.header[cell: index]))
        }
    }

    private mutating func refuse(_ message: Message) {
        question = message
        isUnreadable = true
    }

    private func balanceFalls(by amounts: [Int]) -> Bool {
        let changes = zip(balances, balances.dropFirst()).compactMap { one, next in
            one.flatMap { one in next.map { $0 - one } }
        }
        return changes.contains { $0 > 0 } && changes.contains { $0 < 0 }
            && changes.allSatisfy { amounts.prefix(2000).contains(abs($0)) || amounts.count > 2000 }
    }

    private mutating func byDirectionColumn(_ written: [Int], hasNegatives: Bool) -> [Int]? {
        guard let column = roles.firstIndex(of: .direction) else { return nil }
        let words = payments.map { $0.cells[cell: column] }
        let meanings = Dictionary(uniqueKeysWithValues: Set(words).map { ($0, TableReader.direction($0)) })
        // A lone dash is read as an empty cell.
        let directions = words.map { (meanings[$0] ?? nil) ?? ($0.isEmpty && meanings["+"] != nil ? -1 : 0) }
        guard !hasNegatives else {
            // Against the usual sign of the rows that go its way, an amount is a reversal.
            let usual = [-1, 1].map { way in
                zip(directions, written).reduce(0) { $0 + ($1.0 == way ? $1.1.signum() : 0) }.signum()
            }
            if usual[0] == 0, directions.contains(-1) {
                refuse(Message("The signs of the amounts contradict the column that says in or out."))
            }
            if usual[0] <= 0 { return written }
            return usual[1] < 0 ? written.map(-) : zip(directions, written).map { $0 < 0 ? -$1 : $1 }
        }
        if let unknown = directions.indices.first(where: { directions[$0] == 0 && written[$0] != 0 }) {
            refuse(
                Message(
                    "The row “\(TableRows.quoted(payments[unknown].cells))” does not say whether it is money in or out."
                ))
        }
        return zip(directions, written).map(*)
    }
}
