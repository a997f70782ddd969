import CollettaAPI
import Foundation
import Identity
import Kernel
import Languages
import Ledger
import Storage

/// How approvals speak of a pot.
extension Pots where DB == Writing {
    /// Refunds are not summed over a day, so any of them needs the other owners.
    func jointStep(of refund: some Runnable, in pot: ID<Pot>) throws -> JointStep? {
        guard let organisation = try db.potRecord(pot).organisation, try organisations.owns(organisation),
            try refund.clearance.request?(context) != nil
        else { return nil }
        return JointStep(organisation: organisation)
    }

    /// Nil where there is nothing to give back. The amount is not bound, or any gift of a cent would void the approval.
    func refundRequest(_ action: Message, of id: ID<Pot>, need: ApprovalRequest.Need) throws -> ApprovalRequest? {
        let pot = try visible(id)
        let minor = try db.balance(of: .pot(id)).total
        guard minor > 0 || need == .office else { return nil }
        return try ApprovalRequest(
            need: need, action: action, terms: [fact(about: id)],
            context: [Fact(Message("Payee"), minor > 0 ? language(Message("Its givers")) : nil)],
            presentMinor: minor > 0 ? minor : nil, isPrivate: isHidden(pot))
    }

    func fact(about pot: ID<Pot>) throws -> Fact {
        Fact(Message("Campaign or wish"), title: try label(of: pot).title, of: pot)
    }

    /// Whether some of the staff may not see it.
    package func isHidden(_ pot: PotRecord) throws -> Bool {
        try db.potRecord(pot.id, visibleTo: .guest) == nil
    }

}
