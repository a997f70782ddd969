import CollettaAPI
import Foundation
import Giving
import Kernel
import Ledger
import Storage

extension Checkouts {
    /// A whole poll makes three reads, and Stripe allows an account without transactions 10,000 a month.
    private static var idleSeconds: Int { 3600 }

    /// While something is awaited, the pause is a quarter of the time that it has been.
    ///
    /// A checkout that is left earns no reads, so where a webhook would tell of its payment, the pause is all that time.
    func isPollDue(after last: LastPoll) throws -> Bool {
        if try !last.hasFailed && db.stripeAccount().hasNews { return true }
        func pause(since start: Timestamp?, dividedBy divisor: Int) -> Int {
            guard let start else { return Self.idleSeconds }
            return (last.askedAt.millisecondsSince1970 - start.millisecondsSince1970) / 1000 / divisor
        }
        let hasWebhook = environment.checkout?.hasWebhook == true
        let pauseSeconds = try min(
            Self.idleSeconds, pause(since: newestUnpaidOrder(), dividedBy: hasWebhook ? 1 : 4),
            pause(since: latestOverdueDeadline(), dividedBy: 4),
            pause(since: last.hasFailed ? last.checkedAt : nil, dividedBy: 4))
        return now >= last.askedAt.adding(seconds: pauseSeconds)
    }

    /// Otherwise a poll reads the events alone.
    fileprivate func isBalanceDue(in poll: Poll) throws -> Bool {
        let account = try db.stripeAccount()
        guard !poll.isAskedFor, !account.hasNews, account.isOpened, let checkedAt = account.checkedAt else {
            return true
        }
        let isFresh = checkedAt <= now && now < checkedAt.adding(seconds: Self.idleSeconds - 300)
        return try !isFresh || polls.state(of: Account.stripe.name).error != nil
    }

    private func newestUnpaidOrder() throws -> Timestamp? {
        let recent = IDSource.prefix(at: now.adding(seconds: -4 * Self.idleSeconds))
        return try db.value(
            """
            SELECT created_at FROM card_orders JOIN gifts ON id = gift_id
            WHERE gift_id > \(recent) AND is_play = 0 AND is_processing = 0 AND state = 'pending'
            ORDER BY gift_id DESC LIMIT 1
            """)
    }

    /// A verdict waits for a poll that began after its deadline.
    private func latestOverdueDeadline() throws -> Timestamp? {
        try db.value("SELECT MAX(deadline) FROM pots WHERE ending_order <= \(now) AND all_or_nothing = 1")
    }

    /// By Stripe's clock: before it, nothing at Stripe can be this installation's.
    fileprivate func beginning() throws -> Timestamp {
        let firstOrder: Timestamp? = try db.value(
            "SELECT created_at FROM gifts WHERE id = (SELECT MIN(gift_id) FROM card_orders WHERE is_play = 0)")
        let earliest = try [firstOrder, db.firstLostMoment()].compactMap { $0 }.min()
        return (earliest ?? now).adding(seconds: -installation.clockOffsetSeconds)
    }
}

extension Checkouts where DB == Writing {
    /// Books that were kept before transactions were read have entries already, whose transactions are somewhat older.
    fileprivate func startReading(_ poll: Poll) throws {
        var account = try db.stripeAccount()
        guard account.readFrom == nil else { return }
        var start = try beginning().adding(seconds: -600)
        let firstDay: Day? = try db.value(
            "SELECT MIN(day) FROM account_days WHERE account IN (\(Account.stripe), \(Account.issuer(.stripe)))")
        if poll.position != nil, let firstDay {
            let firstEntry = firstDay.start(in: zone).adding(seconds: -installation.clockOffsetSeconds)
            start = min(start, firstEntry.adding(days: -7))
        }
        account.readFrom = start
        try db.save(account)
    }
}

extension StripeCalls {
    /// How long after its time each may first show in its list.
    private static let eventDelaySeconds = 600
    private static let transactionDelaySeconds = 7200

    /// Gifts are found by the events, whose position this returns, also when the balance cannot be read.
    func poll(_ poll: Poll) async throws -> String? {
        try await stage.write { try $0.checkouts.startReading(poll) }
        let position = try await followEvents(from: poll.position.flatMap(Timestamp.init)).description
        guard try await stage.read({ try $0.checkouts.isBalanceDue(in: poll) }) else { return position }

        let before = try await stage.read { try $0.db.stripeAccount() }
        var failure: (any Error)?
        do {
            try await readBalance(after: before, in: poll)
        } catch let error where !(error is CancellationError) {
            failure = error
        }
        // After a failure too, or the news would bring a poll every minute.
        try await stage.write { context in
            guard try context.polls.isLatest(poll) else { return }
            try context.db.execute("UPDATE stripe_account SET checked_changes = \(before.changes)")
        }
        if let failure { throw IncompletePoll(position: position, failure: failure) }
        return position
    }

    /// Reads the funds first, so that the transactions hold all that led to them.
    private func readBalance(after before: StripeAccountRecord, in poll: Poll) async throws {
        let provider = try provider()
        let currency = try await stage.read { $0.installation.currency }
        let funds = try await stage.callOut { try provider.funds(in: currency) }
        let since = try before.readFrom.orNotFound()
        let transactions = try await stage.callOut { try provider.transactions(since: since) }

        try await inBatches(transactions) { try $1.stripeBalance.take($0) }
        if !before.isOpened { try await open(with: funds, in: currency, after: transactions, since: since) }
        let readFrom = nextStart(
            after: since, newest: transactions.map(\.createdAt).max(), delaySeconds: Self.transactionDelaySeconds)
        try await stage.write { context in
            guard try context.polls.isLatest(poll) else { return }
            var account = try context.db.stripeAccount()
            if account.isOpened { account.readFrom = readFrom }
            account.checkedAt = context.now
            account.payments = funds.payments
            account.available = funds.available
            account.issuing = funds.issuing
            try context.db.save(account)
        }
    }

    /// Catches up on events whose webhooks never came.
    private func followEvents(from position: Timestamp?) async throws -> Timestamp {
        let provider = try provider()
        let start = try await stage.read { try position ?? $0.checkouts.beginning() }
        let since = start.adding(seconds: -Self.eventDelaySeconds)
        let events = try await stage.callOut { try provider.events(since: since) }
        try await inBatches(events) { try $1.checkouts.follow($0) }
        let next = nextStart(after: since, newest: events.map(\.createdAt).max(), delaySeconds: Self.eventDelaySeconds)
        return next.adding(seconds: Self.eventDelaySeconds)
    }

    /// The funds less the transactions are what was there before, if nothing moved between the two reads.
    private func open(
        with funds: StripeFunds, in currency: Currency, after transactions: [StripeTransaction], since start: Timestamp
    ) async throws {
        let provider = try provider()
        guard try await stage.callOut({ try provider.funds(in: currency) }) == funds else { return }
        // A refund that Stripe has held for weeks has neither a transaction nor a recent event.
        let payments = try await stage.callOut { try provider.paymentsWithPendingRefunds(since: start) }
        try await stage.write { context in
            try context.stripeBalance.open(with: funds, after: transactions, since: start)
            for id in payments { try context.enqueue(SyncCheckout(subject: StripeSubject(kind: .payment, id: id))) }
        }
    }

    /// A list is read again from somewhat before its newest item, until that is too old for anything to be missing.
    private func nextStart(after start: Timestamp, newest: Timestamp?, delaySeconds: Int) -> Timestamp {
        guard let newest else { return start }
        let isComplete = newest.adding(seconds: 6 * delaySeconds) < stage.environment.clock()
        return max(start, isComplete ? newest : newest.adding(seconds: -delaySeconds))
    }

    /// Takes a list that has its newest first, from the oldest on, in short transactions.
    private func inBatches<Item: Sendable>(
        _ items: [Item], _ take: @escaping @Sendable (Item, WriteContext) throws -> Void
    ) async throws {
        for offset in stride(from: 0, to: items.count, by: 100) {
            let batch = Array(items.reversed().dropFirst(offset).prefix(100))
            try await stage.write { context in
                for item in batch { try take(item, context) }
            }
        }
    }
}
