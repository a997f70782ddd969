import CollettaAPI
import Observation

/// What a person and their family owe, from their private link.
@MainActor @Observable public final class OwnDuesModel {
    public var paysForFamily = false
    public let dues: Resource<OwnDues>

    private let app: AppModel

    public init(_ app: AppModel, person: ID<Contact>, key: String) {
        self.app = app
        dues = Resource(app) { try await app.send(GetOwnDues(id: person, key: key)) }
    }

    public var mayChooseFamily: Bool { dues.value?.transfer != nil && dues.value?.familyTransfer != nil }
    public var instructions: [(label: String, value: String)] { transfer?.instructions(app.t) ?? [] }

    /// Nil while nothing is open.
    public var transfer: BankTransfer? {
        guard let dues = dues.value else { return nil }
        return paysForFamily ? dues.familyTransfer ?? dues.transfer : dues.transfer ?? dues.familyTransfer
    }
}
