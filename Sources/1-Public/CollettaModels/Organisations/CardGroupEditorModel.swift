import CollettaAPI
import Observation

/// Makes a group, or sets its name and admin.
@MainActor @Observable public final class CardGroupEditorModel {
    public var name = ""
    /// A username. Empty for none.
    public var admin = ""
    public let organisation: Resource<Organisation>
    public let action: Action

    private let app: AppModel
    private let id: ID<OrganisationGroup>?
    private let organisationID: ID<Organisation>

    /// With no `id`, it makes a new one.
    public init(_ app: AppModel, id: ID<OrganisationGroup>?, in organisationID: ID<Organisation>) {
        self.app = app
        self.id = id
        self.organisationID = organisationID
        action = Action(app)
        organisation = Resource(app) { try await app.send(GetOrganisation(id: organisationID)) }
    }

    public var isNew: Bool { id == nil }

    /// It fills the fields once, so what was typed since is kept.
    public func load() async {
        guard organisation.value == nil else { return }
        await organisation.load()
        guard let group = organisation.value?.groups.first(where: { $0.id == id }) else { return }
        name = group.name
        admin = group.admin?.username ?? ""
    }

    public func save() async {
        if let id {
            if await action.send(UpdateGroup(id: id, name: name, admin: admin.nonEmpty)) != nil { app.leave() }
            return
        }
        guard let made = await action.send(CreateGroup(id: organisationID, name: name, admin: admin.nonEmpty)) else {
            return
        }
        app.leave(for: .spending(.organisation(organisationID, .group(made.id))))
    }
}
