import Addresses
import CollettaAPI
import Markup
import Networking

final class OrganisationMembersPage: Screen, Routed {
    static func routes(_ routes: inout Routes<OrganisationMembersPage>) {
        routes.form(.organisationMembers(.parameter)) {
            try await $0.sendAndReturn(InviteToOrganisation(id: $0.id(), username: $0.person("username")))
        }
        routes.action(.organisationMember(.parameter, .parameter("username"))) {
            try await $0.sendAndReturn(
                SetOrganisationOwner(id: $0.id(), username: $0.username, isOwner: $0.isChecked("isOwner")))
        }
        routes.action(.organisationMemberReplace(.parameter, .parameter("username"))) {
            try await $0.sendAndReturn(
                ReplaceAbsentOwner(id: $0.id(), username: $0.username, successor: $0.text("successor")))
        }
        routes.action(.organisationMemberKeep(.parameter, .parameter("username"))) {
            try await $0.sendAndReturn(KeepOwner(id: $0.id(), username: $0.username))
        }
        routes.action(.organisationMemberRemove(.parameter, .parameter("username"))) {
            try await $0.sendAndReturn(RemoveFromOrganisation(id: $0.id(), username: $0.username))
        }
        routes.action(.organisationInvitationRevoke(.parameter, .parameter("invitation"))) {
            try await $0.sendAndReturn(RevokeOrganisationInvitation(id: $0.id(), invitation: $0.id("invitation")))
        }
    }

    func show() async throws -> HTTPResponse {
        let organisation = try await send(GetOrganisation(id: id()))
        let home = Link.organisation(organisation.id)
        let isClub = organisation.id == .club
        let mayLeave = organisation.members.contains { $0.member.id == visit.me?.id && !(isClub && $0.isOwner) }
        let lines = organisation.members.map { membership -> HTML in
            let person = membership.member
            let path = Link.organisationMember(organisation.id, membership.member.username)
            let led = organisation.groups.filter { $0.admin?.id == person.id }.map { t("Admin of \($0.name)") }
            let standing = membership.isInvited ? t("Invited") : membership.isOwner ? t("Owner") : nil
            func controls() -> HTML {
                membership.isInvited
                    ? form(.organisationMemberRemove(id(), person.username)).button(t("Revoke"), .quiet)
                    : management(of: person, isOwner: membership.isOwner, at: path)
            }
            return """
                \(avatar(person))<div><strong>\(person.name)</strong>\(small: dotted("@" + person.username, standing, led.joined(separator: " · ")))</div>\
                \(if: organisation.isOwner && !(isClub && membership.isOwner), controls())\(replacement(of: membership, in: organisation))
                """
        }
        let invite = form(.organisationMembers(organisation.id))
        let picker = try await personPicker(invite, "username", t("Invite someone who has an account"))
        let byName = invite.wrap("\(picker)\(invite.submit(t("Invite"), .secondary))")
        let byLink = button(t("Invite by e-mail or link"), to: .organisationInvite(organisation.id), icon: .plus)
        let invitations = try await openInvitations(of: organisation)
        let leave = form(.organisationLeave(organisation.id), ["next": Link.organisations.description])
        let leaving = leave.confirmation(
            t("Leave this organisation"), effect: t("The cards that you hold here stop at once."), answer: t("Leave"))
        return document(
            t("Members"), tab: .wallet, width: .medium,
            """
            \(heading(t("Members"), back: (organisation.name, home), actions: organisation.isOwner ? [byLink] : []))\
            \(if: organisation.isOwner, byName)\
            \(rows(lines))\
            \(invitations)\
            \(if: mayLeave, leaving)
            """)
    }

    private func openInvitations(of organisation: Organisation) async throws -> HTML? {
        guard organisation.isOwner else { return nil }
        let invitations = try await all(ListOrganisationInvitations(id: organisation.id))
        let lines = invitations.map { invitation -> HTML in
            let left = invitation.usesLeft
            let label = invitation.email ?? t("A link for \(left) person|A link for \(left) people")
            let until = t("Until \(invitation.expiresAt.day(in: visit.zone))")
            let revoke = form(.organisationInvitationRevoke(organisation.id, invitation.id))
            return """
                \(invitation.email == nil ? Icon.link : Icon.mail)\
                <div><strong>\(label)</strong>\(small: dotted(invitation.inviter.name, until))</div>\
                \(revoke.button(t("Revoke"), .quiet))
                """
        }
        return lines.isEmpty ? nil : section(t("Open invitations"), rows(lines))
    }

    /// Only a joint rule can make an owner's absence hold the others up.
    private func replacement(of membership: Organisation.Membership, in organisation: Organisation)
        -> HTML?
    {
        if let pending = organisation.replacements?.first(where: { $0.owner.id == membership.member.id }) {
            let words = t(
                "\(pending.successor.name) takes this owner's place on \(pending.dueAt.day(in: visit.zone)), unless an owner objects."
            )
            return
                "\(notice(.warning, words))\(form(.organisationMemberKeep(id(), membership.member.username)).button(t("Object")))"
        }
        guard organisation.isOwner, organisation.id != .club, organisation.jointRule != nil, membership.isOwner,
            membership.member.id != visit.me?.id
        else {
            return nil
        }
        var plainMembers = organisation
        plainMembers.members.removeAll(where: \.isOwner)
        let options = memberOptions(of: plainMembers)
        let replace = form(.organisationMemberReplace(id(), membership.member.username))
        let effect = t(
            "It takes 30 days. They, the other owners and the operators are told now, and any owner can object.")
        let fields: HTML =
            "\(replace.select("successor", t("Successor"), options))\(replace.submit(t("Replace this owner"), .danger))"
        return replace.disclosure(
            t("No longer answers?"),
            "<p>\(effect)</p>\(options.isEmpty ? "<p>\(t("Invite their successor first."))</p>" : fields)")
    }

    private func management(of person: Person, isOwner: Bool, at path: Link) -> HTML {
        let role = form(path)
        let change = role.submit(isOwner ? t("Make a plain member") : t("Make an owner"), .secondary)
        let powers = t("An owner can spend the organisation's money, issue cards, and name or remove other owners.")
        let removal: HTML = """
            <p>\(t("The cards of a member who is removed stop at once."))</p>\
            <div class="actions"><button class="button danger" formaction="\(Link.organisationMemberRemove(id(), person.username))">\(t("Remove"))</button></div>
            """
        let content: HTML = """
            \(if: id() != ID<Organisation>.club, "<p>\(powers)</p>\(if: !isOwner, role.hidden("isOwner", "on"))\(actions([change]))")\
            \(if: person.id != visit.me?.id, removal)
            """
        return role.disclosure(t("Manage"), content)
    }
}

extension Link {
    fileprivate static func organisationInvitationRevoke(
        _ id: ID<Organisation>, _ invitation: ID<OrganisationInvitation>
    ) -> Link {
        Link(path: "/organisations/\(id)/invitations/\(invitation)/revoke")
    }
    fileprivate static func organisationMember(_ id: ID<Organisation>, _ username: String) -> Link {
        Link(path: "/organisations/\(id)/members/\(username)")
    }
    fileprivate static func organisationMemberReplace(_ id: ID<Organisation>, _ username: String) -> Link {
        Link(path: "/organisations/\(id)/members/\(username)/replace")
    }
    fileprivate static func organisationMemberKeep(_ id: ID<Organisation>, _ username: String) -> Link {
        Link(path: "/organisations/\(id)/members/\(username)/keep")
    }
    fileprivate static func organisationMemberRemove(_ id: ID<Organisation>, _ username: String) -> Link {
        Link(path: "/organisations/\(id)/members/\(username)/remove")
    }
}
