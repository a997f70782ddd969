import CollettaAPI
import Observation

/// Tells the operators of abuse in a campaign, a wish or a comment.
@MainActor @Observable public final class ReportModel {
    public var reason = ""
    public private(set) var isSent = false
    public let action: Action

    private let pot: ID<Pot>
    private let comment: ID<PotComment>?

    public init(_ app: AppModel, pot: ID<Pot>, comment: ID<PotComment>?) {
        self.pot = pot
        self.comment = comment
        action = Action(app)
    }

    public func send() async {
        if await action.send(ReportPot(id: pot, reason: reason, comment: comment)) != nil { isSent = true }
    }
}
