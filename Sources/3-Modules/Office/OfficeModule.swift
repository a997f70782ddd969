import CollettaAPI
import Foundation
import Kernel
import Ledger

extension Module {
    /// What looks across the others: set-up and settings, the books and their report, letters and receipts, and the sandbox.
    package static let office = Module(
        operations: declaredOperations,
        jobs: declaredJobs,
        sweeps: [.outsideEvents, .connectionTrials],
        invariants: [
            Invariant(
                "A donation receipt differs from its donations",
                stored: "SELECT id, total FROM donation_receipts WHERE state = 'valid'",
                with:
                    "SELECT id, amount FROM receipted_donations JOIN donation_receipts ON id = receipt_id WHERE state = 'valid'"
            )
        ],
        memberData: MemberData(export: { _, context in
            try [
                "wallet": ListWalletEntries().all(in: context),
                "donationReceipts": ListMyDonationReceipts().all(in: context),
            ]
        }),
        parts: .clubCampaigns + .receiptsFollowTheirGifts + .outsideEvents + .webhooks + .connections + .backups)
}
