import CollettaAPI
import Foundation
import Observation

/// Invites a member by name, or anyone by e-mail or link.
@MainActor @Observable public final class OrganisationInviteModel {
    public enum Way: Sendable {
        case member, email, link
    }

    public var way = Way.member
    public let person: PersonChoice
    public var email = ""
    /// How many people may use the link, as typed.
    public var uses = "1"
    /// It is shown this once, unless the server has mailed it.
    public private(set) var link: URL?
    public let action: Action

    private let app: AppModel
    private let id: ID<Organisation>

    public init(_ app: AppModel, into id: ID<Organisation>) {
        self.app = app
        self.id = id
        person = PersonChoice(app)
        action = Action(app)
    }

    public var sendsMail: Bool { app.installation?.sendsMail == true }

    /// Whether someone without an account must wait for an operator.
    public var needsAdmission: Bool {
        way != .member && app.installation?.signUp == .invitation && app.me?.role != Role.operator
    }

    public var buttonTitle: String {
        let t = app.t
        return switch way {
        case .member: t("Invite")
        case .email: sendsMail ? t("Send the invitation") : t("Create the invitation")
        case .link: t("Make a link")
        }
    }

    public func invite() async {
        if way == .member {
            if await action.submit(byName) != nil { app.leave() }
            return
        }
        guard let invitation = await action.submit(byLink) else { return }
        link = invitation.link.flatMap { URL(string: $0) }
        if link == nil { app.leave() }
    }

    private func byName() throws -> InviteToOrganisation {
        guard let chosen = person.chosen else { throw Problem.required("username") }
        return InviteToOrganisation(id: id, username: chosen.username)
    }

    private func byLink() throws -> CreateOrganisationInvitation {
        if way == .email { return CreateOrganisationInvitation(id: id, email: email) }
        return CreateOrganisationInvitation(id: id, uses: try app.wholeNumber(uses, field: "uses"))
    }
}
