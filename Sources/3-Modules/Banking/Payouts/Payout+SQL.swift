import CollettaAPI
import Identity
import Kernel
import Ledger
import Storage

package struct PayoutRecord: Sendable {
    /// A rejection or a cancellation, which may have to wait for a statement.
    struct Stop {
        var day: Day
        /// What the payout becomes.
        var state: Payout.State
        var keepsAccount: Bool
    }

    package var id: ID<Payout>
    var state: Payout.State = .requested
    var requester: ID<Member>?
    var pot: ID<Pot>?
    var refund: ID<Refund>?
    package var amount: Int
    var returned = 0
    /// The latest. Undoing a settlement places a new one.
    var hold: ID<Hold>?
    var batch: ID<PayoutBatch>?
    package var iban: String
    package var name: String
    var isToSupplier = false
    var isPayeePublic = false
    package var purpose: String
    var invoiceReference: String?
    var receipt: ID<Receipt>?
    package var note: String?
    var createdAt: Timestamp
    var organisation: ID<Organisation>?
    var address: PostalAddress?
    var paidOn: Day?
    /// When an operator took it out of the batches, to send it themselves.
    var byHandOn: Day?
    /// For one that no settled second factor approved, to an account that its payer has not paid before.
    var waitsUntil: Timestamp?
    var stop: Stop?

    /// Whether its money is held.
    var isOpen: Bool { state == .requested || state == .batched }

    /// The account whose money it is.
    var source: Account {
        pot.map(Account.pot) ?? organisation.map(Account.wallet) ?? requester.map(Account.wallet) ?? .refundsOwed
    }
}

extension Payout.State: SQLConvertible {}

private let columns: SQL = """
    id, state, requester_id, pot_id, refund_id, amount, returned, hold_id, batch_id, iban, name, is_to_supplier,
    is_payee_public, purpose, invoice_reference, receipt_id, note, created_at, organisation_id, address, paid_on,
    by_hand_on, waits_until, stopped_on, stops_as, keeps_account
    """

/// A request waits while its member is suspended, or while a chargeback has left its account short.
let isBackedPayout: SQL = """
    EXISTS (SELECT 1 FROM members WHERE members.id = requester_id AND is_suspended = 0)
    AND EXISTS (SELECT 1 FROM holds JOIN accounts ON accounts.name = debit WHERE holds.id = hold_id AND balance >= held)
    """

extension Reading {
    package func payouts(where condition: SQL) throws -> [PayoutRecord] {
        try all("SELECT \(columns) FROM payouts WHERE \(condition)") {
            var payout = try PayoutRecord(
                id: $0.next(), state: $0.next(), requester: $0.next(), pot: $0.next(), refund: $0.next(),
                amount: $0.next(),
                returned: $0.next(), hold: $0.next(), batch: $0.next(), iban: $0.next(), name: $0.next(),
                isToSupplier: $0.next(), isPayeePublic: $0.next(), purpose: $0.next(), invoiceReference: $0.next(),
                receipt: $0.next(), note: $0.next(), createdAt: $0.next(), organisation: $0.next(), address: $0.next(),
                paidOn: $0.next(), byHandOn: $0.next(), waitsUntil: $0.next())
            if let day: Day = try $0.next() {
                payout.stop = try .init(day: day, state: $0.next(), keepsAccount: $0.next())
            }
            return payout
        }
    }

    package func payout(_ id: ID<Payout>) throws -> PayoutRecord {
        try payouts(where: "id = \(id)").first.orNotFound()
    }

    func isBacked(_ payout: PayoutRecord) throws -> Bool {
        try exists("SELECT 1 FROM payouts WHERE id = \(payout.id) AND \(isBackedPayout)")
    }

    package func payoutTotal(where condition: SQL) throws -> Int {
        try number("SELECT CAST(SUM(amount) AS BIGINT) FROM payouts WHERE \(condition)")
    }

    func savedAccount(of owner: WalletOwner) throws -> SavedAccount {
        try first("SELECT iban, holder, address FROM saved_accounts WHERE owner_id = \(owner.id)") {
            try SavedAccount(iban: $0.next(), holder: $0.next(), address: $0.next())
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
                \(payout.receipt), \(payout.note), \(payout.createdAt), \(payout.organisation), \(payout.address),
                \(payout.paidOn), \(payout.byHandOn), \(payout.waitsUntil), \(payout.stop?.day), \(payout.stop?.state),
                \(payout.stop?.keepsAccount == true))
            ON CONFLICT (id) DO UPDATE SET state = excluded.state, returned = excluded.returned,
                hold_id = excluded.hold_id, batch_id = COALESCE(payouts.batch_id, excluded.batch_id), note = excluded.note,
                paid_on = excluded.paid_on, stopped_on = excluded.stopped_on, stops_as = excluded.stops_as,
                keeps_account = excluded.keeps_account, by_hand_on = excluded.by_hand_on, waits_until = excluded.waits_until
            """)
    }

    func deleteSavedAccount(of owner: WalletOwner) throws {
        try execute("DELETE FROM saved_accounts WHERE owner_id = \(owner.id)")
    }
}
