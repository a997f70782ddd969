import CollettaAPI
import CollettaClient

/// With a PIN, the sign-in is held in memory alone, and locking forgets it.
extension AppModel {
    /// As long as an approval waits, so that fetching its code from another app does not lock.
    static let timeUntilLock = Duration.seconds(300)

    public var hasPIN: Bool { activation != nil }

    public func lock() {
        guard hasPIN, stage == .signedIn else { return }
        approval?.abandon()
        client.token = nil
        me = nil
        unread = 0
        lockedPaths = paths
        paths = [:]
        stage = .locked
    }

    /// That clock runs on while the phone sleeps, and nobody can set it back.
    public func enterBackground(at now: ContinuousClock.Instant = .now) { inBackgroundSince = now }

    public func enterForeground(at now: ContinuousClock.Instant = .now) {
        guard let since = inBackgroundSince else { return }
        inBackgroundSince = nil
        if since.duration(to: now) >= Self.timeUntilLock { lock() }
    }

    /// Takes a sign-in by PIN or Face ID, and ends the one before it.
    func unlock(with signedIn: SignedIn) async {
        await enter(signedIn)
        let sessions = try? await send(ListSessions())
        guard let current = sessions?.items.first(where: \.isCurrent), var changed = activation else { return }
        let previous = changed.session
        changed.session = current.id
        keep(changed)
        if let previous, previous != current.id { _ = try? await send(EndSession(id: previous)) }
    }

    /// Gives up the PIN if the error says that it will never work again. The password is the way back.
    func noteRefusalOfInstance(_ error: any Error) async {
        let reason: String
        switch (error as? ClientError)?.problemCode {
        case .suspended:
            reason = t("The PIN was wrong five times, or the account is suspended. Sign in with your password.")
        case .appBlocked: reason = t("This app was blocked. Sign in with your password.")
        case .activationRequired, .userNotFound:
            reason = t("Your account has changed, so the PIN no longer works. Sign in with your password.")
        default: return
        }
        forgetActivation()
        forgetSignIn()
        signOutReason = reason
        await registerForPushes()
    }

    func keep(_ changed: Activation) {
        activation = changed
        platform.setSecret(.activation, to: changed.text)
    }

    func forgetBiometry() {
        platform.removeGuardedToken()
        guard var changed = activation else { return }
        changed.usesBiometry = false
        keep(changed)
    }

    func forgetActivation() {
        activation = nil
        platform.setSecret(.activation, to: nil)
        platform.removeGuardedToken()
    }
}
