import Addresses
import CollettaAPI
import Markup
import Networking

final class InvitationsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<InvitationsPage>) {
        routes.form(.officeInvitations) { try await $0.invite() }
        routes.action(.officeJoinRequest(.parameter)) { page in
            let request = try await page.send(DecideJoinRequest(id: page.id(), isAccepted: page.isChecked("accept")))
            return page.redirect(to: page.visit.returnAddress, request.state == .accepted ? .admitted : nil)
        }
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
                \(small: dotted(t.name(of: invitation.role), t("Until \(invitation.expiresAt.day(in: visit.zone))")))\
                </div>\
                \(if: isOperator, self.form(.officeInvitationRevoke(invitation.id)).button(t("Revoke")))
                """
        }
        let list: HTML =
            lines.isEmpty
            ? #"<p class="muted">\#(t("None are open."))</p>"#
            : "\(rows(lines))\(more(invitations.next, at: .officeInvitations))"
        let intoClub = menuItem(
            "\(Icon.people)", t("Invite a coach or helper"), t("They also join the club's organisation."),
            to: .organisationInvite(.club))
        return office(
            .invitations,
            #"\#(try await joinRequests())\#(if: isOperator, menu([intoClub]))<div class="columns">\#(if: isOperator, form.wrap(fields))\#(section(t("Open invitations"), list))</div>"#
        )
    }

    private func invite() async throws -> HTTPResponse {
        let invitation = try await send(
            CreateInvitation(email: optional("email"), role: choice("role"), uses: number("uses")))
        return office(
            .invitations, title: t("Your invitation"),
            lead: t("Copy this link now: it is not shown again. It works for 14 days."),
            "\(secretLink(invitation.link ?? ""))\(actions([invitation.link.map { shareButton($0, .primary) }]))")
    }
}

extension Screen {
    func joinRequests() async throws -> HTML? {
        let requests = try await send(ListJoinRequests(limit: 100)).items
        let lines = requests.map { request -> HTML in
            let path = Link.officeJoinRequest(request.id)
            let answers = [
                form(path).button(t("Accept"), .primary, sending: ["accept": "on"]),
                form(path, name: "decline").button(t("Decline"), .quiet),
            ]
            return """
                \(Icon.people)\
                <div><strong>\(request.name)</strong>\(small: dotted(origin(of: request), request.email, relativeDate(request.createdAt)))</div>\
                \(if: isOperator, actions(answers))
                """
        }
        return lines.isEmpty ? nil : section(t("They ask to join"), rows(lines))
    }

    private func origin(of request: JoinRequest) -> String? {
        guard let inviter = request.inviter else { return request.friend.map { t("A friend of \($0.name)") } }
        guard let organisation = request.organisation else { return t("The invitation from \(inviter.name) has ended") }
        return t("Invited to “\(organisation.name)” by \(inviter.name)")
    }
}

extension Link {
    fileprivate static func officeJoinRequest(_ id: ID<JoinRequest>) -> Link {
        Link(path: "/office/join-requests/\(id)")
    }
    fileprivate static func officeInvitationRevoke(_ id: ID<Invitation>) -> Link {
        Link(path: "/office/invitations/\(id)/revoke")
    }
}
