/// How well a column of balances follows a column of amounts.
struct RunningBalance {
    private(set) var steps = 0
    private(set) var agreeing = 0

    /// The rows are oldest first. Some banks give a balance only once a day.
    init(_ rows: some Sequence<(amount: Int, balance: Int?)>) {
        var expected: Int?
        for (amount, balance) in rows {
            expected = expected.map { $0 &+ amount }
            guard let balance else { continue }
            if let expected {
                steps += 1
                agreeing += expected == balance ? 1 : 0
            }
            expected = balance
        }
    }

    /// For rows that may run either way.
    static func follows(_ amounts: [Int], _ balances: [Int?]) -> Bool {
        let rows = zip(amounts, balances).map { (amount: $0, balance: $1) }
        return [RunningBalance(rows), RunningBalance(rows.reversed())].contains { $0.agreeing * 10 > $0.steps * 8 }
    }
}
