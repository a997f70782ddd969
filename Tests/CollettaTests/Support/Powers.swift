import CollettaAPI
import Storage

@testable import Kernel
@testable import Spending

/// Who may move or see money, and under which rules, as the database has it at one moment.
struct Powers {
    /// Whose clearance it takes to widen one.
    enum Guardian: Hashable {
        case member, owners, office
    }

    private struct Power: Hashable {
        var guardian: Guardian
        /// The member, organisation or installation that it is over.
        var subject: String
        var text: String
    }

    /// Each selects a subject, and a text that is new when someone has gained something over it.
    private static let grants: [(Guardian, SQL)] = [
        (
            .member,
            "SELECT id AS subject, password_hash || email || username || COALESCE(phone, '') AS text FROM members"
        ),
        (.member, "SELECT member_id AS subject, id AS text FROM devices"),
        (.member, "SELECT member_id AS subject, id AS text FROM identities"),
        (.member, "SELECT member_id AS subject, id AS text FROM sessions WHERE api_key IS NOT NULL"),
        (.member, "SELECT member_id AS subject, id AS text FROM app_instances"),
        (.member, "SELECT member_id AS subject, 'app code' AS text FROM app_codes WHERE channel = 'screen'"),
        (.member, "SELECT member_id AS subject, 'grid' AS text FROM protections WHERE grid IS NOT NULL"),
        (.member, "SELECT member_id AS subject, payee AS text FROM payees WHERE trust_id IS NOT NULL"),
        (.member, "SELECT owner_id AS subject, iban AS text FROM saved_accounts JOIN members ON members.id = owner_id"),
        (
            .member,
            "SELECT holder_id AS subject, id AS text FROM cards WHERE organisation_id IS NULL AND state = 'active'"
        ),
        (
            .owners,
            "SELECT owner_id AS subject, iban AS text FROM saved_accounts JOIN organisations ON organisations.id = owner_id"
        ),
        (.owners, "SELECT organisation_id AS subject, member_id AS text FROM memberships WHERE standing = 'owner'"),
        (.owners, "SELECT organisation_id AS subject, id || admin_id AS text FROM organisation_groups"),
        (
            .owners,
            "SELECT organisation_id AS subject, id || holder_id || COALESCE(group_id, '') AS text FROM cards WHERE state = 'active'"
        ),
        (
            .owners,
            "SELECT id AS subject, 'joint ' || COALESCE(joint_above, -1) || COALESCE(joint_owners, 0) AS text FROM organisations"
        ),
        (.office, "SELECT id AS subject, role AS text FROM members WHERE role <> 'member'"),
        (.office, "SELECT id AS subject, 'admitted' AS text FROM members WHERE is_suspended = 0"),
        (.office, "SELECT 'site' AS subject, id AS text FROM invitations WHERE role <> 'member'"),
        (
            .office,
            "SELECT member_id AS subject, purpose AS text FROM links WHERE was_mailed = 0 AND purpose <> 'friendship'"
        ),
        (
            .office,
            "SELECT 'site' AS subject, iban || sign_up || minimum_password_length || COALESCE(approval_policy, '') AS text FROM installation CROSS JOIN bank_accounts WHERE is_main = 1"
        ),
        (.office, "SELECT 'site' AS subject, id || owner_id AS text FROM webhooks WHERE is_paused = 0"),
        (.office, "SELECT id AS subject, 'released' AS text FROM payouts WHERE waits_until IS NULL"),
    ]

    private var powers: Set<Power> = []
    private var subjects: Set<String> = ["site"]
    private var controls: [Power: CardControls] = [:]

    init(in world: World) async throws {
        self = try await world.dispatcher.database.read(Powers.init)
    }

    private init(_ db: Reading) throws {
        subjects.formUnion(
            try db.values("SELECT id FROM members UNION SELECT id FROM organisations UNION SELECT id FROM payouts"))
        for (guardian, query) in Self.grants {
            let rows = try db.all("SELECT * FROM (\(query)) AS grants WHERE subject IS NOT NULL AND text IS NOT NULL") {
                row in
                try Power(guardian: guardian, subject: row["subject"], text: row["text"])
            }
            powers.formUnion(rows)
        }
        for card in try db.cards(where: "state = 'active'") {
            let guardian: Guardian = card.organisation == nil ? .member : .owners
            let layers = try db.layers(of: card)
            for scope in [CardLayer.Scope.organisation, .group, .card] {
                let layer = layers.first { $0.scope == scope && (guardian == .member || $0.role == .owner) }
                controls[Power(guardian: guardian, subject: card.id.description, text: scope.rawValue)] =
                    layer?.controls ?? CardControls()
            }
        }
    }

    /// Whose clearance what has changed since would take. Whoever makes something new may have power over that.
    func widened(since old: Powers) -> Set<Guardian> {
        let gained = powers.subtracting(old.powers).filter { old.subjects.contains($0.subject) }
        let loosened = controls.filter { layer, new in old.controls[layer].map(new.loosens) == true }
        return Set(gained.map(\.guardian) + loosened.keys.map(\.guardian))
    }
}
