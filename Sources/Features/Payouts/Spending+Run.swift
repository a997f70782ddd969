import CollettaAPI
import Storage

extension ListSpending: Query {
    func run(in context: ReadContext) throws -> Page<Spending> {
        let (pot, window) = try (context.pot(id), window())
        let rows: [(id: String, spending: Spending)] = try context.db.all(
            """
            SELECT id, purpose, payee, amount, day,
                (SELECT card_id FROM authorizations WHERE authorizations.id = spendings.subject_id)
            FROM spendings
            WHERE pot_id = \(pot.id) AND amount > 0 \(try window.latestDayFirst())
            """
        ) { row in
            let key: String = try row.next()
            var spending = try Spending(
                purpose: row.next(), payee: row.next(), amount: context.money(row.next()), day: row.next())
            let card: String? = try row.next()
            spending.isByCard = card != nil
            return (id: Window.key(spending.day, key), spending: spending)
        }
        return window.page(rows, key: \.id, item: \.spending)
    }
}

extension WriteContext {
    /// Adds to what the payout or assignment that is the `subject` has taken out of a pot.
    func countSpending(
        _ minor: Int, of pot: ID<Pot>, subject: String, on day: Day, purpose: String? = nil, payee: String? = nil
    ) throws {
        try db.execute(
            """
            INSERT INTO spendings (subject_id, id, pot_id, amount, day, purpose, payee)
            VALUES (\(subject), \(newID() as ID<Spending>), \(pot), \(minor), \(day), \(purpose), \(payee))
            ON CONFLICT (subject_id) DO UPDATE SET amount = spendings.amount + excluded.amount,
                day = CASE WHEN spendings.amount = 0 THEN excluded.day ELSE spendings.day END
            """)
    }
}

extension Reading {
    func spent(from pot: ID<Pot>) throws -> Int {
        try number("SELECT CAST(SUM(amount) AS BIGINT) FROM spendings WHERE pot_id = \(pot)")
    }
}
