import CollettaAPI
import Foundation
import Testing

@testable import Spending

/// Days, weeks, months and hours in a card's own time zone.
struct CardCalendarTests {
    struct LocalPeriod: Sendable {
        let zone: String
        let period: CardControls.Period
        let start: String
        let end: String

        init(_ zone: String, _ period: CardControls.Period, _ start: String, _ end: String) {
            self.zone = zone
            self.period = period
            self.start = start
            self.end = end
        }
    }

    static let periods: [LocalPeriod] = [
        LocalPeriod("Europe/Prague", .day, "2060-03-28T00:00:00+01:00", "2060-03-29T00:00:00+02:00"),
        LocalPeriod("Europe/Prague", .day, "2060-10-31T00:00:00+02:00", "2060-11-01T00:00:00+01:00"),
        LocalPeriod("America/New_York", .week, "2061-03-07T00:00:00-05:00", "2061-03-14T00:00:00-04:00"),
        LocalPeriod("Australia/Lord_Howe", .day, "2061-04-03T00:00:00+11:00", "2061-04-04T00:00:00+10:30"),
        // This day has no midnight.
        LocalPeriod("America/Santiago", .day, "2061-09-04T01:00:00-03:00", "2061-09-05T00:00:00-03:00"),
        LocalPeriod("Pacific/Kiritimati", .week, "2061-12-26T00:00:00+14:00", "2062-01-02T00:00:00+14:00"),
        LocalPeriod("Pacific/Pago_Pago", .month, "2062-02-01T00:00:00-11:00", "2062-03-01T00:00:00-11:00"),
        LocalPeriod("Europe/London", .month, "2062-10-01T00:00:00+01:00", "2062-11-01T00:00:00+00:00"),
        LocalPeriod("Asia/Kathmandu", .month, "2062-12-01T00:00:00+05:45", "2063-01-01T00:00:00+05:45"),
        LocalPeriod("Asia/Tokyo", .month, "2064-02-01T00:00:00+09:00", "2064-03-01T00:00:00+09:00"),
    ]

    private func time(_ text: String) throws -> Timestamp { try #require(Timestamp(text)) }

    @Test(arguments: periods) func `a limit lasts from one local midnight to the next`(local: LocalPeriod) throws {
        let start = try time(local.start)
        let end = try time(local.end)
        let limit = CardControls.Limit(period: local.period, amount: cents(1000))
        let card = PlayedCard(CardControls(limits: [limit]), timeZone: local.zone)

        card.now = start.adding(seconds: -1)
        #expect(card.pay(1000) == nil)
        card.now = start
        #expect(card.pay(600) == nil)
        card.now = end.adding(seconds: -1)
        #expect(card.pay(400) == nil)
        #expect(card.pay(1) == .amountLimit)
        card.now = end
        #expect(card.pay(1000) == nil)
    }

    @Test(arguments: periods) func `a period is the same from each of its days, and renews at its end`(
        local: LocalPeriod
    ) throws {
        let zone = try #require(TimeZone(identifier: local.zone))
        let start = try time(local.start)
        let end = try time(local.end)
        let days: Range<Day> = start.day(in: zone)..<end.day(in: zone)

        for number in days.lowerBound.daysSince1970..<days.upperBound.daysSince1970 {
            let found = local.period.days(around: Day(daysSince1970: number))
            #expect(found == days)
        }
        #expect(days.lowerBound.start(in: zone) == start)
        #expect(days.upperBound.start(in: zone) == end)
    }

    @Test func `days and hours are local and may local midnight`() throws {
        let evening = try #require(TimeOfDay("22:00"))
        let morning = try #require(TimeOfDay("06:00"))
        let hours = CardControls.Hours(from: evening, until: morning)
        let weekend = PlayedCard(CardControls(days: [.saturday, .sunday]), timeZone: "America/New_York")
        let night = PlayedCard(CardControls(hours: hours), timeZone: "America/New_York")
        // From a Friday to a Monday. The clocks go forward on the Sunday.
        let cases: [(text: String, isWeekend: Bool, isNight: Bool)] = [
            ("2061-03-11T21:59:59-05:00", false, false),
            ("2061-03-11T22:00:00-05:00", false, true),
            ("2061-03-12T00:00:00-05:00", true, true),
            ("2061-03-13T05:59:59-04:00", true, true),
            ("2061-03-13T06:00:00-04:00", true, false),
            ("2061-03-13T23:59:59-04:00", true, true),
            ("2061-03-14T00:00:00-04:00", false, true),
        ]
        for (text, isWeekend, isNight) in cases {
            weekend.now = try time(text)
            night.now = weekend.now
            let byDays: CardDecline.Rule? = isWeekend ? nil : .days
            let byHours: CardDecline.Rule? = isNight ? nil : .hours
            #expect(weekend.pay() == byDays, "\(text)")
            #expect(night.pay() == byHours, "\(text)")
        }
    }
}
