/// Shares out something scarce. A newcomer always gets their part, at the cost of those who have held theirs longest.
struct Budget<Holder: Hashable> {
    private let limit: Int
    private var parts: [Holder: (amount: Int, turn: Int)] = [:]
    private var total = 0
    private var turn = 0

    init(limit: Int) {
        self.limit = limit
    }

    /// Returns those who lose theirs.
    mutating func give(_ amount: Int, to holder: Holder) -> [Holder] {
        release(holder)
        var losers: [Holder] = []
        while total + amount > limit, let oldest = parts.min(by: { $0.value.turn < $1.value.turn })?.key {
            release(oldest)
            losers.append(oldest)
        }
        turn += 1
        parts[holder] = (amount, turn)
        total += amount
        return losers
    }

    mutating func release(_ holder: Holder) {
        total -= parts.removeValue(forKey: holder)?.amount ?? 0
    }
}
