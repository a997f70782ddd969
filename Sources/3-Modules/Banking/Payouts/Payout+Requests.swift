import CollettaAPI
import Identity
import Kernel
import Storage

/// What every way to ask for a payout has in common.
extension Payouts where DB == Writing {
    /// Nil while none is saved.
    package func savedPayee(of owner: WalletOwner) throws -> PayeeAccount? {
        let saved = try db.savedAccount(of: owner)
        guard let iban = saved.iban, let holder = saved.holder else { return nil }
        do {
            return try payees.account(iban, name: holder, address: saved.address)
        } catch let problem as Problem {
            // The fault is in the saved account, and not in a field of this request.
            throw Problem(.wrongState, problem.message.about(iban))
        }
    }

    package func signedPayee(_ payee: PayeeAccount, claimant: ID<Member>? = nil) throws -> ApprovalRequest.Payee {
        let isTheirs: SQL = try claimant.map { "claimant_id = \($0)" } ?? "requester_id = \(member().id)"
        let times = try db.count(
            upTo: 10, "payouts WHERE iban = \(payee.iban) AND \(isTheirs) AND state = 'paid'")
        return .init(key: .account(payee.iban), name: "\(payee.iban) (\(payee.name))", timesPaid: times)
    }

    package func jointStep(paying minor: Int, from organisation: ID<Organisation>, receipt: ID<Receipt>?) throws
        -> JointStep
    {
        let isRecent: SQL = "organisation_id = \(organisation) AND created_at > \(now.adding(days: -1))"
        let earlier = try db.payoutTotal(where: "\(isRecent) AND state IN ('requested', 'batched', 'paid')")
        return JointStep(organisation: organisation, dailyMinor: earlier + minor, receipt: receipt)
    }
}
