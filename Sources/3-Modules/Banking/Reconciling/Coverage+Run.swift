import CollettaAPI
import Giving
import Kernel
import Storage

extension GetBankCoverage: Query {
    package func run(in context: ReadContext) throws -> BankCoverage {
        let coverage = try context.db.coverage()
        let yesterday = context.today.adding(days: -1)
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
        let stretches = try context.db.coverage().stretches(from: from, through: through)
        if let missing = stretches.first(where: { $0.state == .gap && $0.difference != nil })?.difference {
            throw Problem(
                .wrongState, "The bank's balances show that \(context.money(missing)) is missing around these days.")
        }
        var record = try StatementRecord(
            id: context.newID(), fileName: "\(from) – \(through)", state: .booked, iban: context.db.bankAccount().iban,
            createdAt: context.now, origin: .quietDays)
        record.bookedAt = context.now
        try context.db.save(record)
        try context.bank.add(BankPeriod(firstDay: from, lastDay: through), of: record)
        try context.bank.followTheBank()
        return try context.statements.presented(record)
    }

    func request(in context: WriteContext) -> ApprovalRequest? {
        ApprovalRequest(
            need: .office, action: Message("Say that the books lack no bank line of these days"),
            terms: [Fact(Message("Days"), "\(from) – \(through)")])
    }
}

extension Reading {
    /// Without what one statement has booked so far, so that planning it again after a crash gives the same answer.
    package func coverage(without own: ID<StatementImport>? = nil) throws -> Coverage {
        let account = try bankAccount()
        var nets: [(Day, Int)] = try all("SELECT day, net FROM bank_days") { row in try (row["day"], row["net"]) }
        if let own {
            nets += try all(
                """
                SELECT day, -amount AS net FROM bank_lines WHERE statement_id = \(own) AND \(isBookedLine)
                UNION ALL SELECT day, amount FROM bank_lines WHERE replaced_by = \(own) AND state = 'replaced'
                """
            ) { row in try (row["day"], row["net"]) }
        }
        let periods = try all("SELECT first_day, last_day, opening, closing FROM bank_periods ORDER BY id") { row in
            try BankPeriod(
                firstDay: row["first_day"], lastDay: row["last_day"], opening: row["opening"], closing: row["closing"])
        }
        let books = DayBalances(opening: account.openingBalance.minor, nets: Dictionary(nets, uniquingKeysWith: +))
        return Coverage(startDate: account.startDate, books: books, periods: periods)
    }

    func lastCoveredDay() throws -> Day? {
        try value("SELECT MAX(last_day) FROM bank_periods")
    }

    /// The first of these days that the bank has not accounted for. Its word on the last one must be from after `time`,
    /// since a statement can be made before its day is over.
    func unreportedDays(from first: Day, through last: Day, since time: Timestamp, in coverage: Coverage) throws
        -> ClosedRange<Day>?
    {
        if let gap = coverage.firstGap(from: first, through: last) { return gap }
        let freshFrom: Day? = try value(
            """
            SELECT MIN(first_day) FROM bank_periods
            WHERE last_day >= \(last) AND reported_at >= \(time) AND (first_day <= \(last) OR opening IS NOT NULL)
            """)
        guard let freshFrom else { return last...last }
        // A statement of later days speaks for this one through its opening balance.
        let isLinked = coverage.stretches(from: last, through: freshFrom.adding(days: -1)).allSatisfy {
            $0.state == .proven
        }
        return isLinked ? nil : last...last
    }
}

extension Bank where DB == Writing {
    func add(_ period: BankPeriod, of statement: StatementRecord) throws {
        try db.execute(
            """
            INSERT INTO bank_periods (id, statement_id, first_day, last_day, opening, closing, reported_at)
            VALUES (\(newID() as ID<BankPeriod>), \(statement.id), \(period.firstDay), \(period.lastDay),
                \(period.opening), \(period.closing), \(statement.createdAt))
            """)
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
