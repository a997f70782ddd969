import CollettaAPI

/// The money of one payment by card. It keeps only sums, so events may arrive in any order.
/// Only reports must come in theirs.
struct AuthorizationLife: Sendable, Equatable {
    enum Event {
        case approval(Int)
        case reversal(Int)
        /// A full reversal, or an expiry.
        case end
        case capture(Int, isFinal: Bool)
        /// Below zero, it undoes one.
        case refund(Int)
        /// The issuer's own word on how much stands authorized, what was captured included.
        case report(Int)
    }

    var authorized = 0
    var reversed = 0
    var captured = 0
    var refunded = 0
    var isEnded = false

    var held: Int { isEnded ? 0 : min(max(0, authorized - reversed - captured), Money.maximumMinor) }
    /// What counts against limits. A refund gives nothing of them back.
    var used: Int { held + captured }

    mutating func take(_ event: Event) {
        switch event {
        case .approval(let minor): authorized += minor
        case .reversal(let minor): reversed += minor
        case .end: isEnded = true
        case .capture(let minor, let isFinal): (captured, isEnded) = (captured + minor, isEnded || isFinal)
        case .refund(let minor): refunded += minor
        case .report(let minor): (authorized, reversed) = (max(authorized, minor), max(authorized - minor, 0))
        }
    }
}
