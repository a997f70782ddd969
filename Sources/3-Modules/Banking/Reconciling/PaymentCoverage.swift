import CollettaAPI
import Kernel
import Storage

/// How far the statements reach on every account that payers were shown and payouts have left from.
///
/// After a change of bank, a transfer may still arrive at the old account, until that is closed.
struct PaymentCoverage {
    private let db: Reading
    private let accounts: [(account: ClubAccountRecord, coverage: Coverage)]

    /// A payment by hand may have left from any account.
    init(in db: Reading, ofEveryAccount: Bool = false) throws {
        self.db = db
        accounts = try db.clubAccounts().filter { $0.wasMain || ofEveryAccount }.map { ($0, try db.coverage(of: $0)) }
    }

    func firstGap(from first: Day, through last: Day) -> ClosedRange<Day>? {
        accounts.lazy.compactMap { $1.firstGap(from: first, through: min(last, $0.closedOn ?? last)) }.first
    }

    /// Whether the bank has received more in these days than the books have.
    func lacksMoney(from first: Day, through last: Day) -> Bool {
        accounts.contains { _, coverage in
            coverage.stretches(from: first, through: last).contains { $0.state == .differs && $0.difference ?? 0 > 0 }
        }
    }

    /// The first of these days that a bank has not accounted for. Its word on the last one must be from after `time`,
    /// since a statement can be made before its day is over.
    func unreportedDays(from first: Day, through last: Day, since time: Timestamp) throws -> ClosedRange<Day>? {
        if let gap = firstGap(from: first, through: last) { return gap }
        for (account, coverage) in accounts where account.closedOn ?? last >= last && account.startDate ?? last <= last
        {
            let freshFrom: Day? = try db.value(
                """
                SELECT MIN(first_day) FROM bank_periods WHERE account_id = \(account.id) AND last_day >= \(last)
                    AND reported_at >= \(time) AND (first_day <= \(last) OR opening IS NOT NULL)
                """)
            guard let freshFrom else { return last...last }
            // A statement of later days speaks for this one through its opening balance.
            let between = coverage.stretches(from: last, through: freshFrom.adding(days: -1))
            guard between.allSatisfy({ $0.state == .proven }) else { return last...last }
        }
        return nil
    }
}
