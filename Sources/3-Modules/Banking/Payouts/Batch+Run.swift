import CollettaAPI
import Formats
import Giving
import Kernel
import Storage

extension CreatePayoutBatch: Command {
    package var clearance: Clearance { .office(request) }

    package func run(in context: WriteContext) throws -> PayoutBatch {
        try context.restores.requireNoHold()
        // One of its lines may pay what this batch would order.
        try context.statements.requireNoneUnderWay()
        let due = try DueOrders(in: context)
        let taken = due.nextBatch
        guard taken.count > 0 else { throw Problem(.wrongState, "Nothing is waiting to be paid out.") }
        let hasUnseen = newestSeen.map { seen in due.payouts.contains { $0.id > seen } } ?? false
        let isTotalAsSeen = expectedTotal.map { [due.total, taken.total].map(context.money).contains($0) } ?? true
        guard isTotalAsSeen, !hasUnseen, selection ?? taken.selection == taken.selection else {
            throw Problem(.wrongState, "What is waiting has changed to \(context.money(due.total)). Look at it again.")
        }
        var batch = BatchRecord(id: context.newID(), state: .file, createdAt: context.now, maker: context.actor.id)
        try context.db.save(batch)
        try context.references.issue(for: .batch(batch.id))

        for var payout in try taken.payouts + taken.refunds.map(context.batches.payout(of:)) {
            try context.payouts.update(&payout) {
                $0.state = .batched
                $0.batch = batch.id
            }
        }
        if sendToFio == true { try context.batches.sendToFio(&batch) }
        return try context.batches.presented(context.db.batch(batch.id))
    }

    private static let shownPayees = 10

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let batch = try DueOrders(in: context).nextBatch
        let orders =
            batch.payouts.map { ("\($0.id)", $0.amount, $0.iban) }
            + batch.refunds.map { ("\($0.id)", $0.amount, $0.iban ?? "") }
        let largest = orders.sorted { $0.1 > $1.1 }.prefix(Self.shownPayees).map {
            Fact(Message("Payee"), "\($2), \(context.money($1))")
        }
        return ApprovalRequest(
            need: .office,
            action: sendToFio == true ? Message("Send a batch of payouts to Fio") : Message("Make a batch of payouts"),
            minor: orders.reduce(0) { $0 + $1.1 }, terms: [Fact(Message("Payouts"), String(orders.count))] + largest,
            unshownTerms: orders.map { $0.0 + $0.2 }.joined())
    }
}

extension GetPayoutBatch: Query {
    package func run(in context: ReadContext) throws -> PayoutBatch {
        try context.batches.presented(context.db.batch(id))
    }
}

extension ListPayoutBatches: Query {
    package func run(in context: ReadContext) throws -> Page<PayoutBatch> {
        let window = try window()
        return try window.page(
            context.db.batches(where: "1 = 1 \(window.newestFirst(by: "id"))"), key: \.id,
            item: context.batches.presented)
    }
}

/// It is read like a file, but from then on the bank may have the batch, so it writes that down first.
extension DownloadPayoutBatch: StagedQuery {
    package static let readsLong = false

    package var clearance: Clearance { .none(because: "Making the batch had its clearance, and it downloads once.") }

    package func run(on stage: Stage) async throws -> Download {
        try await stage.write { context in
            var batch = try context.db.batch(id)
            guard batch.state == .file else {
                throw Problem(.wrongState, "This batch goes to Fio. As a file too, it could be paid twice.")
            }
            let orders = try context.batches.orders(of: batch)
            guard batch.outAt == nil || batch.mayDownloadAgain else {
                throw Problem(
                    .wrongState,
                    "This batch was downloaded before, and the bank would pay a second file too. Ask for another copy first."
                )
            }
            guard let file = orders.file(format ?? orders.formats[0]) else {
                throw Problem.invalid("format", "This batch cannot be written in that format.")
            }
            let download = Download(contentType: "application/xml", content: file)
            guard !context.call.wantsHeadersOnly else { return download }
            batch.outAt = batch.outAt ?? context.now
            batch.mayDownloadAgain = false
            try context.db.save(batch)
            try context.audit(
                Self.operationName, path: "/v1/office/payout-batches/\(id)/file", input: nil, refusal: nil)
            return download
        }
    }
}

extension AllowBatchCopy: Command {
    package var clearance: Clearance { .office(request) }

    package func run(in context: WriteContext) throws -> PayoutBatch {
        var batch = try context.db.batch(id)
        guard batch.state == .file, batch.outAt != nil else {
            throw Problem(.wrongState, "This batch has not been downloaded.")
        }
        _ = try context.batches.orders(of: batch)
        batch.mayDownloadAgain = true
        try context.db.save(batch)
        return try context.batches.presented(batch)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try ApprovalRequest(
            need: .office, action: Message("Download a batch again"), minor: context.db.batch(id).expected,
            terms: [Fact(Message("Reference"), context.bankLines.label(of: Payee.batch(id).target))])
    }
}

extension UpdatePayoutBatch: Command {
    package var clearance: Clearance { .office(request) }

    package func run(in context: WriteContext) throws -> PayoutBatch {
        var batch = try context.db.batch(id)
        switch (batch.state, state) {
        case (.unknown, .sent), (.unknown, .refused), (.refused, .file):
            batch.state = state
            batch.note = nil
            try context.db.save(batch)
        case (.refused, .sending):
            try context.batches.sendToFio(&batch)
        default:
            throw Problem(.wrongState, "The batch cannot go from its present state to this one.", field: "state")
        }
        // One that Fio may have had stays out, so this step is the deliberate one that a second file needs.
        if state == .file, batch.outAt != nil { return try AllowBatchCopy(id: id).run(in: context) }
        return try context.batches.presented(batch)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let actions: [PayoutBatch.State: Message] = [
            .sent: Message("Mark a batch as received by the bank"),
            .refused: Message("Mark a batch as not received by the bank"),
            .file: Message("Turn a batch into a file"),
        ]
        return try ApprovalRequest(
            need: .office, action: actions[state] ?? Message("Send a batch of payouts to Fio"),
            minor: context.db.batch(id).expected,
            terms: [Fact(Message("Reference"), context.bankLines.label(of: Payee.batch(id).target))])
    }
}

extension Batches where DB == Writing {
    fileprivate func payout(of refund: RefundRecord) throws -> PayoutRecord {
        var payout = try PayoutRecord(
            id: newID(), refund: refund.id, amount: refund.amount, iban: refund.iban.orNotFound(),
            name: refund.name.orNotFound(), purpose: "Refund " + installation.name, createdAt: now,
            address: refund.address)
        try db.moveRefund(refund.id, from: .owed, to: .sending)
        try payouts.open(&payout)
        return payout
    }

    fileprivate func sendToFio(_ batch: inout BatchRecord) throws {
        guard environment.fio != nil else { throw Problem.providerMissing }
        guard try orders(of: batch).file(.fio) != nil else {
            throw Problem(.wrongState, "Fio is sent only euros, and crowns for Czech accounts. Make a file instead.")
        }
        batch.state = .sending
        batch.isAttempted = false
        batch.note = nil
        try db.save(batch)
        try enqueue(SendBatch(batch: batch.id))
    }
}

extension Batches {
    /// For the bank. It leaves out what was settled or stopped, and refuses while any of the rest may have been paid.
    func orders(of batch: BatchRecord) throws -> PaymentOrders {
        try restores.requireNoHold()
        let payouts = try db.expectedPayouts(of: batch.id)
        guard !payouts.isEmpty else { throw Problem(.wrongState, "Nothing of this batch is outstanding.") }
        let debits = try WaitingDebits(in: context)
        for payout in payouts {
            if let obstacle = try debits.obstacle(to: ExpectedDebit(payout)) {
                throw Problem(.wrongState, obstacle.reason.about(payout.name))
            }
        }
        return try orders(payouts, of: batch)
    }

    private func orders(_ payouts: [PayoutRecord], of batch: BatchRecord) throws -> PaymentOrders {
        let orders = try payouts.map {
            try PaymentOrders.Order(
                reference: db.reference(of: .payout($0.id)), amount: money($0.amount),
                account: IBAN($0.iban).orNotFound(),
                name: $0.name, address: $0.address, purpose: $0.purpose, invoiceReference: $0.invoiceReference)
        }
        let own = try db.bankAccount()
        return try PaymentOrders(
            reference: db.reference(of: .batch(batch.id)), createdAt: batch.createdAt, day: today,
            account: IBAN(own.iban).orNotFound(), bic: own.bic, holder: own.holder, address: own.address,
            currency: installation.currency, orders: orders)
    }

    fileprivate func presented(_ batch: BatchRecord) throws -> PayoutBatch {
        let isFile = batch.state == .file && batch.expected > 0
        return try PayoutBatch(
            id: batch.id, state: batch.state, reference: db.reference(of: .batch(batch.id)).creditorReference,
            count: db.number("SELECT COUNT(*) FROM payouts WHERE batch_id = \(batch.id)"), total: money(batch.total),
            outstanding: money(batch.outstanding), note: batch.note, createdAt: batch.createdAt,
            downloadedAt: batch.state == .file ? batch.outAt : nil,
            mayDownload: isFile && (batch.outAt == nil || batch.mayDownloadAgain),
            formats: isFile ? orders(db.expectedPayouts(of: batch.id), of: batch).formats : nil)
    }
}
