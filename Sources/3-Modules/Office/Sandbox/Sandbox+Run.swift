import Banking
import CollettaAPI
import Formats
import Giving
import Identity
import Kernel
import Ledger
import Storage

extension TopUpSandboxWallet: Command {
    package var clearance: Clearance { .none(because: "It exists only in a sandbox, for play.") }

    package func run(in context: WriteContext) throws -> Wallet {
        let owner = try context.organisations.walletOwner(organisation)
        let minor = try context.minor(of: amount)
        try context.ledger.post(
            Posting(
                debit: .playMoney, credit: owner.account, amount: context.money(minor), reason: .topUp, subject: ""
            ))
        return try context.accountViews.wallet(of: owner)
    }
}

extension AdvanceSandboxClock: StagedCommand {
    package typealias Prepared = Void

    /// Ids hold times up to the year 2527.
    private static let maximumOffsetSeconds = 400 * 365 * 86_400

    package var clearance: Clearance { .none(because: "It exists only in a sandbox, for play.") }

    package func run(_: Void, in context: WriteContext) throws -> Outcome<SandboxClock> {
        let room = Self.maximumOffsetSeconds - context.installation.clockOffsetSeconds
        let seconds = try Input.number(advanceSeconds, "advanceSeconds", in: 0...min(room, 10 * 366 * 86_400))
        context.installation.clockOffsetSeconds += seconds
        try context.db.save(context.installation)
        // Trying a deadline a year away should not sign everyone out.
        try context.db.postponeAllSessions(seconds: seconds)
        return .done(SandboxClock(now: context.now.adding(seconds: seconds)))
    }

    package func finish(_ clock: SandboxClock, on stage: Stage) async throws -> SandboxClock {
        await stage.dispatcher.runDueJobs()
        await stage.dispatcher.runWorkers(waitingAtMost: .seconds(2))
        stage.dispatcher.waiters.wake(nil)
        return clock
    }
}

extension ListSandboxOutbox: Query {
    package func dispatch(on stage: Stage) async throws -> Page<OutboxMessage> {
        try await stage.events.read(run)
    }

    package func run(in context: ReadContext) throws -> Page<OutboxMessage> {
        let member = try context.members.find(context.member().id)
        let window = try window()
        let rows: [(id: String, message: OutboxMessage)] = try context.db.all(
            """
            SELECT id, recipient, subject, text, sent_at FROM sandbox_outbox
            WHERE (recipient = \(member.email) OR member_id = \(member.id)) \(window.newestFirst(by: "id"))
            """
        ) { row in
            try (
                row["id"],
                OutboxMessage(to: row["recipient"], subject: row["subject"], text: row["text"], sentAt: row["sent_at"])
            )
        }
        return window.page(rows, key: \.id, item: \.message)
    }
}

extension GetSandboxStatement: Query {
    package func run(in context: ReadContext) throws -> Download {
        let movements = try context.db.pendingPledges(limit: 500).reversed().map { pledge in
            try Movement(
                day: context.today, amount: context.money(pledge.amount), bankID: "PLAY-\(pledge.id)",
                name: "Play payer",
                account: "DE02120300000000202051", text: context.db.reference(of: .gift(pledge.id)).creditorReference)
        }
        let payouts = try context.db.payouts(where: "state = 'batched' AND stopped_on IS NULL ORDER BY id LIMIT 500")
            .map { payout in
                try Movement(
                    day: context.today, amount: context.money(-payout.amount), bankID: "PLAY-\(payout.id)",
                    name: payout.name,
                    account: payout.iban, text: context.db.reference(of: .payout(payout.id)).creditorReference)
            }
        let file = try CamtWriter.statement(
            id: "PLAY-\(context.now.millisecondsSince1970)", account: IBAN(context.db.bankAccount().iban).orNotFound(),
            opening: context.money(context.db.balance(of: context.db.mainAccount().asset).total), day: context.today,
            movements: movements + payouts)
        return Download(contentType: "application/xml", content: file)
    }
}
