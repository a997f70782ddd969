/// What a table's running balance proves of its rows: which of them moved the account, and where that leaves it.
struct BalanceProof {
    struct Row {
        var minor: Int
        var balance: Int?
        var status: RowStatus
    }

    /// For each row whether it moved the balance, or nil where nothing shows that.
    private(set) var hasMoved: [Bool?]
    /// After the rows that moved it. Nil if the table has no balances, or they do not follow its amounts.
    private(set) var closing: Int?
    private(set) var isBroken = false
    private let rows: [Row]

    /// The rows are oldest first.
    init(_ rows: [Row]) {
        self.rows = rows
        hasMoved = Array(repeating: nil, count: rows.count)
        guard rows.contains(where: { $0.balance != nil }) else { return }
        if followInOrder() {
            leaveOutLatePendingCredits()
            return
        }
        hasMoved = Array(repeating: nil, count: rows.count)
        closing = closingInAnyOrder()
        isBroken = closing == nil
    }

    private mutating func followInOrder() -> Bool {
        // Since the last row with a balance. Some banks give one only once a day, and others none for a pending row.
        var blanks: [Int] = []
        var hasDailyBalances = false
        for (index, row) in rows.enumerated() {
            guard let balance = row.balance else {
                blanks.append(index)
                continue
            }
            let change = closing.map { balance - $0 }
            let ofBlanks = sum(of: blanks)
            if change == ofBlanks + row.minor {
                mark(blanks + [index], moved: true)
                hasDailyBalances = hasDailyBalances || !blanks.isEmpty
            } else if change == row.minor {
                mark(blanks, moved: false)
                mark([index], moved: true)
            } else if row.status == .unbooked || (row.status != .booked && change == ofBlanks) {
                mark([index], moved: false)
                continue
            } else if change == nil {
                hasDailyBalances = !blanks.isEmpty
            } else {
                return false
            }
            closing = balance
            blanks = []
        }
        guard let last = closing else { return true }
        if hasDailyBalances {
            closing = last + sum(of: blanks)
            return true
        }
        mark(blanks, moved: false)
        // A long run without balances is no handful of pending rows.
        return blanks.count <= rows.count - blanks.count + 2
    }

    /// Money in that is still pending may never come, even where the bank counts it already.
    private mutating func leaveOutLatePendingCredits() {
        for index in rows.indices.reversed() where hasMoved[index] != false {
            guard rows[index].status == .unbooked else { return }
            guard rows[index].minor > 0, hasMoved[index] == true else { continue }
            hasMoved[index] = false
            closing = closing.map { $0 - rows[index].minor }
        }
    }

    /// Banks sort a day's rows in another order than they booked them. Each still starts where another one ends.
    private func closingInAnyOrder() -> Int? {
        var ends: [Int: Int] = [:]
        var last: Int?
        for row in rows where row.status != .unbooked {
            guard let balance = row.balance else { return nil }
            ends[balance, default: 0] += 1
            ends[balance - row.minor, default: 0] -= 1
            last = balance
        }
        let loose = ends.filter { $0.value != 0 }
        guard !loose.isEmpty else { return last }
        return loose.count == 2 ? loose.first { $0.value == 1 }?.key : nil
    }

    private func sum(of indices: [Int]) -> Int { indices.reduce(0) { $0 + rows[$1].minor } }

    private mutating func mark(_ indices: [Int], moved: Bool) {
        for index in indices { hasMoved[index] = moved }
    }
}
