import CollettaAPI
import Kernel

extension DeliveryRecord {
    static let patienceDays = 7

    /// The wait doubles from ten seconds up to an hour, unless the receiver asks for longer.
    mutating func take(_ answer: PostAnswer, at now: Timestamp) {
        // A paused webhook's events get their whole week.
        if attempts == 0 { queuedAt = now }
        let askedSeconds = min(answer.retryAfterSeconds ?? 0, 86_400)
        let waitSeconds = max(min(10 << min(attempts, 10), 3600), askedSeconds)
        attempts += 1
        attemptedAt = now
        status = answer.status
        error = answer.failure
        isDelivered = answer.status.map((200...299).contains) == true

        let isGivenUp = now >= queuedAt.adding(days: Self.patienceDays)
        dueAt = isDelivered || isGivenUp ? nil : now.adding(seconds: waitSeconds)
    }
}
