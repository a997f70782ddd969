import CollettaAPI
import Giving
import Identity
import Kernel
import Ledger
import Storage

extension Module {
    /// What the club files its money under: categories, the register of people, and their dues.
    package static let club = Module(
        operations: declaredOperations,
        jobs: declaredJobs,
        sweeps: [Sweep(expiring: "people_files", key: "id")],
        invariants: [
            Invariant(
                "What a person has paid differs from their bank lines", stored: "SELECT id, paid FROM charges",
                with: """
                    SELECT target_id, CASE WHEN line.amount > 0 THEN assignments.amount ELSE -assignments.amount END
                    FROM assignments JOIN bank_lines AS line ON line.id = line_id
                    WHERE kind = 'dues' AND reversed_at IS NULL
                    """)
        ],
        memberData: MemberData(
            export: { member, context in ["register": try context.people.entries(of: member.id)] },
            erase: { try $1.people.forget($0.id) }),
        parts: [
            .reaction(to: OrganisationFounded.self) { event, context in
                if event.organisation == .club { try context.categories.addStarterSet() }
            },
            .reaction(to: MemberJoined.self) { event, context in
                _ = try context.people.link(context.members.find(event.member))
            },
            .reaction(to: GiftAmended.self) { try $1.givers.forgetIfUnpaid($0.gift) },
            .follower(of: GiftPaid.self) { event, context in
                let isClubs: SQL =
                    "SELECT 1 FROM pots WHERE id = \(event.pot) AND organisation_id = \(ID<Organisation>.club)"
                guard try event.giver == nil || (!event.isAnonymous && context.db.exists(.remembered(isClubs))) else {
                    return
                }
                try context.givers.registerIfShown(context.db.gift(event.gift))
            },
        ])
}
