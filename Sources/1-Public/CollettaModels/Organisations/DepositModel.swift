import CollettaAPI
import Observation

/// Pays from the member's wallet into their organisation's.
@MainActor @Observable public final class DepositModel {
    public var amount = ""
    public let action: Action

    private let app: AppModel
    private let id: ID<Organisation>

    public init(_ app: AppModel, into id: ID<Organisation>) {
        self.app = app
        self.id = id
        action = Action(app)
    }

    public func pay() async {
        guard await action.submit({ FundOrganisation(id: id, amount: try app.amount(amount)) }) != nil else { return }
        amount = ""
        app.leave()
        await app.refresh()
    }
}
