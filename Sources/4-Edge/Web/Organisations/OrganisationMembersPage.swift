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
        routes.action("/organisations/{id}/members/{username}/replace") {
            try await $0.sendAndReturn(
                ReplaceAbsentOwner(id: $0.id(), username: $0.username, successor: $0.text("successor")))
        }
        routes.action("/organisations/{id}/members/{username}/keep") {
            try await $0.sendAndReturn(KeepOwner(id: $0.id(), username: $0.username))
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
                \(if: organisation.isOwner, controls())\(replacement(of: membership, in: organisation, at: path))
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

    /// Only a joint rule can make an owner's absence hold the others up.
    private func replacement(of membership: Organisation.Membership, in organisation: Organisation, at path: String)
        -> HTML?
    {
        if let pending = organisation.replacements?.first(where: { $0.owner.id == membership.member.id }) {
            let words = t(
                "\(pending.successor.name) takes this owner's place on \(pending.dueAt.day(in: visit.zone)), unless an owner objects."
            )
            return "\(notice(.warning, words))\(form(path + "/keep").button(t("Object")))"
        }
        guard organisation.jointRule != nil, membership.isOwner, membership.member.id != visit.me?.id else {
            return nil
        }
        var plainMembers = organisation
        plainMembers.members.removeAll(where: \.isOwner)
        let options = memberOptions(of: plainMembers)
        let replace = form(path + "/replace")
        let effect = t(
            "It takes 30 days. They, the other owners and the operators are told now, and any owner can object.")
        let fields: HTML =
            "\(replace.select("successor", t("Successor"), options))\(replace.submit(t("Replace this owner"), .danger))"
        return replace.disclosure(
            t("No longer answers?"),
            "<p>\(effect)</p>\(options.isEmpty ? "<p>\(t("Invite their successor first."))</p>" : fields)")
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
