import CollettaAPI
import Formats
import Foundation
import Giving
import Kernel
import Languages
import Storage

extension ListWaitingVerdicts: Query {
    package func run(in context: ReadContext) throws -> Page<WaitingVerdict> {
        let overdue = try context.db.overduePots(at: context.now).prefix(100).map { try context.db.potRecord($0) }
        return Page(
            items: try overdue.compactMap { pot in
                guard let reason = try context.bank.wait(of: pot), let deadline = pot.terms.deadline else { return nil }
                let isVisible = try context.db.potRecord(pot.id, visibleTo: context.viewer) != nil
                return WaitingVerdict(
                    pot: try context.pots.label(of: pot.id), raised: isVisible ? context.money(pot.raised) : nil,
                    goal: isVisible ? context.money(pot.terms.goal) : nil,
                    lastDay: deadline.day(in: context.zone), reason: context.language(reason))
            })
    }
}

extension EndVerdictWait: Command {
    package var clearance: Clearance { .office(request) }

    package func run(in context: WriteContext) throws -> Done {
        var pot = try context.db.potRecord(id)
        guard try context.bank.wait(of: pot) != nil else {
            throw Problem(.wrongState, "No verdict waits for the bank here.")
        }
        try context.statements.requireNoneUnderWay()
        try context.pots.end(&pot, as: .unfulfilled)
        return Done()
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let pot = try context.db.potRecord(id)
        // A surprise for this very operator goes unnamed.
        let title = try context.pots.label(of: id).title
        return try ApprovalRequest(
            need: .office, action: Message("Stop waiting for the bank, and refund"),
            terms: [Fact(Message("From"), title: title, of: id)], presentMinor: pot.raised,
            isPrivate: context.pots.isHidden(pot))
    }
}

extension Bank {
    /// What an overdue all-or-nothing pot waits for, if a transfer that would count may be on its way to the books.
    func wait(of pot: PotRecord) throws -> Message? {
        guard pot.state == .open, pot.terms.allOrNothing, let deadline = pot.terms.deadline, deadline <= now else {
            return nil
        }
        let pledged = try db.pendingPledgeAmounts(of: pot.id)
        guard try !pledged.isEmpty || db.isReferenceKnown(of: pot.id) else { return nil }

        let createdAt: Timestamp = try db.value("SELECT created_at FROM pots WHERE id = \(pot.id)").orNotFound()
        let firstDay = createdAt.day(in: zone)
        let lastDay = deadline.day(in: zone)
        let coverage = try PaymentCoverage(in: db)
        if let gap = coverage.firstGap(from: firstDay, through: lastDay) { return .noStatement(for: gap) }
        if try coverage.unreportedDays(from: firstDay, through: lastDay, since: deadline) != nil {
            return Message("The statement of \(lastDay) may have been made before the deadline. Upload it again.")
        }
        if coverage.lacksMoney(from: firstDay, through: lastDay) {
            return Message("In its days the bank has received more than the books have.")
        }
        let waiting = try bankLines.all(
            where: "\(isWaitingLine) AND day BETWEEN \(firstDay) AND \(lastDay) AND amount > 0")
        let possible = try waiting.filter { record in
            record.state == .doubtful
                ? try bankLines.routing(of: record.line).pot?.id == pot.id
                : pledged.contains(record.line.minor) || record.line.movement.isUnsplitBatch
        }
        guard pot.raised + possible.reduce(0, { $0 + $1.line.minor }) >= pot.terms.goal else { return nil }
        return Message("Bank lines that wait for a decision could bring it to its goal.")
    }

}
