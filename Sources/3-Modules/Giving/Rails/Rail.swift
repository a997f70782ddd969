import CollettaAPI
import Foundation
import Kernel
import Ledger
import Storage

/// A way to pay a gift. It lives in a folder of its own, and its module registers it with `Part.rail`.
///
/// Whatever it learns of a payment, it passes to `gifts.credit`, which alone decides whether that counts.
package protocol Rail: Sendable {
    /// Stored with each of its gifts, so it never changes.
    var name: String { get }
    /// What a giver asks for. Where several rails offer a method, the first gets the gift.
    var method: GiveToPot.Method { get }

    func isOffered(in context: Context<some Reading>) -> Bool

    /// Credits the gift at once, or prepares for its payment. The caller stores one that is still pending.
    func start(_ gift: inout GiftRecord, to pot: inout PotRecord, as request: GiveToPot, in context: WriteContext)
        throws
    /// Asks the provider for what the giver needs in order to pay. It runs after the commit, and again for a repeat.
    func finishStarting(_ gift: Gift, on stage: Stage) async throws
    /// Its giver has given up on paying it.
    func cancel(_ gift: GiftRecord, in context: WriteContext) throws

    /// Adds what its giver needs to see, such as where to pay.
    func present(_ gift: GiftRecord, as shown: inout Gift, in context: Context<some Reading>) throws

    /// Whether a payment that would count for an overdue pot may still be on its way to the books.
    func pending(for pot: PotRecord, dueBy deadline: Timestamp, in context: Context<some Reading>) throws
        -> PendingPayments?

    func refundWay(of gift: GiftRecord, in context: Context<some Reading>) throws -> RefundWay
    /// Starts a refund that goes `.throughRail`.
    func send(_ refund: RefundRecord, in context: WriteContext) throws

    /// Nil while it has no provider to ask.
    func polling(in environment: Environment) -> Polling?
    /// Asked at the pace of its `Polling`. A provider that counts requests lets most turns pass.
    func isPollDue(after last: LastPoll, in context: Context<some Reading>) throws -> Bool
    /// Books what is new at the provider, and returns the position from which the next poll goes on.
    func poll(_ poll: Poll, on stage: Stage) async throws -> String?
}

package enum PendingPayments: Equatable {
    /// Only a statement or an operator ends this wait, and the operators are reminded of it.
    case untilReported(reason: Message)
    /// They are being booked, and the end of that brings the verdict back.
    case beingBooked
    /// One was made in time, and takes days to clear. Each poll brings the verdict back.
    case clearing
    /// A provider may yet tell of one. The verdict waits for some days at most.
    case atProvider

    var awaitsReport: Bool { if case .untilReported = self { true } else { false } }
}

package enum RefundWay: Equatable {
    /// Into a member's wallet, or to an account that the giver has paid from or names.
    case toGiver
    case into(Account)
    /// Back the way it came, in multiples of so many minor units.
    case throughRail(step: Int)

    var step: Int { if case .throughRail(let step) = self { step } else { 1 } }
}

extension Rail {
    package func isOffered(in context: Context<some Reading>) -> Bool { true }
    package func finishStarting(_ gift: Gift, on stage: Stage) async throws {}
    package func cancel(_ gift: GiftRecord, in context: WriteContext) throws {}
    package func present(_ gift: GiftRecord, as shown: inout Gift, in context: Context<some Reading>) throws {}
    package func pending(for pot: PotRecord, dueBy deadline: Timestamp, in context: Context<some Reading>) throws
        -> PendingPayments?
    { nil }
    package func refundWay(of gift: GiftRecord, in context: Context<some Reading>) throws -> RefundWay { .toGiver }
    package func send(_ refund: RefundRecord, in context: WriteContext) throws {}
    package func polling(in environment: Environment) -> Polling? { nil }
    package func isPollDue(after last: LastPoll, in context: Context<some Reading>) throws -> Bool { true }
    package func poll(_ poll: Poll, on stage: Stage) async throws -> String? { nil }
}

extension Part {
    package static func rail(_ rail: any Rail) -> Part { Part(rail, as: (any Rail).self) }
}

extension Registry {
    var rails: [any Rail] { parts(of: (any Rail).self) }
}

extension PaymentRails {
    package func find(offering method: GiveToPot.Method) -> (any Rail)? {
        registry.rails.first { $0.method == method && $0.isOffered(in: context) }
    }

    /// Nil for a gift that an operator has recorded.
    func find(of gift: GiftRecord) -> (any Rail)? {
        registry.rails.first { $0.name == gift.rail }
    }

    func refundWay(of gift: GiftRecord) throws -> RefundWay {
        if gift.method == .allotment { return .into(.ownMoney) }
        return try find(of: gift)?.refundWay(of: gift, in: context) ?? .toGiver
    }

    /// Empty unless it is an all-or-nothing pot whose deadline has passed without a verdict.
    func pendingPayments(for pot: PotRecord) throws -> [PendingPayments] {
        guard pot.state == .open, pot.terms.allOrNothing, let deadline = pot.terms.deadline, deadline <= now else {
            return []
        }
        return try registry.rails.compactMap { try $0.pending(for: pot, dueBy: deadline, in: context) }
    }
}
