import Club
import CollettaAPI
import Formats
import Giving
import Identity
import Kernel
import Ledger
import Rails
import Storage

/// Where a new line's reference sends it.
struct Routing: Sendable {
    var verdict: StatementImport.Verdict
    var target: Target?
    /// The pot that it is for.
    var pot: PotRecord?

    static let unmatched = Routing(verdict: .unmatched)
}

extension BankLines {
    /// Only a line with exactly one known reference, or with several people's, books itself. A reversal is no new payment, whatever it quotes.
    func routing(of line: ReportedLine) throws -> Routing {
        let payees = try db.payees(of: line.references)
        if let routing = try payouts.routing(of: line, quoting: payees) { return routing }
        guard !line.movement.isReversal, !line.movement.isUnsplitBatch else { return .unmatched }
        if payees.isEmpty, line.minor > 0, try db.awaitsStripePayout(of: line.minor), line.namesStripe {
            return Routing(verdict: .providerPayout, target: Target(kind: .stripe))
        }
        if line.minor > 0, !payees.isEmpty, payees.allSatisfy({ $0.target.kind == .person }) {
            let people: [ID<Contact>] = try payees.map { try db.personRecord($0.target.subject()).id }
            return try people.count > Target.maximumPeople || charges.payable(by: people).isEmpty
                ? .unmatched : Routing(verdict: .dues, target: Target(people: people))
        }
        guard payees.count == 1, let payee = payees.first else { return .unmatched }
        switch (payee, line.minor > 0) {
        case (.wallet(let member), true) where try db.person(member) != nil:
            return Routing(verdict: .topUp, target: payee.target)
        case (.organisation(let id), true) where try db.organisation(id) != nil:
            return Routing(verdict: .topUp, target: payee.target)
        case (.gift(let id), true):
            let pot = try db.potRecord(db.gift(id).pot)
            return Routing(verdict: takes(line, pot) ? .gift : .returned, target: payee.target, pot: pot)
        case (.pot(let id), true):
            let pot = try db.potRecord(id)
            guard takes(line, pot) else { return Routing(verdict: .returned, target: Target(kind: .sender), pot: pot) }
            return Routing(verdict: .gift, target: payee.target, pot: pot)
        case (.refund(let id), false):
            let refund = try db.refund(id)
            guard refund.state == .owed, refund.amount == -line.minor else { return .unmatched }
            return Routing(verdict: .refundPayment, target: payee.target)
        default:
            return .unmatched
        }
    }

    func takes(_ line: ReportedLine, _ pot: PotRecord) -> Bool {
        pot.takesBankGift(bookedOn: min(line.day, today), in: zone)
    }

}

extension BankLines where DB == Writing {
    /// Every line first lands in the unmatched account, so one that books itself can be undone like any other.
    @discardableResult
    func book(_ record: inout BankLineRecord, by router: LineRouter<DB>) throws -> Routing {
        let routing = try router.routing(of: record.line, on: record.asset)
        record.isPaidTwice = routing.verdict == .paidTwice
        try enterBooks(&record)
        if let target = routing.target {
            try assign(record.unassigned, of: &record, to: target, as: .init(isByRule: routing.verdict == .rule))
        }
        return routing
    }

    func enterBooks(_ record: inout BankLineRecord) throws {
        let amount = record.line.movement.amount
        let day = record.line.day
        record.entry = try ledger.post(
            Posting(
                into: .unmatched, from: record.asset, signed: amount, reason: .bankLine,
                subject: "\(record.id)", day: day))
        record.state = .unmatched
        record.unassigned = abs(amount.minor)
        try db.save(record)

    }

    /// For a line of which nothing is assigned. The caller gives it its new state.
    func unbook(_ record: BankLineRecord) throws {
        try ledger.reverse(record.entry.orNotFound())

    }

    /// Takes a batch's total out of the books to make room for its parts. Returns false if it has been put to use.
    func makeRoomForParts(of id: ID<BankLine>, from statement: ID<StatementImport>) throws -> Bool {
        var total = try find(id)
        if total.state == .replaced { return total.replacedBy == statement }
        guard total.canGiveWay else { return false }
        try unbook(total)
        total.state = .replaced
        total.unassigned = 0
        total.replacedBy = statement
        try db.save(total)
        return true
    }
}
