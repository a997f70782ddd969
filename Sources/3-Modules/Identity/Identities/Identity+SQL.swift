import CollettaAPI
import Cryptography
import Foundation
import Kernel
import Storage

struct IdentityRecord: Sendable {
    var id: ID<Identity>
    var member: ID<Member>
    var key: PublicKey?
    var signCount: Int
}

/// Something that the server gave out to be signed or brought back, once.
struct Challenge: Sendable {
    var provider: String
    /// Who was signed in when it was given out.
    var member: ID<Member>?
    var invitation: ID<Invitation>?
}

extension Reading {
    /// `subject` is unique over all providers: it starts with the issuer, or with `passkey`.
    func identity(subject: String) throws -> IdentityRecord? {
        try first(
            "SELECT id, member_id, algorithm, public_key, sign_count FROM identities WHERE subject_hash = \(digest(subject))"
        ) { row in
            let id: ID<Identity> = try row["id"]
            let member: ID<Member> = try row["member_id"]
            let algorithm: Int? = try row["algorithm"]
            let key: Data? = try row["public_key"]
            return IdentityRecord(
                id: id, member: member,
                key: algorithm.flatMap(PublicKey.Algorithm.init).flatMap { PublicKey($0, der: key ?? Data()) },
                signCount: try row["sign_count"])
        }
    }

    func identities(of member: ID<Member>) throws -> [Identity] {
        try all("SELECT id, provider, name, created_at FROM identities WHERE member_id = \(member) ORDER BY id DESC") {
            row in
            try Identity(id: row["id"], provider: row["provider"], name: row["name"], createdAt: row["created_at"])
        }
    }

    func challenge(_ token: String, at now: Timestamp) throws -> Challenge {
        let challenge = try first(
            "SELECT provider, member_id, invitation_id FROM challenges WHERE token_hash = \(digest(token)) AND expires_at > \(now)"
        ) { row in
            try Challenge(provider: row["provider"], member: row["member_id"], invitation: row["invitation_id"])
        }
        guard let challenge else { throw Problem.notRecognised }
        return challenge
    }
}

extension Identities where DB == Writing {
    private static var maximumIdentities: Int { 20 }

    @discardableResult
    func add(
        of member: ID<Member>, provider: String, subject: String, name: String, key: PublicKey? = nil,
        signCount: Int = 0
    ) throws -> Identity {
        guard try db.identity(subject: subject) == nil else {
            throw Problem(.alreadyTaken, "This already signs in to an account.")
        }
        guard try db.identities(of: member).count < Self.maximumIdentities else {
            throw Problem(.alreadyTaken, "An account can have at most \(Self.maximumIdentities) ways to sign in.")
        }
        let identity = Identity(id: newID(), provider: provider, name: name, createdAt: now)
        try db.execute(
            """
            INSERT INTO identities (id, member_id, provider, subject_hash, name, algorithm, public_key, sign_count,
                created_at)
            VALUES (\(identity.id), \(member), \(provider), \(digest(subject)), \(name), \(key?.algorithm.rawValue),
                \(key?.der), \(signCount), \(now))
            """)
        if actor.id == member {
            try mail.send(
                .securityNotice(Message("“\(name)” now signs in to your account.")), to: self.members.find(member))
        }
        return identity
    }

    func keep(_ challenge: Challenge, as token: String) throws {
        try db.execute(
            """
            INSERT INTO challenges (token_hash, provider, member_id, invitation_id, expires_at)
            VALUES (\(digest(token)), \(challenge.provider), \(challenge.member), \(challenge.invitation),
                \(now.adding(seconds: 600)))
            """)
    }

    func useChallenge(_ token: String) throws -> Challenge {
        let challenge = try db.challenge(token, at: now)
        try db.execute("DELETE FROM challenges WHERE token_hash = \(digest(token))")
        return challenge
    }

    func startSession(ofIdentified id: ID<Member>, isFamiliar: Bool = false) throws -> SignedIn {
        let member = try members.find(id)
        guard !member.isSuspended else { throw Problem.suspended }
        return try sessions.start(of: member, isFamiliar: isFamiliar)
    }
}

extension Writing {
    func deleteIdentities(of member: ID<Member>) throws {
        try execute("DELETE FROM identities WHERE member_id = \(member)")
    }

}

extension ListIdentities: Query {
    package func run(in context: ReadContext) throws -> Page<Identity> {
        Page(items: try context.db.identities(of: context.member().id))
    }
}

extension RemoveIdentity: Command {
    package var clearance: Clearance { .member(request) }

    package func run(in context: WriteContext) throws -> Done {
        let me = try context.members.find(context.member().id)

        guard try context.db.countChanges("DELETE FROM identities WHERE id = \(id) AND member_id = \(me.id)") == 1
        else {
            throw Problem.notFound
        }
        guard try context.db.passwordHash(email: me.email) != nil || !context.db.identities(of: me.id).isEmpty else {
            throw Problem(.wrongState, "This is your only way to sign in. Set a password first.")
        }
        return Done()
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let identity = try context.db.identities(of: context.member().id).first { $0.id == id }.orNotFound()
        return ApprovalRequest(
            need: .credential, action: Message("Remove a passkey or linked account"),
            terms: [Fact(Message("Name"), identity.name)])
    }
}
