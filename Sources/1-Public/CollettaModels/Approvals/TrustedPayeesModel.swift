import CollettaAPI
import Observation

/// Those who are paid without approval.
@MainActor @Observable public final class TrustedPayeesModel {
    /// Part of a member's name.
    public var text = ""
    /// An IBAN or a Czech account number.
    public var account = ""
    public private(set) var matches: [Person] = []
    public let payees: Resource<[TrustedPayee]>
    public let action: Action

    private let app: AppModel

    public init(_ app: AppModel) {
        self.app = app
        action = Action(app)
        payees = Resource(app, isEmpty: \.isEmpty) { try await app.send(GetProtection()).trustedPayees }
    }

    /// For each change of the text.
    public func search() async {
        guard let query = text.oneLine.nonEmpty else {
            matches = []
            return
        }
        guard await pauseForTyping() else { return }
        do {
            let found = try await app.send(SearchPeople(q: query, limit: 8)).items
            if !Task.isCancelled { matches = found.filter { $0.id != app.me?.id } }
        } catch {
            if !Task.isCancelled { action.failure = Failure(error, app.t) }
        }
    }

    public func trust(_ person: Person) async {
        guard await action.send(TrustPayee(username: person.username)) != nil else { return }
        text = ""
        matches = []
        await payees.load()
    }

    public func trustAccount() async {
        guard await action.send(TrustPayee(account: account)) != nil else { return }
        account = ""
        await payees.load()
    }

    public func remove(_ payee: TrustedPayee) async {
        if await action.send(DistrustPayee(id: payee.id)) != nil { await payees.load() }
    }
}
