import CollettaAPI

extension Connection {
    /// After these, the token will never work again. It outlasts a mistyped user, a suspension and a rate limit.
    private static let finalRefusals: Set<String> = ["AUTHENTICATION_FAILURE", "ACTIVATION_REQUIRED", "APP_BLOCKED"]

    func enableBiometrics(reason: String) async throws(CollettaError) {
        try Self.require(reason: reason)
        // The check comes first, because a new token voids the one that is kept.
        do {
            try await phone.vault.checkUser(reason: reason)
        } catch {
            throw CollettaError.ofUserCheck(error)
        }
        let reply = try await call(Endpoint("register", "enableFingerprint"), [:])
        guard let token = reply["token"]?.string else { throw CollettaError.unreadable }
        do {
            try phone.vault.keep(token)
        } catch {
            throw CollettaError.ofStorage(error)
        }
        try secrets.set(.hasBiometrics, to: "true")
    }

    func loginWithBiometrics(_ user: String, reason: String) async throws(CollettaError) {
        let token = try await fingerprintToken(reason: reason)
        let header: Fields = ["user": .string(user), "private:token": .string(token)]
        do {
            try await call(Endpoint("register", "loginFingerprint", needsSignIn: false), header)
        } catch {
            if Self.finalRefusals.contains(error.code ?? "") { forgetFingerprintToken() }
            throw error
        }
    }

    /// The token is void by now, so one that cannot be removed does no harm.
    func forgetFingerprintToken() {
        try? phone.vault.forget()
        try? secrets.set(.hasBiometrics, to: nil)
    }

    /// An empty one would make iOS raise an exception.
    static func require(reason: String) throws(CollettaError) {
        if reason.isEmpty { throw CollettaError.invalid("reason", "Tell the user why they are checked.") }
    }

    private func fingerprintToken(reason: String) async throws(CollettaError) -> String {
        try Self.require(reason: reason)
        let token: String?
        do {
            token = try await phone.vault.token(reason: reason)
        } catch {
            throw CollettaError.ofUserCheck(error)
        }
        guard let token else {
            forgetFingerprintToken()
            throw CollettaError(.biometrics, "Sign in with the PIN first.", code: "BIOMETRICS_NOT_ENABLED")
        }
        return token
    }
}
