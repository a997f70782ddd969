import CollettaAPI
import Storage

/// Ends a pot whose deadline has passed. It does nothing if the pot has ended or its deadline has moved.
struct SettleDeadline: DatabaseJob {
    static let kind = "settle-deadline"

    var pot: ID<Pot>

    func run(in context: WriteContext) throws {
        var pot = try context.db.potRecord(pot)
        guard pot.state == .open, let deadline = pot.terms.deadline, deadline <= context.now else { return }
        guard pot.terms.allOrNothing else { return try context.end(&pot, as: .closed) }
        // The end of that statement brings this job back.
        guard try context.db.statementUnderWay() == nil else { return }
        // So does each later statement, and each decision on a line.
        if try context.bankWait(of: pot) != nil {
            let reminder = RemindOfVerdict(pot: pot.id)
            if try !context.db.hasJob(reminder) {
                try context.enqueue(reminder, at: max(context.now, deadline.adding(days: 1)))
            }
            return
        }
        // After a late correction, the operator needs time to assign the money anew.
        let wasCorrected = pot.reopenedAt.map { $0 > deadline } ?? false
        let latest = max(deadline, pot.reopenedAt ?? deadline).adding(days: PotRecord.Terms.providerWaitDays)
        if context.now < latest, try wasCorrected || context.awaitsProvider(for: pot.id, by: deadline) {
            if try !context.db.hasJob(self, dueBy: latest) { try context.enqueue(self, at: latest) }
            return
        }
        try context.end(&pot, as: .unfulfilled)
    }
}

struct RemindOfVerdict: DatabaseJob {
    static let kind = "remind-of-verdict"

    var pot: ID<Pot>

    private static let everyDays = 3

    func run(in context: WriteContext) throws {
        guard try context.bankWait(of: context.db.potRecord(pot)) != nil else { return }
        try context.tellOperators(of: .verdictWaits, subject: pot.description)
        try context.enqueue(self, at: context.now.adding(days: Self.everyDays))
    }
}

extension ListWaitingVerdicts: Query {
    func run(in context: ReadContext) throws -> Page<WaitingVerdict> {
        let overdue = try context.db.overduePots(at: context.now).prefix(100).map { try context.db.potRecord($0) }
        return Page(
            items: try overdue.compactMap { pot in
                guard let reason = try context.bankWait(of: pot), let deadline = pot.terms.deadline else { return nil }
                let isVisible = try context.db.potRecord(pot.id, visibleTo: context.actor.viewer) != nil
                return WaitingVerdict(
                    pot: try context.label(of: pot.id), raised: isVisible ? context.money(pot.raised) : nil,
                    goal: isVisible ? context.money(pot.terms.goal) : nil,
                    lastDay: deadline.day(in: context.zone), reason: context.language(reason))
            })
    }
}

extension EndVerdictWait: Command {
    func run(in context: WriteContext) throws -> Done {
        var pot = try context.db.potRecord(id)
        guard try context.bankWait(of: pot) != nil else {
            throw Problem(.wrongState, "No verdict waits for the bank here.")
        }
        try context.requireNoStatementUnderWay()
        try context.end(&pot, as: .unfulfilled)
        return Done()
    }
}

extension Context {
    /// What an overdue all-or-nothing pot waits for, if a transfer that would count may be on its way to the books.
    func bankWait(of pot: PotRecord) throws -> Message? {
        guard pot.state == .open, pot.terms.allOrNothing, let deadline = pot.terms.deadline, deadline <= now else {
            return nil
        }
        let pledged = try db.pendingPledgeAmounts(of: pot.id)
        guard try !pledged.isEmpty || db.isReferenceKnown(of: pot.id) else { return nil }

        let createdAt: Timestamp = try db.value("SELECT created_at FROM pots WHERE id = \(pot.id)").orNotFound()
        let (firstDay, lastDay) = (createdAt.day(in: zone), deadline.day(in: zone))
        let coverage = try db.coverage()
        if let gap = coverage.firstGap(from: firstDay, through: lastDay) { return .noStatement(for: gap) }
        if try db.unreportedDays(from: firstDay, through: lastDay, since: deadline, in: coverage) != nil {
            return Message("The statement of \(lastDay) may have been made before the deadline. Upload it again.")
        }
        if coverage.stretches(from: firstDay, through: lastDay).contains(where: {
            $0.state == .differs && $0.difference ?? 0 > 0
        }) {
            return Message("In its days the bank has received more than the books have.")
        }
        let waiting = try bankLines(where: "\(isWaitingLine) AND day BETWEEN \(firstDay) AND \(lastDay) AND amount > 0")
        let possible = try waiting.filter { record in
            record.state == .doubtful
                ? try routing(of: record.line).pot?.id == pot.id
                : pledged.contains(record.line.minor) || record.line.movement.isUnsplitBatch
        }
        guard pot.raised + possible.reduce(0, { $0 + $1.line.minor }) >= pot.terms.goal else { return nil }
        return Message("Bank lines that wait for a decision could bring it to its goal.")
    }
}

extension Reading {
    /// Whether anyone can have sent money with the pot's own reference.
    func isReferenceKnown(of pot: ID<Pot>) throws -> Bool {
        try exists("SELECT 1 FROM pots WHERE id = \(pot) AND is_reference_known = 1")
    }
}

extension Writing {
    func noteReferenceIsKnown(of pot: ID<Pot>) throws {
        try execute("UPDATE pots SET is_reference_known = 1 WHERE id = \(pot) AND is_reference_known = 0")
    }
}
