import Club
import CollettaAPI
import Giving
import Kernel
import Storage

/// What speaks for a line being somebody else's money, or a payment that is awaited.
///
/// Filing such a line as the club's could have a payout sent twice, or a campaign refunded. So no rule takes it, no
/// suggestion for it is sure, and filing it needs an approval.
extension BankLines {
    func mayBeForOthers(_ record: BankLineRecord) throws -> Bool {
        try record.isPaidTwice || record.asset.kind != .bank || mayBeForOthers(record.line)
    }

    func mayBeForOthers(_ line: ReportedLine) throws -> Bool {
        let quotesOthers = try db.payees(of: line.references).contains { $0.target.kind != .person }
        return try quotesOthers || line.namesStripe || (line.minor > 0 ? mayBeAwaited(line) : mayPayAnOrder(line))
    }

    private func mayBeAwaited(_ line: ReportedLine) throws -> Bool {
        let isReturn: SQL = "iban = \(line.iban) AND amount = \(line.minor) AND state = 'paid'"
        if try db.exists("SELECT 1 FROM payouts WHERE \(isReturn) AND paid_on >= \(line.day.adding(days: -30))") {
            return true
        }
        let madeBy = line.day.adding(days: 1).start(in: zone)
        let pledges = try db.gifts(
            where: "pledged = \(line.minor) AND state = 'pending' AND created_at < \(madeBy) ORDER BY id DESC LIMIT 20")
        return try pledges.contains { pledge in
            let pot = try db.potRecord(pledge.pot)
            guard takes(line, pot) else { return false }
            let name = try pledge.isAnonymous ? nil : pledge.giver.flatMap(db.person)?.name ?? pledge.name
            return pot.terms.allOrNothing || name.map { FoldedName($0).isClose(to: line.payer.folded) } == true
        }
    }

    private func mayPayAnOrder(_ line: ReportedLine) throws -> Bool {
        let minor = -line.minor
        if let restore = try db.latestRestore(), restore.lostDays(in: zone).contains(line.day) { return true }
        let mayBeStopped: SQL = line.iban == nil ? "OR (stopped_on IS NOT NULL AND amount <= \(minor))" : ""
        return try db.exists(
            """
            SELECT 1 FROM payouts WHERE state IN ('requested', 'batched')
                AND (amount = \(minor) OR iban = \(line.iban) \(mayBeStopped))
            """)
            || db.exists("SELECT 1 FROM refunds WHERE state = 'owed' AND amount = \(minor)")
            || !db.batches(settledBy: minor).isEmpty
    }
}

extension Target {
    /// Whether it only says what the club's own money was for, or where it went among the club's accounts.
    var isFiling: Bool { [.category, .person, .dues, .account].contains(kind) }
}
