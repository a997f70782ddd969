import Club
import CollettaAPI
import Giving
import Kernel
import Storage

/// A suggestion is sure if nothing else fits.
extension LineRouter {
    typealias Hint = (target: Target, reason: Suggestion.Reason)

    func sureHint(for record: BankLineRecord) throws -> Hint? {
        let line = record.line
        guard record.state == .unmatched, !record.isPaidTwice, try isFree(line, on: record.asset) else { return nil }
        let quoted: [ID<Contact>] = try db.payees(of: line.references).map { try $0.target.subject() }
        guard quoted.isEmpty else {
            let isOpen =
                try record.isCredit && quoted.count <= Target.maximumPeople
                && charges.payable(by: quoted).open >= record.unassigned
            return isOpen ? (Target(people: quoted), .reference) : nil
        }
        guard record.canGiveWay else { return nil }
        if let other = try moves.sureAccount(for: record) {
            return (Target(kind: .account, id: other.id.description), .move)
        }
        let dues = try dues(paidBy: line)
        let ruled = ruleTargets(of: line)
        if let dues, let people = dues.sure {
            let rulesAgree = ruled.allSatisfy { rule in dues.categories.contains { $0.description == rule.id } }
            return rulesAgree ? (Target(people: people), dues.isByAccount ? .sameSender : .name) : nil
        }
        guard ruled.isEmpty else { return try ruling(on: line, on: record.asset).map { ($0, .rule) } }
        guard dues?.hasOpenAmount != true else { return nil }
        return try habit(of: record, owesDues: dues?.candidates.isEmpty == false).map { ($0, .sameSender) }
    }

    /// Lines that together pay more than somebody owes are not sure after all: one of them is something else.
    func sureHints(for records: [BankLineRecord]) throws -> [ID<BankLine>: Hint] {
        var hints: [ID<BankLine>: Hint] = [:]
        var claims: [ID<Charge>: [(line: ID<BankLine>, minor: Int)]] = [:]
        for record in records {
            guard let hint = try sureHint(for: record) else { continue }
            hints[record.id] = hint
            guard hint.target.kind == .person else { continue }
            for share in try charges.shares(of: record.unassigned, paidBy: hint.target.people()) {
                claims[share.charge, default: []].append((record.id, share.minor))
            }
        }
        for (charge, lines) in claims where lines.count > 1 {
            guard try lines.reduce(0, { $0 + $1.minor }) > db.charge(charge).open else { continue }
            for claim in lines { hints[claim.line] = nil }
        }
        return hints
    }
}

extension Target {
    static let maximumPeople = 20

    init(people: [ID<Contact>]) {
        self.init(kind: .person, id: people.map(\.description).joined(separator: ","))
    }

    func people() throws -> [ID<Contact>] {
        let ids: [ID<Contact>] = (id ?? "").split(separator: ",").map { ID(String($0).oneLine) }
        guard (1...Self.maximumPeople).contains(ids.count) else {
            throw Problem.invalid("destination.id", "Choose a person.")
        }
        return ids
    }
}
