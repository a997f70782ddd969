import CollettaAPI
import Giving
import Kernel
import Ledger
import Storage

extension GetBankCoverage: Query {
    package func run(in context: ReadContext) throws -> BankCoverage {
        let account = try account.map(context.db.clubAccount) ?? context.db.mainAccount()
        let coverage = try context.db.coverage(of: account)
        let yesterday = account.closedOn ?? context.today.adding(days: -1)
        let stretches = coverage.firstDay.map {
            coverage.stretches(from: $0, through: max(yesterday, coverage.lastDay ?? yesterday))
        }
        return BankCoverage(
            stretches: (stretches ?? []).map {
                BankCoverage.Stretch(
                    from: $0.days.lowerBound, through: $0.days.upperBound, state: $0.state,
                    difference: $0.difference.map(context.money))
            },
            latest: coverage.anchors.last.map {
                BankCoverage.Comparison(
                    day: $0.day, bank: context.money($0.balance), books: context.money(coverage.books[endOf: $0.day]))
            })
    }
}

/// An export without balances cannot show that nothing happened before its first line or after its last.
extension DeclareQuietDays: Command {
    package var clearance: Clearance { .office(request) }

    package func run(in context: WriteContext) throws -> StatementImport {
        guard from <= through else { throw Problem.invalid("through", "The period cannot end before it starts.") }
        guard through < context.today else {
            throw Problem.invalid("through", "Only a day that is over can be called quiet.")
        }
        try context.statements.requireNoneUnderWay()
        let account = try account.map(context.db.clubAccount) ?? context.db.mainAccount()
        let stretches = try context.db.coverage(of: account).stretches(from: from, through: through)
        if let missing = stretches.first(where: { $0.state == .gap && $0.difference != nil })?.difference {
            throw Problem(
                .wrongState, "The bank's balances show that \(context.money(missing)) is missing around these days.")
        }
        var record = StatementRecord(
            id: context.newID(), fileName: "\(from) – \(through)", state: .booked, iban: account.iban ?? "",
            createdAt: context.now, origin: .quietDays, account: account.id)
        record.bookedAt = context.now
        try context.db.save(record)
        try context.bank.add(BankPeriod(firstDay: from, lastDay: through), of: record)
        try context.bank.followTheBank()
        return try context.statements.presented(record)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try ApprovalRequest(
            need: .office, action: Message("Say that the books lack no bank line of these days"),
            terms: [Fact(Message("Days"), "\(from) – \(through)")]
                + [account].compactMap { $0 }.map { try context.bank.fact(about: context.db.clubAccount($0)) })
    }
}

extension Reading {
    /// Without what one statement has booked so far, so that planning it again after a crash gives the same answer.
    package func coverage(of account: ClubAccountRecord, without own: ID<StatementImport>? = nil) throws -> Coverage {
        var nets: [(Day, Int)] = try dailyChanges(of: account.asset)
        if let own {
            nets += try all(
                """
                SELECT day, -amount AS net FROM bank_lines WHERE statement_id = \(own) AND \(isBookedLine)
                UNION ALL SELECT day, amount FROM bank_lines WHERE replaced_by = \(own) AND state = 'replaced'
                """
            ) { row in try (row["day"], row["net"]) }
        }
        let periods = try all(
            "SELECT first_day, last_day, opening, closing FROM bank_periods WHERE account_id = \(account.id) ORDER BY id"
        ) { row in
            try BankPeriod(
                firstDay: row["first_day"], lastDay: row["last_day"], opening: row["opening"], closing: row["closing"])
        }
        let books = DayBalances(opening: account.openingBalance, nets: Dictionary(nets, uniquingKeysWith: +))
        return Coverage(startDate: account.startDate, books: books, periods: periods)
    }

    func lastCoveredDay(of account: ID<ClubAccount>) throws -> Day? {
        try value("SELECT MAX(last_day) FROM bank_periods WHERE account_id = \(account)")
    }

}

extension Bank where DB == Writing {
    func add(_ period: BankPeriod, of statement: StatementRecord) throws {
        try db.execute(
            """
            INSERT INTO bank_periods (id, statement_id, first_day, last_day, opening, closing, reported_at, account_id)
            VALUES (\(newID() as ID<BankPeriod>), \(statement.id), \(period.firstDay), \(period.lastDay),
                \(period.opening), \(period.closing), \(statement.createdAt), \(statement.account))
            """)
    }

    /// Every account must agree with its statements, and no line may wait.
    package func requireReconciled(from first: Day, through last: Day) throws {
        try statements.requireNoneUnderWay()
        let isOpen: SQL = try db.lastClosedDay().sql { "AND day > \($0)" }
        guard try !db.exists("SELECT 1 FROM bank_lines WHERE day < \(first) \(isOpen) AND \(isBookedLine)") else {
            throw Problem(.wrongState, "There are bank lines before \(first). Close their year first.")
        }
        for account in try db.clubAccounts() {
            let stretches = try db.coverage(of: account).stretches(
                from: first, through: min(last, account.closedOn ?? last))
            guard let open = stretches.first(where: { $0.state == .gap || $0.state == .differs }) else { continue }
            let reason =
                open.state == .gap
                ? .noStatement(for: open.days)
                : Message("The books differ from the bank's balance of \(open.days.upperBound).")
            throw Problem(.wrongState, reason.about(context.name(of: account)))
        }
        // One of the last days may reach the other bank in the new year.
        if let day = try db.firstUnpairedMove(), day <= last.adding(days: -Moves<DB>.spanDays) {
            throw Problem(.wrongState, "The move of \(day) has no line on the other account.")
        }
        let count = try db.waitingLineCount(through: last)
        guard count == 0 else {
            throw Problem(.wrongState, "\(count) bank line is waiting|\(count) bank lines are waiting")
        }
    }

    /// Takes up whatever was waiting for a statement, or for a decision on a line.
    func followTheBank() throws {
        guard try db.statementUnderWay() == nil else { return }
        try restores.liftHoldIfDue()
        try payouts.releaseStopped()
        try pots.reconsiderOverdue()
    }
}

extension Message {
    static func noStatement(for days: ClosedRange<Day>) -> Message {
        days.lowerBound == days.upperBound
            ? Message("No statement has been booked for \(days.lowerBound).")
            : Message("No statement has been booked for the days from \(days.lowerBound) to \(days.upperBound).")
    }
}
