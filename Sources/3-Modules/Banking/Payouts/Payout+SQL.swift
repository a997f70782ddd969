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
    package var state: Payout.State = .requested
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
    package var paidOn: Day?
    /// When an operator took it out of the batches, to send it themselves.
    var byHandOn: Day?
    /// For one that no settled second factor approved, to an account that its payer has not paid before.
    var waitsUntil: Timestamp?
    var stoppedOn: Day?
    var stopsAs: Payout.State?
    var keepsAccount = false
    /// For the club's money.
    var category: ID<BookCategory>?
    /// The other owners who agreed to it.
    var signers: [ID<Member>] = []
    package var claim: ID<Claim>?
    var claimant: ID<Member>?

    var stop: Stop? {
        get {
            guard let stoppedOn, let stopsAs else { return nil }
            return Stop(day: stoppedOn, state: stopsAs, keepsAccount: keepsAccount)
        }
        set {
            stoppedOn = newValue?.day
            stopsAs = newValue?.state
            keepsAccount = newValue?.keepsAccount == true
        }
    }

    /// Whether its money is held.
    var isOpen: Bool { state == .requested || state == .batched }

    /// The account whose money it is.
    var source: Account {
        pot.map(Account.pot) ?? organisation.map(Account.wallet) ?? requester.map(Account.wallet) ?? .refundsOwed
    }
}

extension Payout.State: SQLConvertible {}

/// A request waits while its member or claimant is suspended, or while a chargeback has left its account short.
let isBackedPayout: SQL = """
    EXISTS (SELECT 1 FROM members WHERE members.id = requester_id AND is_suspended = 0)
    AND NOT EXISTS (SELECT 1 FROM members WHERE members.id = claimant_id AND is_suspended = 1)
    AND EXISTS (SELECT 1 FROM holds JOIN accounts ON accounts.name = debit
        WHERE holds.id = hold_id AND (balance >= held OR name = 'ownMoney'))
    """

extension PayoutRecord: Record {
    package static let table = Table<Self>(
        "payouts",
        blank: PayoutRecord(id: .blank, amount: 0, iban: "", name: "", purpose: "", createdAt: .blank),
        [
            .key("id", \.id),
            .changing("state", \.state),
            .fixed("requester_id", \.requester),
            .fixed("pot_id", \.pot),
            .fixed("refund_id", \.refund),
            .fixed("amount", \.amount),
            .changing("returned", \.returned),
            .changing("hold_id", \.hold),
            .changing("batch_id", \.batch),
            .fixed("iban", \.iban),
            .fixed("name", \.name),
            .fixed("is_to_supplier", \.isToSupplier),
            .fixed("is_payee_public", \.isPayeePublic),
            .fixed("purpose", \.purpose),
            .fixed("invoice_reference", \.invoiceReference),
            .fixed("receipt_id", \.receipt),
            .changing("note", \.note),
            .fixed("created_at", \.createdAt),
            .fixed("organisation_id", \.organisation),
            .fixed("address", \.address),
            .changing("paid_on", \.paidOn),
            .changing("by_hand_on", \.byHandOn),
            .changing("waits_until", \.waitsUntil),
            .changing("stopped_on", \.stoppedOn),
            .changing("stops_as", \.stopsAs),
            .changing("keeps_account", \.keepsAccount),
            .fixed("category_id", \.category),
            .fixed("signers", \.storedSigners),
            .fixed("claim_id", \.claim),
            .fixed("claimant_id", \.claimant),
        ])

    private var storedSigners: String {
        get { signers.map(\.description).joined(separator: " ") }
        set { signers = newValue.split(separator: " ").map { ID(String($0)) } }
    }
}

extension Reading {
    package func payouts(where condition: SQL) throws -> [PayoutRecord] {
        try records(where: condition)
    }

    package func payout(_ id: ID<Payout>) throws -> PayoutRecord {
        try payouts(where: "id = \(id)").first.orNotFound()
    }

    func isBacked(_ payout: PayoutRecord) throws -> Bool {
        try exists("SELECT 1 FROM payouts WHERE id = \(payout.id) AND \(isBackedPayout)")
            && (payout.source != .ownMoney || unheldOwnMoney() >= 0)
    }

    /// The club's money less its holds, with no regard to waiting lines.
    private func unheldOwnMoney() throws -> Int { try funds(of: .ownMoney).total - balance(of: .ownMoney).held }

    /// Why the club may not have this money: any waiting debit may be its own, and any waiting credit someone else's.
    func doubtAboutFunds(of payout: PayoutRecord) throws -> Message? {
        guard payout.source == .ownMoney else { return nil }
        let waiting = try number(
            "SELECT CAST(SUM(unassigned) AS BIGINT) FROM bank_lines WHERE \(isWaitingLine) AND amount < 0")
        return try waiting > unheldOwnMoney()
            ? Message("The club may have spent this money. Assign the waiting bank lines first.") : nil
    }

    package func payoutTotal(where condition: SQL) throws -> Int {
        try number("SELECT CAST(SUM(amount) AS BIGINT) FROM payouts WHERE \(condition)")
    }

    package func savedAccount(of owner: WalletOwner) throws -> SavedAccount {
        try first("SELECT iban, holder, address FROM saved_accounts WHERE owner_id = \(owner.id)") { row in
            try SavedAccount(iban: row["iban"], holder: row["holder"], address: row["address"])
        } ?? SavedAccount()
    }
}

extension Writing {
    func deleteSavedAccount(of owner: WalletOwner) throws {
        try execute("DELETE FROM saved_accounts WHERE owner_id = \(owner.id)")
    }
}
