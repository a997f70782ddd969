import CollettaAPI
import Foundation
import Observation

/// The only days and hours at which the cards work.
@MainActor @Observable public final class TimesRuleModel: ControlRuleModel {
    public var limitsHours = false
    /// Only what the phone's clock shows for these two counts.
    public var from = TimesRuleModel.date(atMinute: 8 * 60)
    public var until = TimesRuleModel.date(atMinute: 18 * 60)
    public let editor: LayerEditor
    public let rule = ControlRule.times

    private var days = ListEdit<CardControls.Weekday>()
    private var shownHours: CardControls.Hours?

    public init(_ app: AppModel, on cards: CardSelection, as role: Card.Role? = nil) {
        editor = LayerEditor(app, cards: cards, role: role)
    }

    public func isChosen(_ day: CardControls.Weekday) -> Bool { days.chosen.contains(day) }

    public func set(_ day: CardControls.Weekday, isChosen: Bool) { days.set(day, isChosen: isChosen) }

    public func fill(from controls: CardControls) {
        days = ListEdit(controls.days)
        shownHours = controls.hours
        guard let hours = controls.hours else { return }
        limitsHours = true
        from = Self.date(atMinute: hours.from.minute)
        until = Self.date(atMinute: hours.until.minute)
    }

    public func apply(to controls: inout CardControls) {
        let chosen = days.applied(to: controls.days)
        controls.days = chosen.map { list in CardControls.Weekday.allCases.filter { list.contains($0) } }
        if hours != shownHours { controls.hours = hours }
    }

    /// On a day in the middle of January, when no clock is put forward or back.
    static func date(atMinute minute: Int) -> Date {
        Day(daysSince1970: 20_833).start(in: .current).adding(seconds: minute * 60).date
    }

    private var hours: CardControls.Hours? {
        guard limitsHours, let start = Self.time(of: from), let end = Self.time(of: until) else { return nil }
        return CardControls.Hours(from: start, until: end)
    }

    private static func time(of date: Date) -> TimeOfDay? {
        let minute = Timestamp(date).local(in: .current).millisecondOfDay / 60_000
        return TimeOfDay((minute / 60).padded(to: 2) + ":" + (minute % 60).padded(to: 2))
    }
}
