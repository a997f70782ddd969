import CollettaAPI
import Foundation
import Kernel
import Storage

/// One side of a move between the bank and Stripe: a payout or top-up, or a line that was assigned to Stripe.
struct TransferSide {
    var id: String
    var type: String
    var day: Day
    /// Above zero when it goes to Stripe.
    var minor: Int
}

/// The sides whose other side is missing.
struct UnpairedTransfers {
    private(set) var atStripe: [TransferSide]
    private(set) var atBank: [TransferSide]

    /// Both come oldest first. Near days pair first, so that a sum which recurs does not hide the one that is missing.
    init(atStripe: [TransferSide], atBank: [TransferSide]) {
        self.atStripe = atStripe
        self.atBank = atBank
        pair(withinDays: 6)
        pair(withinDays: .max)
    }

    private mutating func pair(withinDays limit: Int) {
        var byAmount = Dictionary(grouping: atStripe, by: \.minor)
        var lines: [TransferSide] = []
        for line in atBank {
            let index = byAmount[line.minor]?.firstIndex { abs($0.day.daysSince1970 - line.day.daysSince1970) <= limit }
            if let index {
                byAmount[line.minor]?.remove(at: index)
            } else {
                lines.append(line)
            }
        }
        atBank = lines
        atStripe = byAmount.values.joined().sorted { ($0.day, $0.id) < ($1.day, $1.id) }
    }
}

extension StripeBalance {
    /// How long the bank and Stripe may take to tell of the same transfer.
    private static var travelDays: Int { 14 }
    /// How long a transfer waits for a statement that reaches so far.
    private static var statementDays: Int { 45 }

    /// What recent transfers add to the books' side, and the older sides that are still alone.
    func transfers(of kind: ProviderBalance.Kind) throws -> (underWay: Int, overdue: [ProviderTransaction]) {
        let unpaired = try UnpairedTransfers(atStripe: reportedTransfers(of: kind), atBank: assignedLines(of: kind))
        let lastBankDay: Day? = try db.value("SELECT MAX(day) FROM account_days WHERE account LIKE 'bank%'")
        let forStatement = today.adding(days: -Self.statementDays)
        let oldestAtStripe = max(lastBankDay?.adding(days: -Self.travelDays) ?? forStatement, forStatement)
        let oldestAtBank = today.adding(days: -Self.travelDays)

        let sent = unpaired.atBank.filter { $0.day >= oldestAtBank }.reduce(0) { $0 + $1.minor }
        let reported = unpaired.atStripe.filter { $0.day >= oldestAtStripe }.reduce(0) { $0 + $1.minor }
        let oldAtStripe = unpaired.atStripe.filter { $0.day < oldestAtStripe }
        let oldAtBank = unpaired.atBank.filter { $0.day < oldestAtBank }
        let overdue = (oldAtStripe + oldAtBank).sorted { $0.day > $1.day }.prefix(50).map {
            ProviderTransaction(id: $0.id, type: $0.type, amount: money($0.minor), createdAt: $0.day.start(in: zone))
        }
        return (sent - reported, overdue)
    }

    /// A payout that failed, or a top-up that was reversed, adds up to nothing.
    private func reportedTransfers(of kind: ProviderBalance.Kind) throws -> [TransferSide] {
        let pocket: SQL = kind == .issuing ? "pocket = 'issuing'" : "pocket <> 'issuing'"
        return try db.all(
            """
            SELECT COALESCE(source_id, id) AS transfer, MIN(type) AS type, MIN(created_at) AS made_at,
                CAST(SUM(amount) AS BIGINT) AS minor
            FROM stripe_transactions WHERE standing = 'transfer' AND \(pocket)
            GROUP BY COALESCE(source_id, id) HAVING SUM(amount) <> 0 ORDER BY made_at
            """
        ) { row in
            let madeAt: Timestamp = try row["made_at"]
            return try TransferSide(
                id: row["transfer"], type: row["type"], day: context.ownTime(of: madeAt).day(in: zone),
                minor: row["minor"])
        }
    }

    private func assignedLines(of kind: ProviderBalance.Kind) throws -> [TransferSide] {
        let destination: SQL = kind == .issuing ? "kind = 'issuer' AND target_id = 'stripe'" : "kind = 'stripe'"
        return try db.all(
            """
            SELECT line_id, line.day AS day,
                CASE WHEN line.amount < 0 THEN assignments.amount ELSE -assignments.amount END AS minor
            FROM assignments JOIN bank_lines AS line ON line.id = line_id
            WHERE \(destination) AND reversed_at IS NULL ORDER BY line.day
            """
        ) { row in
            try TransferSide(id: row["line_id"], type: "bankLine", day: row["day"], minor: row["minor"])
        }
    }
}
