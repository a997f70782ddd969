import CollettaAPI
import Formats
import Giving
import Kernel
import Ledger
import Storage

/// Money that goes from one of the club's accounts to another. Each of its two lines is booked against the money in transit.
struct Moves<DB: Reading>: Owner {
    let context: Context<DB>
    let accounts: [ClubAccountRecord]

    /// How many days apart the two banks may book it.
    static var spanDays: Int { 7 }

    /// The other account of ours that a line names.
    func account(namedBy line: ReportedLine, on asset: Account) -> ClubAccountRecord? {
        guard accounts.count > 1, let named = line.movement.account else { return nil }
        return accounts.first { $0.asset != asset && $0.isNamed(by: named) && $0.isOpen(on: line.day) }
    }

    /// The one other account that has the opposite of this line.
    func sureAccount(for record: BankLineRecord) throws -> ClubAccountRecord? {
        if let named = account(namedBy: record.line, on: record.asset) { return named }
        let others = try accounts.filter { other in
            try other.asset != record.asset && other.isOpen(on: record.line.day) && mayConcern(record.line, other)
                && (unpairedMove(opposite: record, minor: record.unassigned, on: other) != nil
                    || waitingLine(opposite: record, minor: record.unassigned, on: other) != nil)
        }
        return others.count == 1 ? others.first : nil
    }

    /// Whether its other party could be that account: it names nobody, the club itself, or a service such as PayPal.
    private func mayConcern(_ line: ReportedLine, _ other: ClubAccountRecord) -> Bool {
        if line.movement.account.map(other.isNamed) == true { return true }
        let words = Set(SearchText.words(line.movement.name ?? ""))
        if SearchText.words(other.name ?? "").contains(where: words.contains), other.iban == nil { return true }
        return line.iban == nil && words.isSubset(of: SearchText.words(other.holder))
    }

    private func isNear(_ record: BankLineRecord) -> SQL {
        "day BETWEEN \(record.line.day.adding(days: -Self.spanDays)) AND \(record.line.day.adding(days: Self.spanDays))"
    }

    private func unpairedMove(opposite record: BankLineRecord, minor: Int, on other: ClubAccountRecord) throws
        -> AssignmentRecord?
    {
        let isOpposite: SQL = record.isCredit ? "line.amount < 0" : "line.amount > 0"
        return try db.assignments(
            where: """
                kind = 'account' AND paired_line_id IS NULL AND reversed_at IS NULL AND amount = \(minor)
                AND target_id = \(record.asset.bankAccount) AND EXISTS (SELECT 1 FROM bank_lines AS line
                    WHERE line.id = line_id AND asset = \(other.asset) AND \(isOpposite) AND \(isNear(record)))
                ORDER BY id LIMIT 1
                """
        ).first
    }

    private func waitingLine(opposite record: BankLineRecord, minor: Int, on other: ClubAccountRecord) throws
        -> BankLineRecord?
    {
        guard let own = accounts.first(where: { $0.asset == record.asset }) else { return nil }
        let fitting = try bankLines.all(
            where:
                "\(isWaitingLine) AND \(isNear(record)) AND asset = \(other.asset) AND amount = \(record.isCredit ? -minor : minor)"
        ).filter {
            try $0.canGiveWay && own.isOpen(on: $0.line.day) && mayConcern($0.line, own)
                && !bankLines.mayBeForOthers($0)
        }
        return fitting.count == 1 ? fitting.first : nil
    }
}

extension Moves where DB == Writing {
    /// Links a new move to its other side. A line that waits there is assigned with it.
    func pair(_ move: inout AssignmentRecord, of record: BankLineRecord) throws {
        let other = try db.clubAccount(move.target.subject())
        if var partner = try unpairedMove(opposite: record, minor: move.amount, on: other) {
            partner.pairedLine = record.id
            move.pairedLine = partner.line
            try db.save(partner)
            try db.save(move)
        } else if var line = try waitingLine(opposite: record, minor: move.amount, on: other) {
            let back = Target(kind: .account, id: record.asset.bankAccount?.description)
            try bankLines.assign(move.amount, of: &line, to: back)
        }
    }
}

extension Reading {
    /// The day of the oldest move that the other account has not shown. `rest` narrows them, after an `AND`.
    func firstUnpairedMove(_ rest: SQL = "") throws -> Day? {
        try value(
            """
            SELECT MIN(day) FROM assignments JOIN bank_lines AS line ON line.id = line_id
            WHERE kind = 'account' AND paired_line_id IS NULL AND reversed_at IS NULL \(rest)
            """)
    }
}
