import CollettaAPI
import Cryptography
import Storage

private let freeGuesses = 5

/// Wrong tries in a row at one subject, such as the password of an e-mail address. They are forgotten after a day.
extension Reading {
    func wrongGuesses(at subject: String) throws -> Int {
        try number("SELECT failures FROM guesses WHERE subject_hash = \(digest(subject))")
    }

    func lockEnd(of subject: String) throws -> Timestamp? {
        try value(
            "SELECT locked_until FROM guesses WHERE subject_hash = \(digest(subject)) AND failures >= \(freeGuesses)")
    }
}

extension Writing {
    func countWrongGuess(at subject: String, now: Timestamp) throws {
        let failures = try wrongGuesses(at: subject) + 1
        // One minute, doubling with each further failure up to an hour.
        let lockSeconds = failures < freeGuesses ? 0 : min(60 << min(failures - freeGuesses, 6), 3600)
        try execute(
            """
            INSERT INTO guesses (subject_hash, failures, locked_until, expires_at)
            VALUES (\(digest(subject)), \(failures), \(now.adding(seconds: lockSeconds)), \(now.adding(days: 1)))
            ON CONFLICT (subject_hash) DO UPDATE
            SET failures = excluded.failures, locked_until = excluded.locked_until, expires_at = excluded.expires_at
            """)
    }

    func forgetGuesses(at subject: String) throws {
        try execute("DELETE FROM guesses WHERE subject_hash = \(digest(subject))")
    }
}
