import Club
import CollettaAPI
import Foundation
import Giving
import Identity
import Kernel
import Ledger
import Rails
import Storage

extension Module {
    /// The bank accounts: statements, their lines and rules, gifts by transfer, payouts and their batches.
    package static let banking = Module(
        operations: declaredOperations,
        jobs: declaredJobs,
        sweeps: [
            Sweep { context, _ in try context.db.deleteStalePreviews(at: context.now) },
            Sweep { try $0.receipts.deleteUnused(limit: $1) },
        ],
        invariants: Invariant.ofBanking,
        memberData: MemberData(
            export: { member, context in
                try [
                    "bankAccount": context.db.savedAccount(of: .member(member.id)),
                    "payouts": ListMyPayouts().all(in: context),
                ]
            },
            erase: { try $1.db.deleteSavedAccount(of: .member($0.id)) }),
        parts: [
            .rail(BankRail()),
            Part(PayoutHistory(), as: (any PaymentHistory).self),
            .reaction(to: StrayPaymentFound.self) { try $1.bankLines.book($0) },
            .reaction(to: Restored.self) { _, context in try context.db.doubtOutstandingBatches() },
            .reaction(to: PeopleMerged.self) {
                try $1.db.execute("UPDATE assignments SET person_id = \($0.kept) WHERE person_id = \($0.gone)")
            },
            .reaction(to: ChargesMerged.self) {
                try $1.db.execute(
                    "UPDATE assignments SET target_id = \($0.kept) WHERE kind = 'dues' AND target_id = \($0.gone)")
            },
            .reaction(to: PotRemoved.self) { try $1.payouts.cancelRequested(of: $0.pot) },
            .reaction(to: OwnerSteppedDown.self) { try $1.payouts.cancelRequested(of: $0.organisation, by: $0.member) },
            .reaction(to: OrganisationDeleted.self) {
                try $1.db.deleteSavedAccount(of: .organisation($0.organisation))
            },
            .reaction(to: ProposalShared.self) { proposal, context in
                guard let receipt = proposal.receipt else { return }
                guard try !context.db.exists("SELECT 1 FROM receipts WHERE id = \(receipt) AND subject_id IS NOT NULL")
                else { return }
                try context.receipts.keep(receipt, for: proposal.organisation, until: proposal.decideBy)
            },
        ])
}

package struct PayoutHistory: PaymentHistory {
    package func payments(
        by member: ID<Member>, since time: Timestamp, atMost limit: Int, in context: Context<some Reading>
    ) throws -> Int {
        try context.db.payouts(where: "requester_id = \(member) ORDER BY id DESC LIMIT \(limit)").count {
            $0.createdAt > time
        }
    }
}
