import Addresses
import CollettaAPI
import Markup
import Networking

final class MembersPage: Screen, Routed {
    static func routes(_ routes: inout Routes<MembersPage>) {
        routes.page(.officeMembers)
        routes.action(.officeMember(.parameter("username"))) {
            try await $0.sendAndReturn(
                UpdateMember(username: $0.username, role: $0.choice("role"), isSuspended: $0.isChecked("isSuspended")))
        }
        routes.action(.officeMemberLink(.parameter("username"))) { try await $0.handOutLink() }
        routes.action(.officeMemberCode(.parameter("username"))) { page in
            let made = try await page.send(CreatePairingCode(username: page.username))
            return page.handOut(
                made.code, titled: page.t("A pairing code for @\(page.username)"), until: made.expiresAt)
        }
        routes.action(.officeMemberBlockApps(.parameter("username"))) {
            try await $0.sendAndReturn(BlockMembersApps(username: $0.username))
        }
        routes.action(.officeMemberUnprotect(.parameter("username"))) {
            try await $0.sendAndReturn(EndSubscription(username: $0.username))
        }
    }

    func show() async throws -> HTTPResponse {
        let members = try await send(ListMembers(q: visit.query["q"], cursor: cursor))
        let invite = button(t("Invite members"), to: .officeInvitations)
        let list =
            members.items.isEmpty
            ? empty(.people, t("Nothing found"), t("Try fewer or shorter words."), invite)
            : rows(members.items.map(row))
        return office(
            .members,
            """
            \(searchForm(.officeMembers, placeholder: t("Name, username or e-mail")))\
            <div class="stack" id="results">\(list)\(more(members.next, at: .officeMembers))</div>
            """)
    }

    private func row(_ member: Member) -> HTML {
        """
        \(avatar(member.person))<div>\(link(member.name, to: .profile(member.username))) \
        \(if: member.isStaff, badge(t.name(of: member.role), .success)) \
        \(if: member.isSuspended, badge(t("Suspended"), .error))\
        \(small: dotted("@" + member.username, member.email, member.isEmailVerified ? nil : t("e-mail not confirmed")))\
        </div>\
        \(if: isOperator, management(of: member))
        """
    }

    private func management(of member: Member) -> HTML {
        let form = form(.officeMember(member.username), ["q": visit.query["q"]])
        func linkButton(_ purpose: MemberLink.Purpose, _ label: String) -> HTML {
            #"<button class="button secondary" formaction="\#(Link.officeMemberLink(member.username))" name="purpose" value="\#(purpose.rawValue)">\#(label)</button>"#
        }
        let hint = t("They are signed out and cannot sign in. Their money and campaigns stay.")
        let buttons = [
            form.submit(t("Save")), linkButton(.passwordReset, t("Make a password link")),
            member.isEmailVerified ? nil : linkButton(.emailVerification, t("Make a confirmation link")),
            #"<button class="button secondary" formaction="\#(Link.officeMemberCode(member.username))">\#(t("Make a pairing code"))</button>"#,
            #"<button class="button secondary" formaction="\#(Link.officeMemberBlockApps(member.username))">\#(t("Block their apps"))</button>"#,
            #"<button class="button danger" formaction="\#(Link.officeMemberUnprotect(member.username))">\#(t("Remove their devices, grid card and phone"))</button>"#,
        ]
        return form.disclosure(
            t("Manage"),
            "\(roleField(form, value: member.role))\(form.checkbox("isSuspended", t("Suspended"), isOn: member.isSuspended, hint: hint))\(actions(buttons))"
        )
    }

    private func handOutLink() async throws -> HTTPResponse {
        let link = try await send(CreateMemberLink(username: username, purpose: choice("purpose")))
        return handOut(link.link, titled: t("A link for @\(username)"), until: link.expiresAt)
    }

    private func handOut(_ secret: String, titled title: String, until end: Timestamp) -> HTTPResponse {
        office(
            .members, title: title,
            lead: t("Give it to them alone. It works once, until \(moment(end)), and is not shown again."),
            secretLink(secret))
    }
}

extension Link {
    static let officeMembers = Link(path: "/office/members")
    fileprivate static func officeMember(_ username: String) -> Link { Link(path: "/office/members/\(username)") }
    fileprivate static func officeMemberLink(_ username: String) -> Link {
        Link(path: "/office/members/\(username)/link")
    }
    fileprivate static func officeMemberCode(_ username: String) -> Link {
        Link(path: "/office/members/\(username)/code")
    }
    fileprivate static func officeMemberBlockApps(_ username: String) -> Link {
        Link(path: "/office/members/\(username)/block-apps")
    }
    fileprivate static func officeMemberUnprotect(_ username: String) -> Link {
        Link(path: "/office/members/\(username)/unprotect")
    }
}
