import CollettaAPI
import Markup
import Networking

struct OrganisationMembersPage: Screen {
    let visit: Visit

    static func routes(_ routes: inout Routes<Self>) {
        routes.form("/organisations/{id}/members") {
            try await $0.sendAndReturn(InviteToOrganisation(id: $0.id(), username: $0.text("username")))
        }
        routes.action("/organisations/{id}/members/{username}") {
            try await $0.sendAndReturn(
                SetOrganisationOwner(id: $0.id(), username: $0.username, isOwner: $0.isChecked("isOwner")))
        }
        routes.action("/organisations/{id}/members/{username}/remove") {
            try await $0.sendAndReturn(RemoveFromOrganisation(id: $0.id(), username: $0.username))
        }
    }

    func show() async throws -> HTTPResponse {
        let organisation = try await send(GetOrganisation(id: id()))
        let home = "/organisations/\(organisation.id)"
        let lines = organisation.members.map { membership -> HTML in
            let (person, path) = (membership.member, home + "/members/" + membership.member.username)
            let led = organisation.groups.filter { $0.admin?.id == person.id }.map { t("Admin of \($0.name)") }
            let standing = membership.isInvited ? t("Invited") : membership.isOwner ? t("Owner") : nil
            func controls() -> HTML {
                membership.isInvited
                    ? form(path + "/remove").button(t("Revoke"), .quiet)
                    : management(of: person, isOwner: membership.isOwner, at: path)
            }
            return """
                \(avatar(person))<div><strong>\(person.name)</strong>\(small: dotted("@" + person.username, standing, led.joined(separator: " · ")))</div>\
                \(if: organisation.isOwner, controls())
                """
        }
        let (invite, leave) = (form(home + "/members"), form(home + "/leave", ["next": "/organisations"]))
        let leaving = leave.confirmation(
            t("Leave this organisation"), effect: t("The cards that you hold here stop at once."), answer: t("Leave"))
        return document(
            t("Members"), tab: .wallet, width: .medium,
            """
            \(heading(t("Members"), back: (organisation.name, home)))\
            \(if: organisation.isOwner, invite.wrap("\(invite.input("username", t("Username"), hint: t("Of the member to invite.")))\(invite.submit(t("Invite")))"))\(rows(lines))\
            \(leaving)
            """)
    }

    private func management(of person: Person, isOwner: Bool, at path: String) -> HTML {
        let role = form(path)
        let change = role.submit(isOwner ? t("Make a plain member") : t("Make an owner"), .secondary)
        let powers = t("An owner can spend the organisation's money, issue cards, and name or remove other owners.")
        let removal: HTML = """
            <p>\(t("The cards of a member who is removed stop at once."))</p>\
            <div class="actions"><button class="button danger" formaction="\(Link(path + "/remove"))">\(t("Remove"))</button></div>
            """
        let content: HTML = """
            <p>\(powers)</p>\(if: !isOwner, role.hidden("isOwner", "on"))\(actions([change]))\
            \(if: person.id != visit.me?.id, removal)
            """
        return role.disclosure(t("Manage"), content)
    }
}
