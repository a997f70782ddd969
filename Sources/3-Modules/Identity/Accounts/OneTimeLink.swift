import Addresses
import CollettaAPI
import Cryptography
import Kernel
import Storage

/// A link that does one thing, once.
package struct OneTimeLink: Sendable {
    package enum Purpose: String, SQLConvertible {
        case setUp, passwordReset, emailVerification
        /// By which an owner objects to being replaced.
        case objection
        /// The one kind that is not used up.
        case friendship

        var page: Link {
            switch self {
            case .setUp: .setUp
            case .objection: .stayOwner
            case .friendship: .friendsJoin
            case .passwordReset: .resetPassword
            case .emailVerification: .verifyEmail
            }
        }
    }

    var member: ID<Member>?
    /// Whether it went to the member's mailbox, so that using it proves the address.
    var wasMailed: Bool
}

extension CheckLink: Query {
    package func run(in context: ReadContext) throws -> Done {
        if let purpose: OneTimeLink.Purpose = try context.db.value(
            "SELECT purpose FROM links WHERE token_hash = \(digest(token))")
        {
            _ = try context.links.find(token, for: purpose)
        } else {
            _ = try context.db.invitation(token: token, at: context.now)
        }
        return Done()
    }
}

extension Problem {
    static let invalidLink = Problem(.invalidLink, "This link has expired or was already used. Ask for a new one.")
}

extension Links {
    package func find(_ token: String, for purpose: OneTimeLink.Purpose) throws -> OneTimeLink {
        let link = try db.first(
            """
            SELECT member_id, was_mailed FROM links
            WHERE token_hash = \(digest(token)) AND purpose = \(purpose) AND expires_at > \(now)
            """
        ) { row in try OneTimeLink(member: row["member_id"], wasMailed: row["was_mailed"]) }
        guard let link, purpose != .setUp || !installation.isSetUp else { throw Problem.invalidLink }
        return link
    }
}

extension Links where DB == Writing {
    func make(_ purpose: OneTimeLink.Purpose, for member: ID<Member>?, mailed: Bool, until end: Timestamp? = nil)
        throws -> MemberLink
    {
        if purpose == .setUp { try db.execute("DELETE FROM links WHERE purpose = \(purpose)") }
        let token = environment.randomness.token()
        let hours = purpose == .friendship ? 14 * 24 : mailed && purpose == .passwordReset ? 1 : 24
        let expiresAt = end ?? now.adding(seconds: hours * 3600)
        try db.execute(
            """
            INSERT INTO links (token_hash, purpose, member_id, was_mailed, expires_at)
            VALUES (\(digest(token)), \(purpose), \(member), \(mailed), \(expiresAt))
            """)
        return MemberLink(link: link(purpose.page.with(["token": token])), expiresAt: expiresAt)
    }

    @discardableResult
    package func use(_ token: String, for purpose: OneTimeLink.Purpose) throws -> OneTimeLink {
        let link = try find(token, for: purpose)
        try db.execute("DELETE FROM links WHERE token_hash = \(digest(token))")
        return link
    }
}

extension Writing {
    func deleteLinks(of member: ID<Member>, for purpose: OneTimeLink.Purpose? = nil) throws {
        try execute("DELETE FROM links WHERE member_id = \(member) \(purpose.sql { "AND purpose = \($0)" })")
    }

    func deleteHandedOutLinks() throws {
        try execute("DELETE FROM links WHERE was_mailed = 0 AND purpose <> 'friendship'")
    }

}
