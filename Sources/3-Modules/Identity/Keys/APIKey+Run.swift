import CollettaAPI
import Cryptography
import Kernel
import Languages
import Storage

extension CreateAPIKey: Command {
    private static let limit = 20

    package var clearance: Clearance { .member(request) }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let grant = try grant(in: context)
        let end =
            expiresAt.map { context.language.spell($0, in: context.zone) } ?? context.language(Message("In a year"))
        let terms = [
            Fact(Message("Name"), grant.name),
            Fact(Message("It may"), grant.scopes.map { context.language($0.wording) }.joined(separator: "; ")),
            Fact(Message("Expires"), end),
        ]
        return ApprovalRequest(need: .credential, action: Message("Make an API key"), terms: terms).withSecretResult
    }

    package func run(in context: WriteContext) throws -> APIKey {
        let me = try context.member()
        // It would outlive the blocking of the app.
        guard !me.isInApp else { throw Problem(.forbidden, "An app cannot make API keys. Sign in on the web.") }
        let grant = try grant(in: context)
        let end = try end(in: context)
        guard try context.apiKeys.all(of: me.id).count < Self.limit else {
            throw Problem(.wrongState, "You can have at most \(Self.limit) API keys. Revoke one first.")
        }
        let key = try context.apiKeys.make(grant, for: me.id, until: end)
        try context.mail.send(
            .securityNotice(Message("The API key “\(grant.name)” was made for your account.")),
            to: context.members.find(me.id))

        try context.publish(APIKeyMade(member: me.id))

        let warnAt = end.adding(days: -WarnOfKeyExpiry.daysAhead)
        if warnAt > context.now { try context.enqueue(WarnOfKeyExpiry(key: key.id, member: me.id), at: warnAt) }
        return key
    }

    private func grant(in context: WriteContext) throws -> KeyGrant {
        let name = try Input.line(name, "name", atMost: 60)
        let chosen = APIScope.allCases.filter(Set(scopes).contains)
        guard !chosen.isEmpty else { throw Problem.invalid("scopes", "Choose at least one thing that the key may do.") }
        for scope in chosen { try context.actor.check(scope.access) }
        return KeyGrant(name: name, scopes: chosen)
    }

    private func end(in context: WriteContext) throws -> Timestamp {
        guard let expiresAt else { return context.now.adding(days: 365) }
        guard expiresAt > context.now, expiresAt <= context.now.adding(days: 5 * 366) else {
            throw Problem.invalid("expiresAt", "Choose a time within the next five years.")
        }
        return expiresAt
    }
}

extension ListAPIKeys: Query {
    package func run(in context: ReadContext) throws -> Page<APIKey> {
        Page(items: try context.apiKeys.all(of: context.member().id))
    }
}

extension RevokeAPIKey: Command {
    package var clearance: Clearance { .none(because: "It only ends access.") }

    package func run(in context: WriteContext) throws -> Done {
        let me = try context.member().id
        guard try context.apiKeys.revoke(id, of: me) else { throw Problem.notFound }
        let isWaiting: SQL =
            "member_id = \(me) AND decide_by > \(context.now) AND state = 'pending' AND session_id = \(id)"
        for var approval in try context.db.approvals(where: isWaiting) {
            try context.approvals.end(&approval, as: .declined)
        }
        return Done()
    }
}

struct WarnOfKeyExpiry: DatabaseJob {
    static let kind = "warn-of-key-expiry"
    static let daysAhead = 14

    var key: ID<APIKey>
    var member: ID<Member>

    func run(in context: WriteContext) throws {
        guard let key = try context.apiKeys.all(of: member).first(where: { $0.id == key }) else { return }
        let day = key.expiresAt.day(in: context.zone)
        let letter = Letter(
            subject: Message("An API key expires soon"),
            paragraphs: [
                Message(
                    "Your API key “\(key.name)” stops working on \(day). If you still need it, make a new one in your profile."
                )
            ])
        try context.mail.send(letter, to: context.members.find(member))
    }
}
