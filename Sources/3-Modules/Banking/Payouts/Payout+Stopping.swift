import CollettaAPI
import Kernel
import Storage

/// Once an order may have reached the bank, only a statement frees its money.
extension Payouts where DB == Writing {
    /// Frees its money at once if the bank cannot have it, and otherwise once a later statement shows no such payment.
    func stop(_ payout: inout PayoutRecord, as state: Payout.State, keepsAccount: Bool = false) throws {
        let stop = PayoutRecord.Stop(day: today, state: state, keepsAccount: keepsAccount)
        let isOut = try payout.batch.map(db.batch)?.outAt != nil || payout.byHandOn != nil
        guard try isOut || doubtThatUnpaid(payout) != nil else { return try release(&payout, after: stop) }
        try update(&payout) { $0.stop = stop }
    }

    /// Why it may have been paid although no order for it is known to be out.
    func doubtThatUnpaid(_ payout: PayoutRecord) throws -> Message? {
        if let hold = try restores.hold(), try payout.createdAt <= db.latestRestore()?.at ?? now { return hold }
        return try WaitingDebits(in: context).obstacle(to: ExpectedDebit(payout))?.reason
    }

    func releaseStopped() throws {
        let stopped = try db.payouts(where: "stopped_on IS NOT NULL ORDER BY id")
        guard !stopped.isEmpty, try restores.hold() == nil else { return }
        let ofBatches = try PaymentCoverage(in: db)
        let isAnyByHand = stopped.contains { $0.byHandOn != nil }
        let ofAll = try isAnyByHand ? PaymentCoverage(in: db, ofEveryAccount: true) : ofBatches
        let debits = try WaitingDebits(in: context)
        for var payout in stopped {
            guard let stop = payout.stop, try debits.obstacle(to: ExpectedDebit(payout)) == nil else { continue }
            let batch = try payout.batch.map(db.batch)
            if let outOn = batch?.outAt?.day(in: zone) ?? payout.byHandOn {
                // An order that the bank got on the day of the stop is paid when it next works.
                let lastDay = stop.day.nextBankingDay
                let coverage = payout.byHandOn == nil ? ofBatches : ofAll
                let unreported = try coverage.unreportedDays(
                    from: outOn, through: lastDay, since: lastDay.start(in: zone))
                guard unreported == nil else { continue }
                if let batch, try debits.mayHavePaid(payout, of: batch, since: outOn) { continue }
            }
            try release(&payout, after: stop)
        }
    }

    /// A campaign that is removed gives its money back, so what it has asked for and not got must not leave.
    func cancelRequested(of pot: ID<Pot>) throws {
        try cancelRequested(where: "pot_id = \(pot)")
    }

    /// Those of someone who is no longer an owner.
    func cancelRequested(of organisation: ID<Organisation>, by member: ID<Member>) throws {
        try cancelRequested(where: "organisation_id = \(organisation) AND requester_id = \(member)")
    }

    /// A claimant who corrects their account must not lose the money to the one that a thief had saved.
    func cancelRequested(claimedBy member: ID<Member>, unlessTo iban: String) throws {
        try cancelRequested(where: "claimant_id = \(member) AND iban <> \(iban) AND by_hand_on IS NULL")
    }

    private func cancelRequested(where condition: SQL) throws {
        for var payout in try db.payouts(where: "state = 'requested' AND stopped_on IS NULL AND \(condition)") {
            try stop(&payout, as: .cancelled)
        }
    }
}
