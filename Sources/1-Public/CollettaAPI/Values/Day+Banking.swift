extension Day {
    /// The next day on which banks pay orders, by the calendar of the euro's payment system and Christmas Eve.
    package var nextBankingDay: Day {
        var day = adding(days: 1)
        while day.isBankHoliday { day = day.adding(days: 1) }
        return day
    }

    private var isBankHoliday: Bool {
        let (year, month, day) = parts
        // 1 January 1970 was a Thursday.
        let isWeekend = [2, 3].contains(daysSince1970 % 7)
        let sinceEaster = Self.easter(in: year).map { daysSince1970 - $0.daysSince1970 }
        return isWeekend || [101, 501, 1224, 1225, 1226].contains(month * 100 + day) || sinceEaster == -2
            || sinceEaster == 1
    }

    /// By Gauss's rule, with Lichtenberg's correction.
    private static func easter(in year: Int) -> Day? {
        let century = year / 100
        let golden = year % 19
        let leapShift = (3 * century + 3) / 4
        let seed = (19 * golden + 15 + leapShift - (8 * century + 13) / 25) % 30
        let fullMoon = 21 + seed - (seed + golden / 11) / 29
        let firstSunday = 7 - (year + year / 4 + 2 - leapShift) % 7
        let dayOfMarch = fullMoon + 7 - (fullMoon - firstSunday) % 7
        return Day(year: year, month: 3, day: 1)?.adding(days: dayOfMarch - 1)
    }
}
