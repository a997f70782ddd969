import CollettaAPI
import Observation

/// An owner's screen for the name, the joint rule and deleting.
@MainActor @Observable public final class OrganisationSettingsModel {
    public var name = ""
    /// As typed. Empty lets each owner act alone.
    public var above = ""
    public var otherOwners = "1"
    public let organisation: Resource<Organisation>
    public let action: Action

    private let app: AppModel
    private let id: ID<Organisation>

    public init(_ app: AppModel, id: ID<Organisation>) {
        self.app = app
        self.id = id
        action = Action(app)
        organisation = Resource(app) {
            let stored = try await app.send(GetOrganisation(id: id))
            guard stored.isOwner else { throw Problem.notAnOwner }
            return stored
        }
    }

    /// The club is neither renamed nor deleted here.
    public var isClub: Bool { id == .club }

    public var facts: [(label: String, value: String)] {
        guard let stored = organisation.value else { return [] }
        let t = app.t
        return [(t("Time zone"), stored.timeZone), (t("Country"), t.language.name(ofCountry: stored.country))]
    }

    /// The fields are filled once, so that coming back to the screen keeps what was typed.
    public func load() async {
        let isFirst = organisation.value == nil
        await organisation.load()
        guard isFirst, let stored = organisation.value else { return }
        name = stored.name
        above = app.fieldText(of: stored.jointRule?.above)
        otherOwners = String(stored.jointRule?.otherOwners ?? 1)
    }

    public func rename() async {
        if await action.send(RenameOrganisation(id: id, name: name)) != nil { app.leave() }
    }

    public func saveRule() async {
        let saved = await action.run { () async throws -> Organisation in
            guard let amount = try app.amountIfTyped(above, field: "rule.above") else {
                return try await app.send(RemoveJointRule(id: id))
            }
            let count = try app.wholeNumber(otherOwners, field: "rule.otherOwners")
            return try await app.send(SetJointRule(id: id, rule: JointRule(above: amount, otherOwners: count)))
        }
        if saved != nil { app.leave() }
    }

    public func delete() async {
        if await action.send(DeleteOrganisation(id: id)) != nil { app.leaveScreens(of: id) }
    }
}
