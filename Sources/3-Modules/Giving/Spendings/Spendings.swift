import CollettaAPI
import Kernel
import Storage

extension Spendings where DB == Writing {
    /// Adds to what the payout or assignment that is the `subject` has taken out of a pot.
    package func count(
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

extension Writing {
    package func redateSpending(subject: String, to day: Day) throws {
        try execute("UPDATE spendings SET day = \(day) WHERE subject_id = \(subject)")
    }
}
