import Club
import CollettaAPI
import Giving
import Kernel
import Ledger
import Storage

/// The days on which a campaign's money counts as the club's.
struct Tenure: Sendable {
    var pot: ID<Pot>
    var firstDay: Day
    /// The day on which it was handed over to someone else.
    var lastDay: Day?

    static let always = Day(daysSince1970: -100_000)

    func covers(_ day: Day) -> Bool { firstDay <= day && day <= lastDay ?? day }

    func days(within period: ClosedRange<Day>) -> ClosedRange<Day>? {
        let first = max(firstDay, period.lowerBound)
        let last = min(lastDay ?? period.upperBound, period.upperBound)
        return first <= last ? first...last : nil
    }
}

extension Tenure: Record {
    static let table = Table<Self>(
        "club_campaigns",
        blank: Tenure(pot: .blank, firstDay: .blank),
        [
            .key("pot_id", \.pot),
            .key("first_day", \.firstDay),
            .changing("last_day", \.lastDay),
        ])
}

extension [Part] {
    static let clubCampaigns: [Part] = [
        .reaction(to: PotCreated.self) { event, context in
            guard try context.db.potRecord(event.pot).organisation == .club else { return }
            try context.db.save(Tenure(pot: event.pot, firstDay: Tenure.always))
        },
        .reaction(to: PotHandedOver.self) { event, context in
            var latest: Tenure? = try context.db.record(where: "pot_id = \(event.pot) ORDER BY first_day DESC")
            if event.from == .club {
                latest?.lastDay = context.today
            } else if event.to != .club {
                return
            } else if latest?.lastDay == context.today {
                latest?.lastDay = nil
            } else {
                // Its gifts so far become the club's income too, back to its last spending or the last closed day.
                let spentOn: Day? = try context.db.value(
                    """
                    SELECT MAX(day) FROM journal WHERE debit = \(Account.pot(event.pot)) AND reverses IS NULL
                        AND reason NOT IN ('refund', 'bankReversal', 'chargeback', 'fee', 'correction')
                    """)
                let before = try [latest?.lastDay, context.db.lastClosedDay(), spentOn].compactMap { $0 }.max()
                latest = Tenure(pot: event.pot, firstDay: before?.adding(days: 1) ?? Tenure.always)
            }
            if let latest { try context.db.save(latest) }
        },
    ]
}
