import CollettaAPI
import CollettaClient

/// What went wrong, in words for the member.
public struct Failure: Sendable, Equatable {
    public enum Kind: Sendable {
        case refused, notApproved, noNetwork, serverDown, unreadableReply
        /// Nothing is wrong: the step runs once other owners have agreed.
        case awaitsOwners
    }

    public let kind: Kind
    public let message: String
    /// The field at fault, as the operation names it.
    public let field: String?
    /// Of a refusal.
    public let code: ProblemCode?

    init(_ error: any Error, _ t: Words) {
        var problem = error as? Problem
        if case .refused(let refusal)? = error as? ClientError { problem = refusal }
        field = problem?.field
        code = problem?.code
        switch error as? ClientError {
        case .noNetwork, .cancelled:
            kind = .noNetwork
            message = t("The server cannot be reached. Check your connection, and try again.")
        case .serverDown: (kind, message) = (.serverDown, t("Something went wrong on the server. Please try again."))
        case .unreadableReply:
            kind = .unreadableReply
            message = t("The server's answer could not be read. The app may need an update.")
        case .notApproved(let approval), .approvalRequired(let approval):
            let isWithOwners = approval.error == nil && approval.awaitedOwners != nil
            kind = isWithOwners ? .awaitsOwners : .notApproved
            message = isWithOwners ? t("Waiting for other owners") : approval.error ?? t("Nothing was done.")
        case .notSent(let reason): (kind, message) = (.refused, reason)
        case .refused, nil: (kind, message) = (.refused, problem.map { t($0.message) } ?? error.localizedDescription)
        }
    }
}

extension ClientError {
    var problemCode: ProblemCode? {
        guard case .refused(let problem) = self else { return nil }
        return problem.code
    }

    /// Whether the member knows what became of the step: it will never run, or it is with the other owners.
    var isFinal: Bool {
        switch self {
        // These two are refused before the server looks for an earlier try.
        case .refused(let problem): problem.code != .rateLimited && problem.code != .notSignedIn
        case .notApproved(let approval): approval.state != .pending || approval.awaitedOwners != nil
        case .notSent: true
        case .approvalRequired, .noNetwork, .serverDown, .unreadableReply, .cancelled: false
        }
    }
}

/// What a screen shows in place of, or as, its content.
public enum Phase: Sendable, Equatable {
    case loading, empty, loaded
    case failed(Failure)
}
