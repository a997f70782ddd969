import Addresses
import CollettaAPI
import Languages
import Markup
import Networking

/// Where an owner invites by e-mail or link.
final class OrganisationInvitePage: Screen, Routed {
    static func routes(_ routes: inout Routes<OrganisationInvitePage>) {
        routes.form(.organisationInvite(.parameter)) { page in
            try await page.invite(CreateOrganisationInvitation(id: page.id(), email: page.text("email")))
        }
        routes.action(.organisationInviteLink(.parameter)) { page in
            try await page.invite(CreateOrganisationInvitation(id: page.id(), uses: page.number("uses")))
        }
    }

    func show() async throws -> HTTPResponse {
        let organisation = try await send(GetOrganisation(id: id()))
        guard organisation.isOwner else { throw Problem.notAnOwner }
        let title = t("Invite people")
        let lead = t("They join “\(organisation.name)” as plain members, who neither see nor spend its money.")
        let needsAdmission = visit.installation.signUp != .open && !isOperator
        return document(
            title, tab: .wallet, width: .narrow,
            """
            \(heading(title, back: backToMembers, lead: lead))\
            \(mailForm())\
            \(linkForm())\
            \(if: needsAdmission, admissionNotice)
            """)
    }

    private var backToMembers: (String, Link) { (t("Members"), Link.organisationMembers(id())) }

    private var admissionNotice: HTML {
        notice(.info, t("Someone without an account first waits for those who run this site to let them in."))
    }

    private func mailForm() -> HTML {
        let form = form(.organisationInvite(id()))
        let sendsMail = visit.installation.sendsMail
        let hint: String? = sendsMail ? nil : t("This site sends no mail, so you send it from your own mailbox.")
        return form.wrap(
            """
            \(form.input("email", t("E-mail"), type: "email", hint: hint))\
            \(form.submit(sendsMail ? t("Send the invitation") : t("Create the invitation"), icon: .mail))
            """)
    }

    private func linkForm() -> HTML {
        let form = form(.organisationInviteLink(id()))
        return form.wrap(
            """
            \(form.input("uses", t("Or a link for this many people"), type: "number", value: "1"))\
            \(form.submit(t("Make a link"), .secondary, icon: .link))
            """)
    }

    private func invite(_ operation: CreateOrganisationInvitation) async throws -> HTTPResponse {
        let invitation = try await send(operation)
        guard let address = invitation.link else { return redirect(to: .organisationMembers(id()), .sent) }
        let title = t("Your invitation")
        let lead = t("Copy this link now: it is not shown again. It works for 14 days.")
        let write: HTML? = invitation.email.map { recipient in
            let subject = t("\(invitation.inviter.name) invites you to “\(invitation.organisation.name)”.")
            let draft = Link(mailTo: recipient).with(["subject": subject, "body": address])
            return button(t("Write the e-mail"), to: draft, icon: .mail)
        }
        return document(
            title, tab: .wallet, width: .narrow,
            """
            \(heading(title, back: backToMembers, lead: lead))\
            \(secretLink(address))\
            \(actions([write, shareButton(address, invitation.email == nil ? .primary : .secondary)]))\
            \(if: invitation.needsAdmission, admissionNotice)
            """)
    }
}

extension Link {
    static func organisationInvite(_ id: ID<Organisation>) -> Link { Link(path: "/organisations/\(id)/invite") }
    fileprivate static func organisationInviteLink(_ id: ID<Organisation>) -> Link {
        Link(path: "/organisations/\(id)/invite/link")
    }
}
