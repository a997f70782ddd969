import CollettaAPI
import Kernel

extension DeliveryRecord {
    static let patienceDays = 7

    mutating func take(_ answer: PostAnswer, at now: Timestamp) {
        // A paused webhook's events get their whole week.
        if attempts == 0 { queuedAt = now }

        let waitSeconds = BackOff.seconds(earlierFailures: attempts, askedSeconds: answer.retryAfterSeconds)
        attempts += 1
        attemptedAt = now
        status = answer.status
        error = answer.failure
        isDelivered = answer.isSuccess

        let isGivenUp = now >= queuedAt.adding(days: Self.patienceDays)
        dueAt = isDelivered || isGivenUp ? nil : now.adding(seconds: waitSeconds)
    }
}

extension PostAnswer {
    var isSuccess: Bool { status.map((200...299).contains) == true }

    /// How long the receiver gets no other event either. One refusal may concern only its own event.
    func restSeconds(hadFailed: Bool) -> Int {
        if isSuccess { return 0 }
        guard let status else { return 10 }
        let isInTrouble = status == 429 || (status >= 500 && hadFailed)
        return max(isInTrouble ? 10 : 0, BackOff.granted(retryAfterSeconds))
    }
}
