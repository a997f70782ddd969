import CollettaAPI
import Foundation

/// What a server does under the lease. Each works on a backup by its name.
enum BackupStep: Equatable, Sendable {
    case make
    case send(String)
    case prepareDownload(DownloadOrder)

    /// Only a server whose folder has that backup can take the step.
    func isPossible(among stored: [StoredBackup]) -> Bool {
        switch self {
        case .make: true
        case .send(let name): stored.contains { $0.name.description == name }
        case .prepareDownload(let order): stored.contains { $0.name.description == order.backup }
        }
    }
}

extension BackupState {
    static let leaseSeconds = 60
    /// A server that has just started has other things to do, and one that a backup brought down gets a rest.
    private static let firstWaitSeconds = 15 * 60
    private static let retrySeconds = 3600
    private static let graceHours = 12
    private static let quietHour = 3

    mutating func start(everyHours hours: Int, at now: Timestamp, in zone: TimeZone) {
        if self.hours == 0 { watchedSince = now }
        self.hours = hours
        guard let turn = nextTurn(after: now, in: zone) else {
            dueAt = nil
            return
        }
        dueAt = max(min(dueAt ?? now, turn), now.adding(seconds: Self.firstWaitSeconds))
    }

    /// At three in the morning, and every so many hours from then.
    func nextTurn(after now: Timestamp, in zone: TimeZone) -> Timestamp? {
        guard hours > 0 else { return nil }
        let today = now.day(in: zone)
        let turns = [-1, 0, 1].flatMap { (days: Int) -> [Timestamp] in
            let first = today.adding(days: days).start(in: zone).adding(seconds: Self.quietHour * 3600)
            return stride(from: 0, to: 24, by: hours).map { first.adding(seconds: $0 * 3600) }
        }
        return turns.first { $0 > now }
    }

    func isLeased(at now: Timestamp) -> Bool {
        leasedUntil.map { !Self.hasCome($0, setAheadAtMost: 2 * Self.leaseSeconds, at: now) } ?? false
    }

    /// The most pressing first.
    func dueSteps(at now: Timestamp) -> [BackupStep] {
        var steps: [BackupStep] = []
        if let download, !download.isReady, download.error == nil, now < download.until {
            steps.append(.prepareDownload(download))
        }
        if let dueAt, Self.hasCome(dueAt, setAheadAtMost: 26 * 3600, at: now) { steps.append(.make) }
        if let unsent, let sendAt, Self.hasCome(sendAt, setAheadAtMost: 2 * Self.retrySeconds, at: now) {
            steps.append(.send(unsent))
        }
        return steps
    }

    /// The next try is set first, so that it follows a failure and a kill alike.
    mutating func begin(_ step: BackupStep, at now: Timestamp) {
        let retry = now.adding(seconds: Self.retrySeconds)
        leasedUntil = now.adding(seconds: Self.leaseSeconds)
        switch step {
        case .make: dueAt = hours > 0 ? retry : nil
        case .send: sendAt = retry
        case .prepareDownload: break
        }
    }

    /// `retryAt` is what `begin` set. If that has changed, someone has asked for another backup meanwhile.
    mutating func noteMade(_ name: BackupName, flaw: String?, retryAt: Timestamp?, at now: Timestamp, in zone: TimeZone)
    {
        if dueAt == retryAt { dueAt = nextTurn(after: now, in: zone) }
        error = flaw
        guard name.isSound else { return }
        madeAt = name.time
        watchedSince = now
    }

    mutating func stopSending() {
        unsent = nil
        sendAt = nil
        sendError = nil
    }

    /// Nil if the new recovery key may be entered.
    func endOfKeysWait(at now: Timestamp) -> Timestamp? {
        newKeyWaitsUntil.flatMap { now < $0 ? $0 : nil }
    }

    func health(at now: Timestamp) -> BackupHealth {
        func isWithin(days: Int, _ time: Timestamp?) -> Bool {
            time.map { abs(now.seconds(since: $0)) < days * 86_400 } ?? false
        }
        let isLate = hours > 0 && now.seconds(since: watchedSince) > (hours + Self.graceHours) * 3600
        return BackupHealth(
            isScheduled: hours > 0, isFailing: isLate || error != nil, isSendingFailing: sendError != nil,
            hasCopyElsewhere: isWithin(days: 3, sentAt) || isWithin(days: 31, downloadedAt), lastMadeAt: madeAt,
            lastSentAt: sentAt)
    }

    /// Without a schedule, whoever asked for the backup sees its failure on the page.
    func isWarningDue(at now: Timestamp) -> Bool {
        let health = self.health(at: now)
        guard health.isScheduled, health.isFailing || health.isSendingFailing else { return false }
        return warnedAt.map { abs(now.seconds(since: $0)) >= 86_400 } ?? true
    }

    /// A time that is further ahead than it can have been set was set by a wrong clock, and is not waited for.
    private static func hasCome(_ time: Timestamp, setAheadAtMost seconds: Int, at now: Timestamp) -> Bool {
        time <= now || time.seconds(since: now) > seconds
    }
}
