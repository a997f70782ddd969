import Storage

/// Each queue runs its own background jobs, so one that is long, slow or hanging holds up no other.
///
/// The names are stored with the jobs, so they never change.
package enum JobQueue: String, CaseIterable, Sendable, SQLConvertible {
    /// Mail with a code or a link that someone is waiting for.
    case codes
    /// Other mail that someone's own step has caused, and warnings.
    case letters
    /// Mail that jobs and followers send, to however many.
    case mailings
    case sms
    /// Requests for approval, and warnings.
    case urgentPushes
    case pushes
    /// Operations that were approved just before the server stopped.
    case approvals
    /// Calls to a provider about a payment that someone is making.
    case payments
    /// Making and freezing cards.
    case cards
    case polls
    case statements
    case receipts
    case feeds
    case standard

    /// How many of its jobs one server runs at once.
    var width: Int {
        switch self {
        case .statements: 1
        case .letters, .sms, .approvals, .receipts, .feeds: 2
        case .codes, .cards, .polls: 3
        case .mailings, .urgentPushes, .pushes, .payments, .standard: 4
        }
    }
}
