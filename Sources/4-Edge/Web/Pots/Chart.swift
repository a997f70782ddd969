import CollettaAPI
import Markup

extension Screen {
    /// What a pot had raised by each day, against its goal.
    func chart(_ history: [PotStatistics.DailyTotal], of pot: Pot) -> HTML? {
        guard let first = history.first, let last = history.last else { return nil }
        let start = min(first.day, pot.createdAt.day(in: visit.zone))
        let end = pot.takesGifts ? max(last.day, today) : last.day
        let span = end.daysSince1970 - start.daysSince1970 + 1
        guard span > 1 else { return nil }
        let top = max(pot.goal.minor, last.raised.minor)
        func height(_ minor: Int) -> Int { 200 - Int(Int128(minor) * 200 / Int128(top)) }

        var line = "M0 200"
        var previousDay = 0
        var previousHeight = 200
        for total in history {
            let day = total.day.daysSince1970 - start.daysSince1970
            // The line stays level over the days without gifts.
            if day > previousDay { line += " \(day * 600 / span) \(previousHeight)" }
            previousDay = day + 1
            previousHeight = height(total.raised.minor)
            line += " \(previousDay * 600 / span) \(previousHeight)"
        }
        line += "H600"
        return """
            <figure class="chart">\(small: t("Goal: \(pot.goal)"))<svg viewBox="0 0 600 200" \
            preserveAspectRatio="none" role="img" \
            aria-label="\(t("Gifts rose to \(last.raised) between \(start) and \(end)."))">\
            <path class="goal" d="M0 \(height(pot.goal.minor))H600"/><path class="area" d="\(line)V200Z"/>\
            <path class="line" d="\(line)"/>\
            </svg><figcaption><span>\(t.spell(start))</span><span>\(t.spell(end))</span></figcaption></figure>
            """
    }
}
