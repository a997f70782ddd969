import CollettaAPI
import Ledger
import Storage

struct PayoutRecord: Sendable {
    var id: ID<Payout>
    var state: Payout.State = .requested
    var requester: ID<Member>?
    var pot: ID<Pot>?
    var refund: ID<Refund>?
    var amount: Int
    var returned = 0
    /// The latest. Undoing a settlement places a new one.
    var hold: ID<Hold>?
    var batch: ID<PayoutBatch>?
    var iban: String
    var name: String
    var isToSupplier = false
    var isPayeePublic = false
    var purpose: String
    var invoiceReference: String?
    var receipt: ID<Receipt>?
    var note: String?
    var createdAt: Timestamp
    var organisation: ID<Organisation>?

    /// The account whose money it is.
    var source: Account {
        pot.map(Account.pot) ?? organisation.map(Account.wallet) ?? requester.map(Account.wallet) ?? .refundsOwed
    }
}

struct BatchRecord: Sendable {
    var id: ID<PayoutBatch>
    var state: PayoutBatch.State
    /// Set before Fio is called, so that a crash cannot lead to a second call.
    var isAttempted = false
    var note: String?
    var createdAt: Timestamp
}

extension Payout.State: SQLConvertible {}
extension PayoutBatch.State: SQLConvertible {}

private let columns: SQL = """
    id, state, requester_id, pot_id, refund_id, amount, returned, hold_id, batch_id, iban, name, is_to_supplier,
    is_payee_public, purpose, invoice_reference, receipt_id, note, created_at, organisation_id
    """

/// A request waits while its member is suspended, or while a chargeback has left its account short.
let isDuePayout: SQL = """
    state = 'requested' AND EXISTS (SELECT 1 FROM members WHERE members.id = requester_id AND is_suspended = 0)
    AND EXISTS (SELECT 1 FROM holds JOIN accounts ON accounts.name = debit WHERE holds.id = hold_id AND balance >= held)
    """

extension Reading {
    func payouts(where condition: SQL) throws -> [PayoutRecord] {
        try all("SELECT \(columns) FROM payouts WHERE \(condition)") {
            try PayoutRecord(
                id: $0.next(), state: $0.next(), requester: $0.next(), pot: $0.next(), refund: $0.next(),
                amount: $0.next(),
                returned: $0.next(), hold: $0.next(), batch: $0.next(), iban: $0.next(), name: $0.next(),
                isToSupplier: $0.next(), isPayeePublic: $0.next(), purpose: $0.next(), invoiceReference: $0.next(),
                receipt: $0.next(), note: $0.next(), createdAt: $0.next(), organisation: $0.next())
        }
    }

    func payout(_ id: ID<Payout>) throws -> PayoutRecord {
        try payouts(where: "id = \(id)").first.orNotFound()
    }

    func outstandingPayouts(of batch: ID<PayoutBatch>) throws -> [PayoutRecord] {
        try payouts(where: "batch_id = \(batch) AND state = 'batched' ORDER BY id")
    }

    func payoutTotal(where condition: SQL) throws -> Int {
        try number("SELECT CAST(SUM(amount) AS BIGINT) FROM payouts WHERE \(condition)")
    }

    /// What the next batches would hold.
    func waitingPayoutTotal() throws -> Int {
        try payoutTotal(where: isDuePayout)
            + number("SELECT CAST(SUM(amount) AS BIGINT) FROM refunds WHERE \(isPayableRefund)")
    }

    func batches(outstanding minor: Int) throws -> [BatchRecord] {
        try batches(
            where: """
                id IN (SELECT batch_id FROM payouts WHERE state = 'batched' GROUP BY batch_id HAVING SUM(amount) = \(minor))
                """)
    }

    func batches(where condition: SQL) throws -> [BatchRecord] {
        try all("SELECT id, state, is_attempted, note, created_at FROM payout_batches WHERE \(condition)") {
            try BatchRecord(
                id: $0.next(), state: $0.next(), isAttempted: $0.next(), note: $0.next(), createdAt: $0.next())
        }
    }

    func batch(_ id: ID<PayoutBatch>) throws -> BatchRecord {
        try batches(where: "id = \(id)").first.orNotFound()
    }

    func stuckBatchCount() throws -> Int {
        try number(
            """
            SELECT COUNT(*) FROM payout_batches WHERE state IN ('refused', 'unknown')
            AND id IN (SELECT batch_id FROM payouts WHERE state = 'batched')
            """)
    }

    func savedAccount(of owner: WalletOwner) throws -> SavedAccount {
        try first("SELECT iban, holder FROM saved_accounts WHERE owner_id = \(owner.id)") {
            try SavedAccount(iban: $0.next(), holder: $0.next())
        } ?? SavedAccount()
    }
}

extension Writing {
    /// Stores a new payout, or what can change of a stored one. Its batch is set once, and never replaced.
    func save(_ payout: PayoutRecord) throws {
        try execute(
            """
            INSERT INTO payouts (\(columns))
            VALUES (\(payout.id), \(payout.state), \(payout.requester), \(payout.pot), \(payout.refund),
                \(payout.amount), \(payout.returned), \(payout.hold), \(payout.batch), \(payout.iban), \(payout.name),
                \(payout.isToSupplier), \(payout.isPayeePublic), \(payout.purpose), \(payout.invoiceReference),
                \(payout.receipt), \(payout.note), \(payout.createdAt), \(payout.organisation))
            ON CONFLICT (id) DO UPDATE SET state = excluded.state, returned = excluded.returned,
                hold_id = excluded.hold_id, batch_id = COALESCE(payouts.batch_id, excluded.batch_id), note = excluded.note
            """)
    }

    func save(_ batch: BatchRecord) throws {
        try execute(
            """
            INSERT INTO payout_batches (id, state, is_attempted, note, created_at)
            VALUES (\(batch.id), \(batch.state), \(batch.isAttempted), \(batch.note), \(batch.createdAt))
            ON CONFLICT (id) DO UPDATE SET state = excluded.state, is_attempted = excluded.is_attempted,
                note = excluded.note
            """)
    }

    func deleteSavedAccount(of owner: WalletOwner) throws {
        try execute("DELETE FROM saved_accounts WHERE owner_id = \(owner.id)")
    }
}
