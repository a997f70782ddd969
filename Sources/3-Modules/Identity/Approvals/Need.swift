import CollettaAPI
import Kernel

extension ApprovalRequest.Need {
    var isPayment: Bool { [.step(.transfer), .step(.payout), .step(.walletGift)].contains(self) }

    /// Whether it changes how later steps are approved, so that a weaker method must not get round a stronger one.
    var takesStrongest: Bool {
        [.credential, .pairing, .office, .mailRepair, .step(.phone), .step(.email), .step(.devices)].contains(self)
    }
}
