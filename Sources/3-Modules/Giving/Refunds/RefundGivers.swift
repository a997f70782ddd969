import CollettaAPI
import Kernel
import Ledger
import Storage

/// Shares the money in a pot among its gifts, in proportion to what is left of each, some gifts at a time.
struct RefundGivers: DatabaseJob {
    static let kind = "refund-givers"

    var pot: ID<Pot>
    var shares: ProportionalShares
    var after: ID<Gift>?

    private static let batch = 25

    func run(in context: WriteContext) throws {
        var record = try context.db.potRecord(pot)
        var rest = self
        let gifts = try context.db.gifts(to: pot, after: after, limit: Self.batch)
        for var gift in gifts {
            let share = rest.shares.next(weight: gift.kept)
            if share > 0 { try context.refunds.refund(share, of: &gift, from: &record) }
            rest.after = gift.position
        }
        if gifts.count == Self.batch { return try context.enqueue(rest) }
        record.isRefunding = false
        try context.db.save(record)
        try context.db.setLargestGift(of: pot, to: context.db.largestKeptGift(to: pot))
        // A payout may have come back meanwhile.
        try context.refunds.startIfDue(&record)
    }
}

/// Splits an amount by weights that arrive one by one.
///
/// Rounding the running total, not each share, keeps every share within one minor unit of exact and loses none.
struct ProportionalShares: Codable, Sendable {
    /// At most `totalWeight`, so no share exceeds its weight.
    let amount: Int
    let totalWeight: Int
    var weightSoFar = 0

    mutating func next(weight: Int) -> Int {
        let before = dealt
        weightSoFar += weight
        return dealt - before
    }

    private var dealt: Int { Int(Int128(amount) * Int128(min(weightSoFar, totalWeight)) / Int128(totalWeight)) }
}

extension Refunds where DB == Writing {
    /// Starts refunding a pot whose money belongs back with its givers. A small pot is done before this returns.
    package func startIfDue(_ pot: inout PotRecord) throws {
        guard pot.returnsItsMoney, !pot.isRefunding else { return }
        // A merchant may have refunded more than the pot ever raised.
        let excess = try db.balance(of: .pot(pot.id)).available - pot.raised
        if excess > 0 {
            try spendings.coverFromOwner(pot, by: -excess)
        }
        let amount = min(try db.balance(of: .pot(pot.id)).available, pot.raised)
        guard amount > 0 else { return }
        pot.isRefunding = true
        try db.save(pot)
        try RefundGivers(pot: pot.id, shares: ProportionalShares(amount: amount, totalWeight: pot.raised)).run(
            in: context)
        pot = try db.potRecord(pot.id)
    }
}
