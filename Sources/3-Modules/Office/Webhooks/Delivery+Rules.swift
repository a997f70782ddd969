import CollettaAPI
import Kernel

extension DeliveryRecord {
    static let patienceDays = 7

    /// The wait doubles from ten seconds up to an hour, unless the receiver asks for longer.
    mutating func take(_ answer: PostAnswer, at now: Timestamp) {
        // A paused webhook's events get their whole week.
        if attempts == 0 { queuedAt = now }

        let waitSeconds = max(min(10 << min(attempts, 10), 3600), answer.askedSeconds)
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
    var askedSeconds: Int { isSuccess ? 0 : min(retryAfterSeconds ?? 0, 86_400) }

    /// How long the receiver gets no other event either. One refusal may concern only its own event.
    func restSeconds(hadFailed: Bool) -> Int {
        guard let status else { return 10 }
        let isInTrouble = status == 429 || (status >= 500 && hadFailed)
        return max(isInTrouble ? 10 : 0, askedSeconds)
    }
}
