/// What a clock shows, to the minute. It travels as `18:30`.
public struct TimeOfDay: TextValue {
    public let minute: Int

    public init?(_ text: String) {
        guard let minute = Timestamp.minutes(Array(text.utf8)[...]) else { return nil }
        self.minute = minute
    }

    private init(minute: Int) {
        self.minute = minute
    }

    public var description: String { (minute / 60).padded(to: 2) + ":" + (minute % 60).padded(to: 2) }

    public static var expectation: Message { "Expected a time of day such as 18:30." }
    public static var example: TimeOfDay { TimeOfDay(minute: 1110) }
}
