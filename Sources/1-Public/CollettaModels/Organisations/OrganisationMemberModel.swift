import CollettaAPI
import Observation

/// What an owner can do about one member.
@MainActor @Observable public final class OrganisationMemberModel {
    /// The username of who would replace an absent owner.
    public var successor = ""
    public let action: Action

    private let app: AppModel
    private let id: ID<Organisation>
    private let username: String
    private let organisation: Resource<Organisation>

    public init(_ app: AppModel, username: String, of id: ID<Organisation>) {
        self.app = app
        self.id = id
        self.username = username
        action = Action(app)
        organisation = Resource(app) {
            let stored = try await app.send(GetOrganisation(id: id))
            guard stored.isOwner else { throw Problem.notAnOwner }
            guard stored.members.contains(where: { $0.member.username == username }) else { throw Problem.notFound }
            return stored
        }
    }

    public var phase: Phase { organisation.phase }
    public var membership: Organisation.Membership? { members.first { $0.member.username == username } }
    public var mayChangeRole: Bool { id != .club && membership?.isInvited == false }
    /// A member leaves from the list instead.
    public var mayRemove: Bool { username != app.me?.username }
    public var successors: [Person] { members.filter { !$0.isOwner && !$0.isInvited }.map(\.member) }

    /// Only a joint rule can make an owner's absence hold the others up.
    public var mayReplace: Bool {
        guard let stored = organisation.value, stored.jointRule != nil, id != .club else { return false }
        return mayRemove && membership?.isOwner == true && (stored.replacements ?? []).isEmpty
    }

    public func load() async { await organisation.load() }

    public func setOwner(_ isOwner: Bool) async {
        if await action.send(SetOrganisationOwner(id: id, username: username, isOwner: isOwner)) != nil { app.leave() }
    }

    /// Also takes back an invitation.
    public func remove() async {
        if await action.send(RemoveFromOrganisation(id: id, username: username)) != nil { app.leave() }
    }

    public func replace() async {
        if await action.send(ReplaceAbsentOwner(id: id, username: username, successor: successor)) != nil {
            app.leave()
        }
    }

    private var members: [Organisation.Membership] { organisation.value?.members ?? [] }
}
