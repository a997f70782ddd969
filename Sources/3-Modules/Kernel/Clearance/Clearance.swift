import CollettaAPI
import Foundation

/// Whose approval a command needs before it runs.
package enum Clearance {
    /// What the call would do. Nil where this one needs no approval at all, such as a gift by bank transfer.
    package typealias Request = (WriteContext) throws -> ApprovalRequest?

    case none(because: StaticString)
    /// The caller's own, as the policy says.
    case member(Request)
    /// The caller's own, and then that of the other owners where an organisation's joint rule concerns the call.
    case owners(Request, when: (WriteContext) throws -> JointStep?)
    /// An operator's own, by their strongest method and whatever the policy says.
    /// Where it changes who owns the club or gives its money away, the club's joint rule applies too.
    case office(Request, when: (WriteContext) throws -> JointStep? = { _ in nil })
    /// The caller is nobody yet. Once the handler knows who is signing in, it asks them where the policy wants that.
    case signIn

    package var request: Request? {
        switch self {
        case .member(let request), .owners(let request, _), .office(let request, _): request
        case .none, .signIn: nil
        }
    }

    package var mayAsk: Bool { if case .none = self { false } else { true } }

    package func jointStep(in context: WriteContext) throws -> JointStep? {
        switch self {
        case .owners(_, let step), .office(_, let step): try step(context)
        case .none, .member, .signIn: nil
        }
    }
}

/// A call as an organisation's joint rule sees it.
package struct JointStep {
    package var organisation: ID<Organisation>
    /// For a payout: what has been asked for in the last 24 hours, with this one. Any other step always needs the others.
    package var dailyMinor: Int?
    package var receipt: ID<Receipt>?
    /// The owner whom the step removes, and who therefore cannot reject it.
    package var loser: ID<Member>?
    /// The member whom it pays. If they are an owner, they agree only where it takes them to reach the number.
    package var gainer: ID<Member>?

    package init(
        organisation: ID<Organisation>, dailyMinor: Int? = nil, receipt: ID<Receipt>? = nil, loser: ID<Member>? = nil
    ) {
        self.organisation = organisation
        self.dailyMinor = dailyMinor
        self.receipt = receipt
        self.loser = loser
    }

}
