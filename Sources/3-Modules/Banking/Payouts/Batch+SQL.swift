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
}

extension PayoutBatch.State: SQLConvertible {}

extension Reading {
    func batches(where condition: SQL) throws -> [BatchRecord] {
        try all(
            """
            SELECT id, state, is_attempted, note, created_at, out_at, may_download_again, total, outstanding, expected
            FROM payout_batches WHERE \(condition)
            """
        ) {
            try BatchRecord(
                id: $0.next(), state: $0.next(), isAttempted: $0.next(), note: $0.next(), createdAt: $0.next(),
                outAt: $0.next(), mayDownloadAgain: $0.next(), total: $0.next(), outstanding: $0.next(),
                expected: $0.next())
        }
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
    /// Stores a new batch, or what can change of a stored one but its sums.
    func save(_ batch: BatchRecord) throws {
        try execute(
            """
            INSERT INTO payout_batches (id, state, is_attempted, note, created_at, out_at, may_download_again)
            VALUES (\(batch.id), \(batch.state), \(batch.isAttempted), \(batch.note), \(batch.createdAt), \(batch.outAt),
                \(batch.mayDownloadAgain))
            ON CONFLICT (id) DO UPDATE SET state = excluded.state, is_attempted = excluded.is_attempted,
                note = excluded.note, out_at = excluded.out_at, may_download_again = excluded.may_download_again
            """)
    }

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
