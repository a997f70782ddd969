import CollettaAPI
import Kernel
import Ledger
import Storage

extension Role: SQLConvertible {}

extension Person {
    package static let columns: SQL = "members.id AS person_id, members.username, members.name, members.photo"

    package init(_ row: Row) throws {
        try self.init(id: row["person_id"], username: row["username"], name: row["name"], photo: row["photo"])
    }
}

extension Members {
    /// `rest` follows `FROM`.
    package func list(from rest: SQL) throws -> [Member] {
        let members = try db.all(
            """
            SELECT \(Person.columns), email, is_email_verified, phone, bio, birthday, language, role, is_suspended,
                created_at, password_hash IS NOT NULL AS has_password
            FROM \(rest)
            """
        ) { row in
            try Member(
                id: row["person_id"], username: row["username"], name: row["name"], photo: row["photo"],
                email: row["email"],
                isEmailVerified: row["is_email_verified"], phone: row["phone"], bio: row["bio"],
                birthday: row["birthday"], language: row["language"],
                role: row["role"], isSuspended: row["is_suspended"], karma: 0, balance: money(0),
                createdAt: row["created_at"],
                hasPassword: row["has_password"])
        }
        return try members.map { try withFigures($0, isOwn: $0.id == actor.id) }
    }

    func withFigures(_ stored: Member, isOwn: Bool) throws -> Member {
        var member = stored
        member.karma = try karma(of: member.id, isOwn: isOwn)
        member.balance = money(isOwn ? try db.balance(of: .wallet(member.id)).available : 0)
        member.isBalanceHidden = isOwn ? nil : true
        return member
    }

    package func find(_ id: ID<Member>) throws -> Member {
        try list(from: .remembered("members WHERE id = \(id)")).first.orNotFound()
    }

    package func find(username: String) throws -> Member? {
        try db.memberID(username: username).map(find)
    }

    func find(email: String) throws -> Member? {
        try list(from: "members WHERE email = \(email.oneLine.lowercased())").first
    }
}

/// With a member's id after it, this stands for their username, whatever that has become. No username has it.
package let pinnedUsernamePrefix = "~"

private func usernameKey(_ username: String) -> String {
    username.oneLine.trimmingPrefix("@").lowercased()
}

extension Reading {
    /// Nil for an account that was deleted.
    package func person(_ id: ID<Member>) throws -> Person? {
        try first("SELECT \(Person.columns) FROM members WHERE id = \(id) AND is_deleted = 0", Person.init)
    }

    package func memberID(username: String) throws -> ID<Member>? {
        let isNamed: SQL =
            username.hasPrefix(pinnedUsernamePrefix)
            ? "id = \(String(username.dropFirst()))" : "username_key = \(usernameKey(username))"
        return try value("SELECT id FROM members WHERE \(isNamed) AND is_deleted = 0")
    }

    func passwordHash(email: String) throws -> String? {
        try value("SELECT password_hash FROM members WHERE email = \(email)")
    }

    /// Whether somebody has vouched for the member: an operator by inviting them, or their mailbox.
    func isVouchedFor(_ id: ID<Member>) throws -> Bool {
        try exists("SELECT 1 FROM members WHERE id = \(id) AND (was_invited = 1 OR is_email_verified = 1)")
    }

    package func operators() throws -> [ID<Member>] {
        try values("SELECT id FROM members WHERE role = 'operator' AND is_suspended = 0")
    }

    func operatorCount() throws -> Int {
        try number("SELECT COUNT(*) FROM members WHERE role = 'operator' AND is_suspended = 0")
    }
}

extension Writing {
    func insert(_ member: Member, passwordHash: String?, wasInvited: Bool) throws {
        try requireFree(email: member.email, username: member.username, for: member.id)
        try execute(
            """
            INSERT INTO members (id, username, username_key, name, role, language, is_suspended, email,
                is_email_verified, was_invited, password_hash, created_at, search_text, bio)
            VALUES (\(member.id), \(member.username), \(usernameKey(member.username)), \(member.name), \(member.role),
                \(member.language), 0, \(member.email), \(member.isEmailVerified), \(wasInvited), \(passwordHash),
                \(member.createdAt), \(member.searchText), '')
            """)
        try reindex(member.id, in: .members, from: "", to: member.searchText)
    }

    func save(_ member: Member) throws {
        try requireFree(email: member.email, username: member.username, for: member.id)
        let indexed: String? = try value("SELECT search_text FROM members WHERE id = \(member.id)")
        try reindex(member.id, in: .members, from: indexed ?? "", to: member.searchText)
        try execute(
            """
            UPDATE members SET username = \(member.username), username_key = \(usernameKey(member.username)),
                name = \(member.name), photo = \(member.photo), role = \(member.role), language = \(member.language),
                is_suspended = \(member.isSuspended), email = \(member.email),
                is_email_verified = \(member.isEmailVerified), phone = \(member.phone), birthday = \(member.birthday),
                    search_text = \(member.searchText), bio = \(member.bio)
            WHERE id = \(member.id)
            """)
    }

    /// Keeps the row, which the books refer to, with nothing of the person in it.
    func erase(_ id: ID<Member>) throws {
        let indexed: String? = try value("SELECT search_text FROM members WHERE id = \(id)")
        try reindex(id, in: .members, from: indexed ?? "", to: "")
        try execute(
            """
            UPDATE members SET is_deleted = 1, is_suspended = 1, role = 'member', username = '~' || id,
                username_key = '~' || id, email = '~' || id, is_email_verified = 0, name = '', photo = NULL,
                phone = NULL, birthday = NULL, bio = '', search_text = '', password_hash = NULL
            WHERE id = \(id)
            """)
    }

    func setPasswordHash(_ hash: String, of member: ID<Member>) throws {
        try execute("UPDATE members SET password_hash = \(hash) WHERE id = \(member)")
    }

    func requireFree(email: String, username: String, for member: ID<Member>? = nil) throws {
        if try exists("SELECT 1 FROM members WHERE email = \(email) AND id <> \(member?.description ?? "")") {
            throw Problem.emailTaken
        }
        if let holder = try memberID(username: username), holder != member {
            throw Problem(.alreadyTaken, "This username is taken.", field: "username")
        }
    }
}

extension Problem {
    static let emailTaken = Problem(
        .alreadyTaken, "There is already an account with this e-mail address.", field: "email")
}

extension Member {
    fileprivate var searchText: String { SearchIndex.text(name + " " + username) }
}

extension Members {
    /// The caller, if an operator or their mailbox has vouched for them.
    package func vouchedCaller() throws -> SignedInMember {
        let member = try member()
        guard try installation.isSandbox || db.isVouchedFor(member.id) else {
            throw Problem(.emailUnverified, "Confirm your e-mail address first.")
        }
        return member
    }

}

extension Members {
    package func pin(_ username: String) throws -> String {
        try db.memberID(username: username).map { pinnedUsernamePrefix + $0.description } ?? username
    }
}
