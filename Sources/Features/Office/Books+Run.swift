import CollettaAPI
import Ledger
import Storage

extension GetBooks: Query {
    func run(in context: ReadContext) throws -> Books {
        let db = context.db
        func total(_ account: Account) throws -> Money { context.money(try db.balance(of: account).total) }
        let issuers = try Card.Issuer.allCases.reduce(0) { try $0 + total(.issuer($1)).minor }
        let assets = try [Account.bank, .cashBox, .playMoney, .stripe, .bitcoin].reduce(issuers) {
            try $0 + total($1).minor
        }
        let (unmatched, refundsOwed, ownMoney) = try (total(.unmatched), total(.refundsOwed), context.ownMoney())
        // All accounts add up to zero, so there is no need to sum the wallets and pots one by one.
        let walletsAndPots = assets - unmatched.minor - refundsOwed.minor - ownMoney
        let due = try DueOrders(in: context)
        let coverage = try db.coverage()
        let difference = coverage.anchors.last.map(coverage.offset) ?? 0
        return try Books(
            bank: total(.bank), cashBox: total(.cashBox), playMoney: total(.playMoney),
            walletsAndPots: context.money(walletsAndPots),
            unmatched: unmatched, refundsOwed: refundsOwed, ownMoney: context.money(ownMoney), fees: total(.fees),
            debts: context.money(db.debts()), bankCheckedAt: db.bankCheckedAt(), waitingLines: db.waitingLineCount(),
            openReports: db.reportCount(), failingJobs: db.failingJobCount(), stripe: total(.stripe),
            bitcoin: total(.bitcoin),
            satoshis: db.heldSatoshis(), losses: total(.losses), gains: total(.gains),
            payoutsWaiting: context.money(due.total),
            payoutsUnderWay: context.money(db.payoutTotal(where: "state = 'batched'")),
            stuckBatches: db.stuckBatchCount(),
            failingProviders: Provider.Name.allCases.count { try context.provider($0).error != nil },
            issuers: context.money(issuers), requestedCards: db.requestedCardCount(),
            waitingStatements: db.waitingStatementCount(),
            waitingVerdicts: ListWaitingVerdicts().run(in: context).items.count,
            linesPaidTwice: db.linesPaidTwiceCount(),
            withheldPayouts: due.withheldPayouts.count + due.withheldRefunds.count,
            restore: context.openRestore(), bankDifference: difference == 0 ? nil : context.money(difference))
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
    /// The operator's own money, after fees, losses and gains.
    func ownMoney() throws -> Int {
        try db.balance(of: .ownMoney).total + db.balance(of: .gains).total - db.balance(of: .fees).total
            - db.balance(of: .losses).total
    }

    func requireOwnMoney(_ minor: Int) throws {
        let available = try ownMoney()
        guard available >= minor else { throw LedgerRefusal.insufficientFunds(available: money(available)) }
    }
}
