import CollettaAPI
import Formats
import Storage

extension CreatePayoutBatch: Command {
    private static let maximumPayouts = 200

    func run(in context: WriteContext) throws -> PayoutBatch {
        let waiting = try context.money(context.db.waitingPayoutTotal())
        guard waiting.minor > 0 else { throw Problem(.wrongState, "Nothing is waiting to be paid out.") }
        let hasUnseen =
            try newestSeen.map { try context.db.exists("SELECT 1 FROM payouts WHERE \(isDuePayout) AND id > \($0)") }
            ?? false
        guard expectedTotal == nil || expectedTotal == waiting, !hasUnseen else {
            throw Problem(.wrongState, "What is waiting has changed to \(waiting). Look at it again.")
        }
        var batch = BatchRecord(id: context.newID(), state: .file, createdAt: context.now)
        try context.db.save(batch)
        try context.issueReference(for: .batch(batch.id))

        let (payouts, refunds) = try due(in: context)
        for var payout in try payouts + refunds.map(context.payout(of:)) {
            (payout.state, payout.batch) = (.batched, batch.id)
            try context.db.save(payout)
        }
        if sendToFio == true { try context.sendToFio(&batch) }
        return try context.presented(batch)
    }

    func due(in context: WriteContext) throws -> ([PayoutRecord], [RefundRecord]) {
        let payouts = try context.db.payouts(where: "\(isDuePayout) ORDER BY id LIMIT \(Self.maximumPayouts)")
        return (
            payouts,
            try context.db.refunds(where: "\(isPayableRefund) ORDER BY id LIMIT \(Self.maximumPayouts - payouts.count)")
        )
    }
}

extension GetPayoutBatch: Query {
    func run(in context: ReadContext) throws -> PayoutBatch {
        try context.presented(context.db.batch(id))
    }
}

extension ListPayoutBatches: Query {
    func run(in context: ReadContext) throws -> Page<PayoutBatch> {
        let window = try window()
        return try window.page(
            context.db.batches(where: "1 = 1 \(window.newestFirst(by: "id"))"), key: \.id, item: context.presented)
    }
}

extension DownloadPayoutBatch: Query {
    func run(in context: ReadContext) throws -> Download {
        let batch = try context.db.batch(id)
        guard batch.state == .file else {
            throw Problem(.wrongState, "This batch goes to Fio. As a file too, it could be paid twice.")
        }
        return Download(contentType: "application/xml", content: try context.orders(of: batch).pain001)
    }
}

extension UpdatePayoutBatch: Command {
    func run(in context: WriteContext) throws -> PayoutBatch {
        var batch = try context.db.batch(id)
        switch (batch.state, state) {
        case (.unknown, .sent), (.unknown, .refused), (.refused, .file):
            (batch.state, batch.note) = (state, nil)
            try context.db.save(batch)
        case (.refused, .sending):
            try context.sendToFio(&batch)
        default:
            throw Problem(.wrongState, "The batch cannot go from its present state to this one.", field: "state")
        }
        return try context.presented(batch)
    }
}

extension WriteContext {
    fileprivate func payout(of refund: RefundRecord) throws -> PayoutRecord {
        var payout = try PayoutRecord(
            id: newID(), refund: refund.id, amount: refund.amount, iban: refund.iban.orNotFound(),
            name: refund.name ?? "Account holder", purpose: "Refund " + installation.name, createdAt: now)
        try db.moveRefund(refund.id, from: .owed, to: .sending)
        try open(&payout)
        return payout
    }

    fileprivate func sendToFio(_ batch: inout BatchRecord) throws {
        guard environment.fio != nil else { throw Problem.providerMissing }
        guard try orders(of: batch).fioXML != nil else {
            throw Problem(.wrongState, "Fio is sent only euros, and crowns for Czech accounts. Make a file instead.")
        }
        (batch.state, batch.isAttempted, batch.note) = (.sending, false, nil)
        try db.save(batch)
        try enqueue(SendBatch(batch: batch.id))
    }
}

extension Context {
    /// Without what was settled or rejected, so that a later copy cannot pay that again.
    func orders(of batch: BatchRecord) throws -> PaymentOrders {
        let orders = try db.outstandingPayouts(of: batch.id).map {
            try PaymentOrders.Order(
                reference: db.reference(of: .payout($0.id)), amount: money($0.amount),
                account: IBAN($0.iban).orNotFound(),
                name: $0.name, purpose: $0.purpose, invoiceReference: $0.invoiceReference)
        }
        guard !orders.isEmpty else { throw Problem(.wrongState, "Nothing of this batch is outstanding.") }
        let own = try db.bankAccount()
        return try PaymentOrders(
            reference: db.reference(of: .batch(batch.id)), createdAt: batch.createdAt, day: today,
            account: IBAN(own.iban).orNotFound(), bic: own.bic, holder: own.holder, currency: installation.currency,
            orders: orders)
    }

    fileprivate func presented(_ batch: BatchRecord) throws -> PayoutBatch {
        try PayoutBatch(
            id: batch.id, state: batch.state, reference: db.reference(of: .batch(batch.id)).creditorReference,
            count: db.number("SELECT COUNT(*) FROM payouts WHERE batch_id = \(batch.id)"),
            total: money(db.payoutTotal(where: "batch_id = \(batch.id)")),
            outstanding: money(db.payoutTotal(where: "batch_id = \(batch.id) AND state = 'batched'")), note: batch.note,
            createdAt: batch.createdAt)
    }
}
