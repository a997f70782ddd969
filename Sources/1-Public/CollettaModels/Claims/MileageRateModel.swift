import CollettaAPI
import Observation

/// What an organisation pays back for a kilometre.
@MainActor @Observable public final class MileageRateModel {
    /// As typed. Empty for none.
    public var rate = ""
    public let action: Action

    private let app: AppModel
    private let id: ID<Organisation>
    private let sources: Resource<[ClaimSource]>

    public init(_ app: AppModel, of id: ID<Organisation>) {
        self.app = app
        self.id = id
        action = Action(app)
        sources = Resource(app) { try await app.send(ListClaimSources()).items }
    }

    public var phase: Phase { sources.phase }

    /// The field is filled once, so that coming back to the screen keeps what was typed.
    public func load() async {
        let isFirst = sources.value == nil
        await sources.load()
        guard isFirst else { return }
        let own = sources.value?.first { $0.organisation?.id == id }
        rate = app.fieldText(of: own?.mileageRate)
    }

    public func save() async {
        let saved = await action.submit { SetMileageRate(id: id, rate: try app.amountIfTyped(rate, field: "rate")) }
        if saved != nil { app.leave() }
    }
}
