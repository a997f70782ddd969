import Banking
import CollettaAPI
import Giving
import Kernel
import Ledger
import Rails
import Spending
import Storage

extension GetBooks: Query {
    package func run(in context: ReadContext) throws -> Books {
        let db = context.db
        func total(_ account: Account) throws -> Money { context.money(try db.balance(of: account).total) }
        let issuers = try Card.Issuer.allCases.reduce(0) { try $0 + total(.issuer($1)).minor }
        let accounts = try db.clubAccounts()
        let bank = try accounts.reduce(0) { try $0 + total($1.asset).minor }
        let assets = try
            ([Account.transit, .cashBox, .playMoney] + db.accounts(of: .provider, before: nil, limit: 100))
            .reduce(bank + issuers) {
                try $0 + total($1).minor
            }
        let unmatched = try total(.unmatched)
        let refundsOwed = try total(.refundsOwed)
        let ownMoney = try db.funds(of: .ownMoney).total
        // All accounts add up to zero, so there is no need to sum the wallets and pots one by one.
        let walletsAndPots = assets - unmatched.minor - refundsOwed.minor - ownMoney
        let due = try DueOrders(in: context)
        let difference = try accounts.map { try db.coverage(of: $0).latestDifference }.first { $0 != 0 }
        let inTransit = try total(.transit)
        return try Books(
            bank: context.money(bank), cashBox: total(.cashBox), playMoney: total(.playMoney),
            walletsAndPots: context.money(walletsAndPots),
            unmatched: unmatched, refundsOwed: refundsOwed, ownMoney: context.money(ownMoney), fees: total(.fees),
            debts: context.money(db.debts()), bankCheckedAt: db.bankCheckedAt(), waitingLines: db.waitingLineCount(),
            openReports: db.reportCount(), failingJobs: db.failingJobCount(), stripe: total(.stripe),
            bitcoin: total(.bitcoin),
            satoshis: db.heldSatoshis(), losses: total(.losses), gains: total(.gains),
            payoutsWaiting: context.money(due.total),
            payoutsUnderWay: context.money(db.payoutTotal(where: "state = 'batched'")),
            stuckBatches: db.stuckBatchCount(),
            failingProviders: Provider.Name.allCases.count { try Provider($0, in: context).error != nil },
            issuers: context.money(issuers), requestedCards: db.requestedCardCount(),
            waitingStatements: db.waitingStatementCount(),
            waitingVerdicts: ListWaitingVerdicts().run(in: context).items.count,
            linesPaidTwice: db.linesPaidTwiceCount(),
            withheldPayouts: due.withheldPayouts.count + due.withheldRefunds.count,
            restore: context.restores.open(), bankDifference: difference.map(context.money),
            inTransit: inTransit.minor == 0 ? nil : inTransit, backups: context.backups.health())
    }
}

extension VerifyBooks: Query {
    package static let readsLong = true

    package func run(in context: ReadContext) throws -> Verification {
        try context.db.verifyBooks(by: context.registry)
    }
}

extension Reading {
    package func verifyBooks(by registry: Registry) throws -> Verification {
        let faults = try registry.invariants.flatMap { try $0.faults(in: self) }
        let size = try ledgerSize()
        return Verification(holds: faults.isEmpty, accounts: size.accounts, entries: size.entries, faults: faults)
    }
}
