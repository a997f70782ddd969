import Club
import CollettaAPI
import Giving
import Kernel
import Storage

/// Where the same party's money has gone before.
extension LineRouter {
    private struct Precedent {
        var target: Target
        var hasSameAmount: Bool
        var hasSameText: Bool
        var wasChosen: Bool
    }

    /// The one place that all lines like this one went to.
    ///
    /// A supplier's bills are alike whatever they say. A payer's other words and amount may mean something else.
    func habit(of record: BankLineRecord, owesDues: Bool) throws -> Target? {
        let alike = try precedents(of: record).filter {
            !record.isCredit || $0.hasSameText || ($0.hasSameAmount && $0.wasChosen && !owesDues)
        }
        let needsSameAmount = owesDues || Set(alike.map(\.target)).count > 1
        let deciding = alike.filter { !needsSameAmount || $0.hasSameAmount }
        guard let target = deciding.first?.target, deciding.allSatisfy({ $0.target == target }) else { return nil }
        let isRepeatable: Bool =
            switch target.kind {
            case .category, .account, .fees: true
            case .pot, .wallet, .organisation: record.isCredit
            case .person:
                try record.isCredit && deciding.contains { $0.hasSameAmount && $0.hasSameText }
                    && db.openCharges(of: target.people()).open >= record.unassigned
            default: false
            }
        return try isRepeatable && bankLines.fits(target, record.line, on: record.asset) ? target : nil
    }

    private func precedents(of record: BankLineRecord) throws -> [Precedent] {
        let payer = record.line.payer
        guard payer.account != nil, let account = record.line.movement.account else { return [] }
        let words = FoldedName.folded(record.line.movement.text)
        let isSameWay: SQL = record.isCredit ? "amount > 0" : "amount < 0"
        return try db.all(
            """
            SELECT kind, target_id, person_id, maker_id, name, text, line.amount AS minor FROM (
                SELECT id, name, text, amount FROM bank_lines
                WHERE account = \(account) AND state = 'assigned' AND \(isSameWay) ORDER BY id DESC LIMIT 12) AS line
            JOIN assignments ON line_id = line.id WHERE reversed_at IS NULL
            """
        ) { row -> Precedent? in
            let name: String? = try row["name"]
            guard name == payer.name || FoldedName(name ?? "").key == payer.folded.key else { return nil }
            let target = try Target(kind: row["kind"], id: row["target_id"])
            return try Precedent(
                target: target.kind == .dues ? Target(people: [row["person_id"]]) : target,
                hasSameAmount: row["minor"] == record.line.minor, hasSameText: FoldedName.folded(row["text"]) == words,
                wasChosen: (row["maker_id"] as String?) != nil)
        }.compactMap { $0 }
    }
}
