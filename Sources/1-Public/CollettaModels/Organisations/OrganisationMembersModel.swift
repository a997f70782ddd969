import CollettaAPI
import Observation

/// An organisation's members and, for an owner, its open invitations.
@MainActor @Observable public final class OrganisationMembersModel {
    public let id: ID<Organisation>
    public let organisation: Resource<Organisation>
    public let invitations: PagedList<OrganisationInvitation>
    public let action: Action

    private let app: AppModel

    public init(_ app: AppModel, id: ID<Organisation>) {
        self.app = app
        self.id = id
        action = Action(app)
        organisation = Resource(app) { try await app.send(GetOrganisation(id: id)) }
        invitations = PagedList(app) { ListOrganisationInvitations(id: id) }
    }

    public var isOwner: Bool { organisation.value?.isOwner == true }
    public var replacements: [OwnerReplacement] { organisation.value?.replacements ?? [] }

    public var mayLeave: Bool {
        organisation.value?.members.contains { $0.member.id == app.me?.id && !isOperator($0) } == true
    }

    public func mayManage(_ membership: Organisation.Membership) -> Bool { isOwner && !isOperator(membership) }

    /// Such as "Owner · Admin of Juniors". Empty for a plain member.
    public func roles(of membership: Organisation.Membership) -> String {
        let t = app.t
        if membership.isInvited { return t("Invited") }
        let groups = (organisation.value?.groups ?? []).filter { $0.admin?.id == membership.member.id }
        let led = groups.map { t("Admin of \($0.name)") }
        return ((membership.isOwner ? [t("Owner")] : []) + led).joined(separator: " · ")
    }

    public func title(of invitation: OrganisationInvitation) -> String {
        let left = invitation.usesLeft
        return invitation.email ?? app.t("A link for \(left) person|A link for \(left) people")
    }

    public func details(of invitation: OrganisationInvitation) -> String {
        let end = app.t("Until \(invitation.expiresAt.day(in: app.t.zone))")
        return invitation.inviter.name + " · " + end
    }

    public func warning(about replacement: OwnerReplacement) -> String {
        let day = replacement.dueAt.day(in: app.t.zone)
        return app.t("\(replacement.successor.name) takes this owner's place on \(day), unless an owner objects.")
    }

    public func load() async {
        await organisation.load()
        if isOwner { await invitations.load() }
    }

    public func revoke(_ invitation: OrganisationInvitation) async {
        guard await action.send(RevokeOrganisationInvitation(id: id, invitation: invitation.id)) != nil else { return }
        invitations.remove { $0.id == invitation.id }
    }

    public func object(to replacement: OwnerReplacement) async {
        let changed = await action.send(KeepOwner(id: id, username: replacement.owner.username))
        organisation.value = changed ?? organisation.value
    }

    public func leave() async {
        guard let me = app.me else { return }
        if await action.send(RemoveFromOrganisation(id: id, username: me.username)) != nil { app.leaveScreens(of: id) }
    }

    /// The club's owners are the operators, who are named in the back office.
    private func isOperator(_ membership: Organisation.Membership) -> Bool { id == .club && membership.isOwner }
}
