import Banking
import CollettaAPI
import Foundation
import Giving
import Identity
import Kernel
import Ledger
import Rails
import Storage

extension Module {
    /// Cards that spend, their controls and their payments, and expense claims.
    package static let spending = Module(
        operations: declaredOperations,
        jobs: declaredJobs,
        sweeps: [Sweep { try $0.authorizations.expire(limit: $1) }],
        invariants: Invariant.ofSpending,
        memberData: MemberData(
            export: { member, context in
                try [
                    "cards": ListCards().all(in: context),
                    "cardPayments": ListCardAuthorizations().all(in: context),
                    "cardholder": context.db.cardholder(member.id)?.presented,
                    "claims": ListClaims().all(in: context),
                ]
            },
            erase: { member, context in
                try context.cards.erasePersonal(of: member.id)
                try context.claims.eraseUnpaid(of: member.id)
                try context.claims.declineOpen(where: "pot_owner_id = \(member.id)")
            }),
        parts: [
            .reaction(to: ServerStarted.self) { _, context in try context.runNowIfStored(HideStoredCardNumbers()) },
            .reaction(to: Restored.self) { _, context in try context.claims.doubtUnpaid() },
            .reaction(to: IssuingChanged.self) { try $1.enqueue(SyncIssuing(subject: $0.subject)) },
            .reaction(to: LeftOrganisation.self) { try $1.cards.stop(of: $0.member, in: $0.organisation) },
            .reaction(to: OrganisationDeleted.self) { event, context in
                try context.cards.remove(where: "organisation_id = \(event.organisation)")
                try context.claims.declineOpen(where: "organisation_id = \(event.organisation)")
                try context.db.deleteControlsAndAlerts(of: event.organisation.description)
            },
            .reaction(to: PotHandedOver.self) { event, context in
                guard try context.db.cards(where: "pot_id = \(event.pot) AND state <> 'removed' LIMIT 1").isEmpty else {
                    throw Problem(.wrongState, "Remove the cards that are paid from this campaign first.")
                }
                guard try context.db.claims(where: "\(isOpenClaim) AND pot_id = \(event.pot) LIMIT 1").isEmpty else {
                    throw Problem(.wrongState, "Answer the expense claims on this campaign first.")
                }
            },
            .reaction(to: BankAccountChanged.self) { event, context in
                guard event.isFirst == true, event.organisation == nil, let member = event.owners.first else { return }
                try context.claims.announceWaiting(of: member)
            },
            .reaction(to: PayoutReturnUndone.self) { try $1.claims.restore(paidBy: $0.payout) },
            .reaction(to: PotRemoved.self) { try $1.claims.declineOpen(where: "pot_id = \($0.pot)") },
            .reaction(to: GroupDeleted.self) { event, context in
                let isInGroup: SQL = "organisation_id = \(event.organisation) AND group_id = \(event.group)"
                guard try context.db.cards(where: "\(isInGroup) AND state <> 'removed' LIMIT 1").isEmpty else {
                    throw Problem(.wrongState, "Move this group's cards elsewhere first.")
                }
                try context.db.deleteControlsAndAlerts(of: event.group.description)
            },
        ])
}
