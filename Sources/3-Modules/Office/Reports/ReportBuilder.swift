import Banking
import Club
import CollettaAPI
import Giving
import Kernel
import Ledger
import Storage

/// Works out the report for a period. It reads that period's entries and those of the year before, and no others.
struct ReportBuilder<DB: Reading>: Owner {
    let context: Context<DB>
    let days: ClosedRange<Day>
    let headings: Headings

    /// Above zero where it adds to the club's money.
    private typealias Change = (day: Day, heading: Heading, minor: Int)

    private static var longestChartDays: Int { 731 }

    init(from: Day, through: Day, in context: Context<DB>) throws {
        guard from <= through else { throw Problem.invalid("through", "The period cannot end before it starts.") }
        guard from.parts.year >= 1900, through.parts.year < 9999 else {
            throw Problem.invalid("from", "Enter the year with four digits.")
        }
        self.context = context
        days = from...through
        headings = try Headings(in: context.db)
    }

    private var length: Int { days.upperBound.daysSince1970 - days.lowerBound.daysSince1970 + 1 }

    func report() throws -> AnnualReport {
        let changes = try changes(in: days)
        let lines = try lines(of: changes)
        let accounts = try balances()
        let banks = accounts.filter { $0.account != nil }
        let totalOpening = accounts.reduce(0) { $0 + $1.opening.minor }
        let totalClosing = accounts.reduce(0) { $0 + $1.closing.minor }
        let held = try ReportBalance(
            name: language(Message("Held for others")),
            opening: money(totalOpening - clubsMoney(atEndOf: days.lowerBound.adding(days: -1))),
            closing: money(totalClosing - clubsMoney(atEndOf: days.upperBound)))
        let income = lines[.income] ?? []
        let spending = lines[.spending] ?? []
        return try AnnualReport(
            from: days.lowerBound, through: days.upperBound, opening: money(banks.reduce(0) { $0 + $1.opening.minor }),
            closing: money(banks.reduce(0) { $0 + $1.closing.minor }), totalOpening: money(totalOpening),
            totalClosing: money(totalClosing), accounts: accounts, income: income.filter { $0.amount.minor > 0 },
            spending: spending.filter { $0.amount.minor > 0 }, idleIncome: income.filter { $0.amount.minor == 0 },
            idleSpending: spending.filter { $0.amount.minor == 0 },
            totalIncome: money(income.reduce(0) { $0 + $1.amount.minor }),
            totalSpending: money(spending.reduce(0) { $0 + $1.amount.minor }), held: held,
            waitingLines: db.waitingLineCount(through: days.upperBound), months: months(of: changes),
            closed: db.closedYear(days).map(closedYears.presented), corrections: corrections())
    }

    /// The club's campaigns that have an entry in these days.
    func activeTenures(in days: ClosedRange<Day>) throws -> [Tenure] {
        let isInPeriod: SQL = "= 'pot:' || pot_id AND day BETWEEN \(days.lowerBound) AND \(days.upperBound)"
        return try db.records(
            where: """
                EXISTS (SELECT 1 FROM journal WHERE credit \(isInPeriod))
                OR EXISTS (SELECT 1 FROM journal WHERE debit \(isInPeriod))
                """)
    }

    private func changes(in days: ClosedRange<Day>) throws -> [Change] {
        let campaigns = try activeTenures(in: days).compactMap { tenure in
            tenure.days(within: days).map { (Account.pot(tenure.pot), $0) }
        }
        let booked: [Change] = try (Headings.ownAccounts.map { ($0, days) } + campaigns).flatMap { account, days in
            try db.flows(of: account, in: days).compactMap { flow in
                headings.heading(of: flow, on: account).map { (flow.day, $0, flow.minor) }
            }
        }
        return try booked + headings.handOvers(in: days, db: db).map { ($0.day, $0.heading, $0.minor) }
    }

    /// Each heading's total, on the side where it is above zero.
    private func totals(of changes: [Change]) -> [Heading: Int] {
        let nets = Dictionary(changes.map { ($0.heading, $0.minor) }, uniquingKeysWith: +).filter { $0.value != 0 }
        let sided = nets.map { (Heading(key: $0.key.key, kind: $0.value > 0 ? .income : .spending), abs($0.value)) }
        return Dictionary(sided, uniquingKeysWith: +)
    }

    /// Categories in their own order, then campaigns, and then the rest.
    private func lines(of changes: [Change]) throws -> [BookCategory.Kind: [ReportLine]] {
        let isAtMostAYear = length <= 366
        let totals = totals(of: changes)
        let before =
            isAtMostAYear
            ? try self.totals(of: self.changes(in: days.lowerBound.aYearBefore...days.upperBound.aYearBefore)) : [:]
        let planned = isAtMostAYear ? try db.budget(of: days.lowerBound.parts.year) : [:]
        var budget: [Heading: Int] = [:]
        for category in headings.categories {
            budget[Heading(key: category.id.description, kind: category.kind)] = planned[category.id]
        }
        let used = Set(totals.keys).union(before.keys).union(budget.keys)
        let keys =
            headings.categories.map(\.id.description) + headings.tenures.keys.sorted().map(\.description)
            + Heading.Fixed.allCases.map(\.rawValue)
        var lines: [BookCategory.Kind: [ReportLine]] = [:]
        for kind in BookCategory.Kind.allCases {
            lines[kind] = try keys.map { Heading(key: $0, kind: kind) }.filter(used.contains).map { heading in
                try ReportLine(
                    category: heading.key, name: headings.name(of: heading.key, in: context),
                    amount: money(totals[heading] ?? 0), isCampaign: headings.isCampaign(heading.key),
                    budget: budget[heading].map(money), lastYear: before[heading].map(money))
            }
        }
        return lines
    }

    /// They add up to the totals, so a refund lowers its month on the side that its heading is on.
    private func months(of changes: [Change]) -> [ReportMonth] {
        guard length <= Self.longestChartDays else { return [] }
        let nets = Dictionary(changes.map { ($0.heading, $0.minor) }, uniquingKeysWith: +)
        let byMonth = Dictionary(grouping: changes, by: \.day.firstOfMonth)
        let months = sequence(first: days.lowerBound.firstOfMonth) { $0.adding(days: 31).firstOfMonth }
        return months.prefix { $0 <= days.upperBound }.map { month in
            var sums = (income: 0, spending: 0)
            for change in byMonth[month] ?? [] {
                let net = nets[change.heading] ?? 0
                let isIncome = net == 0 ? change.heading.kind == .income : net > 0
                if isIncome { sums.income += change.minor } else { sums.spending -= change.minor }
            }
            return ReportMonth(firstDay: month, income: money(sums.income), spending: money(sums.spending))
        }
    }

    /// An account that joins the books during the period opens it with its opening balance.
    private func bankAccounts() throws -> [ClubAccountRecord] {
        try db.clubAccounts().filter { $0.startDate ?? days.upperBound <= days.upperBound }
    }

    private func balances() throws -> [ReportBalance] {
        func balance(_ name: String, of accounts: [Account], start: Int = 0) throws -> ReportBalance {
            let ends = try [days.lowerBound.adding(days: -1), days.upperBound].map { day in
                try money(accounts.reduce(start) { try $0 + db.growth(of: $1, through: day) })
            }
            return ReportBalance(name: name, opening: ends[0], closing: ends[1])
        }
        let banks = try bankAccounts().compactMap { account -> ReportBalance? in
            var shown = try balance(context.name(of: account), of: [account.asset], start: account.openingBalance)
            shown.account = account.id
            return account.closedOn ?? days.lowerBound < days.lowerBound && shown.isEmpty ? nil : shown
        }
        return try banks + otherAssets().map { try balance($0.name, of: $0.accounts) }.filter { !$0.isEmpty }
    }

    /// Where money is kept, other than in a bank account.
    func otherAssets() throws -> [(name: String, accounts: [Account])] {
        let own: [(name: String, accounts: [Account])] = [
            (language(Message("Cash box")), [.cashBox]), (language(Message("Between our accounts")), [.transit]),
            (language(Message("At card issuers")), Card.Issuer.allCases.map(Account.issuer)),
            (language(Message("Play money")), [.playMoney]),
        ]
        return try own + db.accounts(of: .provider, before: nil, limit: 100).map { ($0.name.capitalized, [$0]) }
    }

    /// With what its campaigns hold.
    private func clubsMoney(atEndOf day: Day) throws -> Int {
        let own =
            try db.growth(of: .ownMoney, through: day) + db.growth(of: .gains, through: day)
            - db.growth(of: .fees, through: day) - db.growth(of: .losses, through: day)
        let campaigns = headings.tenures.values.joined().filter { $0.covers(day) && $0.lastDay != day }
        return try own + bankAccounts().reduce(0) { $0 + $1.openingBalance }
            + campaigns.reduce(0) { try $0 + db.balance(of: .pot($1.pot), atEndOf: day) }
    }
}

extension ReportBalance {
    fileprivate var isEmpty: Bool { opening.minor == 0 && closing.minor == 0 }
}

extension Day {
    fileprivate var firstOfMonth: Day { adding(days: 1 - parts.day) }

    /// The 29th of February gives the 28th.
    fileprivate var aYearBefore: Day {
        let (year, month, day) = parts
        return Day(year: year - 1, month: month, day: day) ?? adding(days: -366)
    }
}
