import CollettaAPI
import Observation

/// Where the mail to an absent owner leads. It needs no sign-in, since a suspended owner has none.
@MainActor @Observable public final class StayOwnerModel {
    public private(set) var hasObjected = false
    public let action: Action

    private let token: String

    public init(_ app: AppModel, token: String) {
        self.token = token
        action = Action(app)
    }

    public func object() async {
        if await action.send(StayOwner(token: token)) != nil { hasObjected = true }
    }
}
