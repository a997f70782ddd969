import CollettaAPI
import Cryptography
import Storage

/// How often one member, or one address, may have something done. A sandbox has no quotas.
package struct Quota {
    let name: String
    package let limit: Int
    let periodSeconds: Int

    package static let picturesPerDay = Quota(name: "pictures", limit: 200, periodSeconds: 86_400)
    package static let potsPerDay = Quota(name: "pots", limit: 50, periodSeconds: 86_400)
    package static let organisationsPerDay = Quota(name: "organisations", limit: 10, periodSeconds: 86_400)
    package static let cardsPerDay = Quota(name: "cards", limit: 500, periodSeconds: 86_400)
    package static let payoutsPerDay = Quota(name: "payouts", limit: 50, periodSeconds: 86_400)
    package static let claimsPerDay = Quota(name: "claims", limit: 50, periodSeconds: 86_400)
    package static let checkoutsPerDay = Quota(name: "checkouts", limit: 200, periodSeconds: 86_400)
    package static let approvalsPerDay = Quota(name: "approvals", limit: 1000, periodSeconds: 86_400)
    /// By all of a member's API keys. It leaves the member enough approvals and codes of their own.
    package static let approvalsByKeysPerHour = Quota(name: "key-approvals", limit: 30, periodSeconds: 3600)
    /// By SMS or e-mail.
    package static let codesPerHour = Quota(name: "codes", limit: 60, periodSeconds: 3600)
    /// Anyone can ask for one, and each allows five guesses.
    package static let appCodesPerDay = Quota(name: "app codes", limit: 10, periodSeconds: 86_400)
    /// Past it no such code is sent, or a stranger could guess for ever.
    package static let wrongAppCodes = Quota(name: "wrong app codes", limit: 10, periodSeconds: 30 * 86_400)
    package static let updatesPerDay = Quota(name: "updates", limit: 10, periodSeconds: 86_400)
    package static let reportsPerDay = Quota(name: "reports", limit: 20, periodSeconds: 86_400)
    package static let commentsPerDay = Quota(name: "comments", limit: 200, periodSeconds: 86_400)
    package static let friendRequestsPerDay = Quota(name: "friend requests", limit: 100, periodSeconds: 86_400)
    /// Invitations into an organisation, from one member and to one address.
    package static let invitationMailsPerDay = Quota(name: "invitation mails", limit: 50, periodSeconds: 86_400)
    package static let invitationsToAddressPerDay = Quota(name: "invitations to", limit: 5, periodSeconds: 86_400)
    /// Through one member's friend link and invitations.
    package static let joinRequestsPerDay = Quota(name: "join requests", limit: 20, periodSeconds: 86_400)
    /// For one pot. A pledge costs its maker nothing.
    package static let pledgeNoticesPerDay = Quota(name: "pledge notices", limit: 50, periodSeconds: 86_400)
    package static let wishListsPerDay = Quota(name: "wish lists", limit: 20, periodSeconds: 86_400)
    package static let emailChangesPerDay = Quota(name: "e-mail changes", limit: 5, periodSeconds: 86_400)
    /// Mail that anyone can have sent to an address, such as a reset link.
    package static let requestedMailPerHour = Quota(name: "mail", limit: 5, periodSeconds: 3600)
}

extension Quotas where DB == Writing {
    /// Uses up one, or returns false when none is left.
    package func take(_ quota: Quota, for subject: String) throws -> Bool {
        guard !installation.isSandbox else { return true }
        let key = digest("\(quota.name) \(subject)")
        try db.execute("DELETE FROM quotas WHERE subject_hash = \(key) AND expires_at <= \(now)")
        let used = try db.number(
            """
            INSERT INTO quotas (subject_hash, used, expires_at)
            VALUES (\(key), 1, \(now.adding(seconds: quota.periodSeconds)))
            ON CONFLICT (subject_hash) DO UPDATE SET used = quotas.used + 1 RETURNING used
            """)
        return used <= quota.limit
    }

    package func isUsedUp(_ quota: Quota, for subject: String) throws -> Bool {
        try db.exists(
            "SELECT 1 FROM quotas WHERE subject_hash = \(digest("\(quota.name) \(subject)")) AND expires_at > \(now) AND used >= \(quota.limit)"
        )
    }

    package func require(_ quota: Quota, for subject: some CustomStringConvertible) throws {
        guard try take(quota, for: subject.description) else {
            throw Problem(.rateLimited, "This can be done at most \(quota.limit) times a day.")
        }
    }
}
