import CollettaAPI
import Kernel
import Storage

/// Ends a pot whose deadline has passed. It does nothing if the pot has ended or its deadline has moved.
struct SettleDeadline: DatabaseJob {
    static let kind = "settle-deadline"

    var pot: ID<Pot>

    func run(in context: WriteContext) throws {
        var pot = try context.db.potRecord(pot)
        guard pot.state == .open, let deadline = pot.terms.deadline, deadline <= context.now else { return }
        guard pot.terms.allOrNothing else { return try context.pots.end(&pot, as: .closed) }
        let pending = try context.rails.pendingPayments(for: pot)
        guard !pending.contains(.beingBooked), !pending.contains(.clearing) else { return }
        // Each later statement brings this job back, and so does each decision on a line.
        if pending.contains(where: \.awaitsReport) {
            let reminder = RemindOfVerdict(pot: pot.id)
            if try !context.db.hasJob(reminder) {
                try context.enqueue(reminder, at: max(context.now, deadline.adding(days: 1)))
            }
            return
        }
        // After a late correction, the operator needs time to assign the money anew.
        let wasCorrected = pot.reopenedAt.map { $0 > deadline } ?? false
        let latest = max(deadline, pot.reopenedAt ?? deadline).adding(days: PotRecord.Terms.providerWaitDays)
        if context.now < latest, wasCorrected || pending.contains(.atProvider) {
            if try !context.db.hasJob(self, dueBy: latest) { try context.enqueue(self, at: latest) }
            return
        }
        try context.pots.end(&pot, as: .unfulfilled)
    }
}

struct RemindOfVerdict: DatabaseJob {
    static let kind = "remind-of-verdict"

    var pot: ID<Pot>

    private static let everyDays = 3

    func run(in context: WriteContext) throws {
        guard try context.rails.pendingPayments(for: context.db.potRecord(pot)).contains(where: \.awaitsReport) else {
            return
        }
        try context.publish(VerdictWaits(pot: pot))
        try context.enqueue(self, afterSeconds: Self.everyDays * 86_400)
    }
}

extension Reading {
    /// Whether anyone can have sent money with the pot's own reference.
    package func isReferenceKnown(of pot: ID<Pot>) throws -> Bool {
        try exists("SELECT 1 FROM pots WHERE id = \(pot) AND is_reference_known = 1")
    }
}

extension Writing {
    package func noteReferenceIsKnown(of pot: ID<Pot>) throws {
        try execute("UPDATE pots SET is_reference_known = 1 WHERE id = \(pot) AND is_reference_known = 0")
    }

    /// After a restore, any poster may have been printed.
    func noteAllReferencesAreKnown() throws {
        try execute("UPDATE pots SET is_reference_known = 1 WHERE state = 'open'")
    }
}
