import Addresses
import CollettaAPI
import Markup
import Networking

final class InvitationsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<InvitationsPage>) {
        routes.form(.officeInvitations) { try await $0.invite() }
        routes.action(.officeInvitationRevoke(.parameter)) { try await $0.sendAndReturn(RevokeInvitation(id: $0.id())) }
    }

    func show() async throws -> HTTPResponse {
        let invitations = try await send(ListInvitations(cursor: cursor))
        let form = form(.officeInvitations)
        let emailHint =
            visit.installation.sendsMail
            ? t("The link is mailed there, and works only for that address.")
            : t("The link then works only for that address.")
        let fields: HTML = """
            <h2>\(t("New invitation"))</h2>\
            \(form.input("email", t("E-mail"), type: "email", hint: emailHint, isOptional: true))\
            \(roleField(form, value: .member))\
            \(form.input("uses", t("Number of people"), type: "number", value: "1", hint: t("One link can serve a whole club.")))\
            \(form.submit(t("Create the invitation")))
            """
        let lines = invitations.items.map { invitation -> HTML in
            let left = invitation.usesLeft
            return """
                \(Icon.mail)<div><strong>\(invitation.email ?? t("\(left) person|\(left) people"))</strong>\
                \(small: dotted(name(of: invitation.role), t("Until \(invitation.expiresAt.day(in: visit.zone))")))\
                </div>\
                \(if: isOperator, self.form(.officeInvitationRevoke(invitation.id)).button(t("Revoke")))
                """
        }
        let list: HTML =
            lines.isEmpty
            ? #"<p class="muted">\#(t("None are open."))</p>"#
            : "\(rows(lines))\(more(invitations.next, at: .officeInvitations))"
        return office(
            .invitations,
            #"<div class="columns">\#(if: isOperator, form.wrap(fields))\#(section(t("Open invitations"), list))</div>"#
        )
    }

    private func invite() async throws -> HTTPResponse {
        let invitation = try await send(
            CreateInvitation(email: optional("email"), role: choice("role"), uses: number("uses")))
        return office(
            .invitations, title: t("Your invitation"),
            lead: t("Copy this link now: it is not shown again. It works for 14 days."),
            secretLink(invitation.link ?? ""))
    }
}

extension Link {
    static let officeInvitations = Link(path: "/office/invitations")
    fileprivate static func officeInvitationRevoke(_ id: ID<Invitation>) -> Link {
        Link(path: "/office/invitations/\(id)/revoke")
    }
}
