import CollettaAPI
import Foundation
import Storage

extension Migration {
    /// Every entry gets the day on which its money moved. No amount, account or balance is written.
    static let bankDays = Migration(
        "0017 the bank's day",
        [
            .sql("ALTER TABLE journal ADD COLUMN day TEXT NOT NULL DEFAULT ''"),
            .sql("DROP INDEX journal_by_debit"),
            .sql("DROP INDEX journal_by_credit"),
            .filling(log: "journal") { db in
                try dateEntriesByTheirTimes(in: db)
                try dateEntriesByTheirBankLines(in: db)
            },
            .sql("CREATE INDEX journal_by_debit ON journal (debit, day, id)"),
            .sql("CREATE INDEX journal_by_credit ON journal (credit, day, id)"),

            .filling(log: nil, orderGiftsByPayment),
            .sql("DROP INDEX gifts_by_giver"),
            .sql(
                "CREATE INDEX gifts_by_giver ON gifts (giver_id, (COALESCE(position, id))) WHERE giver_id IS NOT NULL"),
            .sql("DROP INDEX spendings_by_pot"),
            .sql("CREATE INDEX spendings_by_pot ON spendings (pot_id, day, id)"),
            .sql("ALTER TABLE payouts ADD COLUMN paid_on TEXT"),
            .sql(
                """
                UPDATE payouts SET paid_on = line.day FROM assignments JOIN bank_lines AS line ON line.id = line_id
                WHERE kind = 'payout' AND target_id = payouts.id AND line.amount < 0 AND reversed_at IS NULL
                """),
        ])

    /// A gift counts from when it was paid, and anything else from when it was written.
    private static func dateEntriesByTheirTimes(in db: Writing) throws {
        let zone =
            try (db.value("SELECT time_zone FROM installation") as String?).flatMap(TimeZone.init(identifier:)) ?? .gmt
        var last = 0
        while true {
            let page: [(id: Int, day: Day)] = try db.all(
                """
                SELECT journal.id, COALESCE(gifts.paid_at, at) AS moved_at FROM journal
                LEFT JOIN gifts ON gifts.id = subject AND reason = 'gift'
                WHERE journal.id > \(last) ORDER BY journal.id LIMIT 10000
                """
            ) { row in try (row["id"], (row["moved_at"] as Timestamp).day(in: zone)) }
            guard !page.isEmpty else { return }
            for (index, entry) in page.enumerated() where index == page.count - 1 || page[index + 1].day != entry.day {
                try db.execute("UPDATE journal SET day = \(entry.day) WHERE id > \(last) AND id <= \(entry.id)")
                last = entry.id
            }
        }
    }

    private static func dateEntriesByTheirBankLines(in db: Writing) throws {
        try db.execute("UPDATE journal SET day = line.day FROM bank_lines AS line WHERE line.entry_number = journal.id")
        try db.execute(
            """
            UPDATE journal SET day = line.day FROM assignments JOIN bank_lines AS line ON line.id = line_id
            WHERE assignments.entry_number = journal.id
            """)
        try db.execute(
            """
            UPDATE journal SET day = line.day FROM assignments JOIN bank_lines AS line ON line.id = line_id
            WHERE journal.reason = 'gain' AND assignments.id = journal.subject
            """)
        try db.execute(
            """
            UPDATE journal SET day = start_date FROM installation
            WHERE reason = 'openingBalance' AND start_date IS NOT NULL
            """)
        try db.execute("UPDATE journal SET day = undone.day FROM journal AS undone WHERE undone.id = journal.reverses")
    }

    /// A position is ten characters of the time of payment, and then what keeps the order of entry.
    ///
    /// A pot that is refunding just now walks its gifts by position, so it keeps its order.
    private static func orderGiftsByPayment(in db: Writing) throws {
        let alphabet = Array("0123456789abcdefghjkmnpqrstvwxyz")
        var last = ""
        while true {
            let page: [(id: String, position: String, milliseconds: Int)] = try db.all(
                """
                SELECT gifts.id, position, paid_at FROM gifts JOIN pots ON pots.id = pot_id
                WHERE gifts.id > \(last) AND position IS NOT NULL AND method IN ('bank', 'card', 'bitcoin')
                    AND is_refunding = 0
                ORDER BY gifts.id LIMIT 10000
                """
            ) { row in try (row["id"], row["position"], row["paid_at"]) }
            guard let end = page.last?.id else { return }
            for gift in page {
                let tick = max(gift.milliseconds, 0) * 64
                let time = String((0..<10).map { alphabet[tick >> (45 - 5 * $0) & 31] })
                try db.execute("UPDATE gifts SET position = \(time + gift.position.prefix(16)) WHERE id = \(gift.id)")
            }
            last = end
        }
    }
}
