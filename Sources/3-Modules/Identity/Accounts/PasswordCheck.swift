import CollettaAPI
import Cryptography
import Kernel
import Storage

/// A typed password, compared with its hash before the transaction and judged inside it.
///
/// Wrong guesses are counted by e-mail address, whether or not it has an account, so a lock-out reveals nothing.
package struct PasswordCheck: Sendable {
    let email: String
    private let comparedHash: String?
    private let matches: Bool

    init(email: String, password: String, on stage: Stage) async throws {
        let email = email.oneLine.lowercased()
        let hash = try await stage.read { context in
            try Self.requireUnlocked(email, in: context)
            return try context.db.passwordHash(email: email)
        }
        self.email = email
        comparedHash = hash
        matches = try await stage.checkCredential { try stage.environment.passwords.verify(password, against: hash) }
    }

    init(ofCaller password: String, on stage: Stage) async throws {
        let me = try await stage.read { context in
            let me = try context.members.find(context.member().id)
            guard try me.hasPassword || context.approval != nil || context.sessions.isFresh() else {
                throw Problem(.forbidden, "For your safety, sign out and in again first.")
            }
            return me
        }
        if me.hasPassword {
            try await self.init(email: me.email, password: password, on: stage)
        } else {
            self.init(withoutPassword: me.email)
        }
    }

    private init(withoutPassword email: String) {
        self.email = email
        comparedHash = nil
        matches = true
    }

    /// Counts a wrong guess, so the caller returns its refusal as an outcome instead of throwing it.
    func passes(in context: WriteContext) throws -> Bool {
        // Guesses that were hashed side by side still count one by one.
        try Self.requireUnlocked(email, in: context)
        if matches, try context.db.passwordHash(email: email) == comparedHash {
            try context.db.forgetGuesses(at: email)
            return true
        }
        try context.db.countWrongGuess(at: email, now: context.now)
        return false
    }

    private static func requireUnlocked(_ email: String, in context: Context<some Reading>) throws {
        let until = try context.db.lockEnd(of: email)
        guard let until, until > context.now else { return }
        let seconds = max(until.seconds(since: context.now), 1)
        let minutes = (seconds + 59) / 60
        throw Problem(
            .lockedOut,
            "Too many wrong passwords. Try again in \(minutes) minute.|Too many wrong passwords. Try again in \(minutes) minutes.",
            retryAfterSeconds: seconds)
    }
}

extension Stage {
    /// Checks a password that is being chosen, and hashes it.
    func hashNewPassword(_ password: String, _ field: String, known: [String]) async throws -> String {
        let minimumLength = try await read { $0.installation.minimumPasswordLength }
        return try await checkCredential {
            try PasswordRules.check(password, field, minimumLength: minimumLength, known: known + ["colletta"])
            return try self.environment.passwords.hash(password)
        }
    }
}
