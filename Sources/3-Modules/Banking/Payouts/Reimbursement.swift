import CollettaAPI
import Identity
import Kernel
import Storage

/// An accepted expense claim, as its payout needs it. The caller is the owner who accepted it.
package struct Reimbursement {
    let claim: ID<Claim>
    let claimant: ID<Member>
    package let payee: PayeeAccount
    let organisation: ID<Organisation>?
    let pot: ID<Pot>?
    let minor: Int
    let purpose: String
    let category: ID<BookCategory>?

    package init(
        claim: ID<Claim>, claimant: ID<Member>, payee: PayeeAccount, organisation: ID<Organisation>?, pot: ID<Pot>?,
        minor: Int, purpose: String, category: ID<BookCategory>?
    ) {
        self.claim = claim
        self.claimant = claimant
        self.payee = payee
        self.organisation = organisation
        self.pot = pot
        self.minor = minor
        self.purpose = purpose
        self.category = category
    }
}

extension Payouts where DB == Writing {
    package func reimburse(_ order: Reimbursement) throws -> ID<Payout> {
        var payout = try PayoutRecord(
            id: newID(), requester: member().id, pot: order.pot, amount: order.minor, iban: order.payee.iban,
            name: order.payee.name, purpose: order.purpose, createdAt: now, organisation: order.organisation,
            address: order.payee.address, category: order.category, claim: order.claim, claimant: order.claimant)
        payout.signers = try order.organisation.map(proposals.signers) ?? []
        // The owner cannot tell whether the account that they sign is the claimant's, or a thief's who has their password.
        let unproven: Timestamp? = try db.value(
            "SELECT unproven_until FROM saved_accounts WHERE owner_id = \(order.claimant) AND unproven_until > \(now)")
        try imposeWaitIfDue(on: &payout, accountUnprovenUntil: unproven)
        try open(&payout)
        return payout.id
    }
}
