import CollettaAPI
import Kernel
import Storage

struct BatchRecord: Sendable {
    var id: ID<PayoutBatch>
    var state: PayoutBatch.State
    /// Set before Fio is called, so that a crash cannot lead to a second call.
    var isAttempted = false
    var note: String?
    var createdAt: Timestamp
    /// From when the bank may have it: its first download, or the call to Fio.
    var outAt: Timestamp?
    /// Whether an operator has asked for one more download.
    var mayDownloadAgain = false
    /// These three follow its payouts: all of them, those that are still `batched`, and of those the ones not stopped.
    var total = 0
    var outstanding = 0
    var expected = 0
    var maker: ID<Member>?
}

extension PayoutBatch.State: SQLConvertible {}

extension BatchRecord: Record {
    static let table = Table<Self>(
        "payout_batches",
        blank: BatchRecord(id: .blank, state: .file, createdAt: .blank),
        [
            .key("id", \.id),
            .changing("state", \.state),
            .changing("is_attempted", \.isAttempted),
            .changing("note", \.note),
            .fixed("created_at", \.createdAt),
            .changing("out_at", \.outAt),
            .changing("may_download_again", \.mayDownloadAgain),
            .fixed("maker_id", \.maker),
            .readOnly("total", \.total),
            .readOnly("outstanding", \.outstanding),
            .readOnly("expected", \.expected),
        ])
}

extension Reading {
    func batches(where condition: SQL) throws -> [BatchRecord] {
        try records(where: condition)
    }

    func batch(_ id: ID<PayoutBatch>) throws -> BatchRecord {
        try batches(where: "id = \(id)").first.orNotFound()
    }

    /// The bank may or may not have paid the stopped payouts of a file that it had.
    func batches(settledBy minor: Int) throws -> [BatchRecord] {
        try batches(where: "outstanding = \(minor) OR expected = \(minor)")
    }

    /// Empty if the amount is neither of the batch's two sums.
    func payouts(of batch: BatchRecord, settledBy minor: Int) throws -> [PayoutRecord] {
        guard minor == batch.outstanding || minor == batch.expected else { return [] }
        let outstanding = try payouts(where: "batch_id = \(batch.id) AND state = 'batched' ORDER BY id")
        return outstanding.filter { minor == batch.outstanding || $0.stop == nil }
    }

    /// Those that are neither settled nor stopped.
    func expectedPayouts(of batch: ID<PayoutBatch>) throws -> [PayoutRecord] {
        try payouts(where: "batch_id = \(batch) AND state = 'batched' AND stopped_on IS NULL ORDER BY id")
    }

    package func stuckBatchCount() throws -> Int {
        try number("SELECT COUNT(*) FROM payout_batches WHERE state IN ('refused', 'unknown') AND expected > 0")
    }
}

extension Writing {
    /// After a restore, any of them may have been given to the bank.
    func doubtOutstandingBatches() throws {
        try execute(
            "UPDATE payout_batches SET out_at = COALESCE(out_at, created_at), may_download_again = 0 WHERE outstanding > 0"
        )
    }

    /// Brings a batch's sums up to a change of one of its payouts.
    func recountBatch(from old: PayoutRecord, to new: PayoutRecord) throws {
        guard let batch = new.batch else { return }
        func change(_ counts: (PayoutRecord) -> Bool) -> Int {
            (counts(new) ? new.amount : 0) - (counts(old) ? old.amount : 0)
        }
        try execute(
            """
            UPDATE payout_batches SET total = total + \(change { $0.batch != nil }),
                outstanding = outstanding + \(change { $0.state == .batched }),
                expected = expected + \(change { $0.state == .batched && $0.stop == nil })
            WHERE id = \(batch)
            """)
    }
}

extension Writing {
    /// For a copy whose original goes on, and may send what is waiting here. An operator then has to ask the bank.
    package func doubtUnsentBatches() throws {
        try execute("UPDATE payout_batches SET is_attempted = 1 WHERE state = \(PayoutBatch.State.sending)")
    }
}
