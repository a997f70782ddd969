import CollettaAPI
import Ledger
import Storage

extension GetBooks: Query {
    func run(in context: ReadContext) throws -> Books {
        let db = context.db
        func total(_ account: Account) throws -> Money { context.money(try db.balance(of: account).total) }
        let (bank, cashBox, playMoney) = try (total(.bank), total(.cashBox), total(.playMoney))
        let (unmatched, refundsOwed, ownMoney) = try (total(.unmatched), total(.refundsOwed), context.ownMoney())
        // All accounts add up to zero, so there is no need to sum the wallets and pots one by one.
        let walletsAndPots =
            bank.minor + cashBox.minor + playMoney.minor - unmatched.minor - refundsOwed.minor - ownMoney
        return try Books(
            bank: bank, cashBox: cashBox, playMoney: playMoney, walletsAndPots: context.money(walletsAndPots),
            unmatched: unmatched, refundsOwed: refundsOwed, ownMoney: context.money(ownMoney), fees: total(.fees),
            debts: context.money(db.debts()), bankCheckedAt: db.lastBookedAt(), waitingLines: db.waitingLineCount(),
            openReports: db.reportCount(), failingJobs: db.failingJobCount())
    }
}

extension VerifyBooks: Query {
    func run(in context: ReadContext) throws -> Verification {
        let faults = try (Ledger.invariants + Invariant.ofFeatures).flatMap { try $0.faults(in: context.db) }
        let size = try context.db.ledgerSize()
        return Verification(holds: faults.isEmpty, accounts: size.accounts, entries: size.entries, faults: faults)
    }
}

extension Context {
    /// The operator's own money, after fees.
    func ownMoney() throws -> Int {
        try db.balance(of: .ownMoney).total - db.balance(of: .fees).total
    }

    func requireOwnMoney(_ minor: Int) throws {
        let available = try ownMoney()
        guard available >= minor else { throw LedgerRefusal.insufficientFunds(available: money(available)) }
    }
}
