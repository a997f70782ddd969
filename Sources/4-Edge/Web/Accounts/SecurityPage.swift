import Addresses
import CollettaAPI
import Formats
import Markup
import Networking

final class SecurityPage: Screen, Routed {
    static func routes(_ routes: inout Routes<SecurityPage>) {
        routes.page(.security)
        routes.action(.securityEmail) {
            try await $0.save(ChangeEmail(email: $0.text("email"), currentPassword: $0.text("currentPassword")))
        }
        routes.action(.securityVerification) { try await $0.save(RequestEmailVerification(), .sent) }
        routes.action(.securityPhone) { try await $0.save(ChangePhone(phone: $0.optional("phone"))) }
        routes.action(.securityPassword) {
            try await $0.save(
                ChangePassword(currentPassword: $0.text("currentPassword"), newPassword: $0.text("newPassword")))
        }
        routes.action(.securitySessions) { try await $0.save(EndOtherSessions()) }
        routes.action(.securitySession(.parameter)) { try await $0.save(EndSession(id: $0.id())) }
    }

    func show() async throws -> HTTPResponse {
        let me = try member()
        let sessions = try await send(ListSessions(cursor: cursor))
        let email = form(.securityEmail)
        let phone = form(.securityPhone)
        let password = form(.securityPassword)
        let phoneField = phone.input(
            "phone", t("Phone"), type: "tel", value: me.phone, autocomplete: "tel", isOptional: true)
        let endOthers = form(.securitySessions).button(t("Sign out everywhere else"), .secondary)
        let lead = t("Other members never see your e-mail address or phone number.")
        let emailFields: HTML = "\(emailField(email))\(currentPasswordField(email))\(email.submit(t("Save")))"
        let newPassword = newPasswordField(password, "newPassword", t("New password"))
        let passwordFields: HTML = "\(currentPasswordField(password))\(newPassword)\(password.submit(t("Save")))"
        let list: HTML = "\(rows(sessions.items.map(row)))\(more(sessions.next, at: .security))"
        return document(
            t("Account and security"), tab: .profile, width: .medium,
            """
            \(heading(t("Account and security"), back: (t("Profile"), Link.ownProfile), lead: lead))\
            <section class="card">\(facts([(t("E-mail"), me.email), (t("Phone"), me.phone)]))\
            \(if: !me.isEmailVerified, verification)</section>\
            \(email.disclosure(t("Change e-mail address"), icon: .mail, emailFields))\
            \(phone.disclosure(t("Change phone number"), icon: .edit, "\(phoneField)\(phone.submit(t("Save")))"))\
            \(password.disclosure(t("Change password"), icon: .lock, passwordFields))\
            \(section(t("Sign-ins"), "\(list)\(endOthers)"))
            """)
    }

    private func save(_ operation: some APIOperation, _ confirmation: Confirmation = .saved) async throws
        -> HTTPResponse
    {
        try await send(operation)
        return redirect(to: .security, confirmation)
    }

    private var verification: HTML {
        guard visit.installation.sendsMail else {
            return
                "\(small: t("Your e-mail address is not confirmed. The people who run this site can give you a link for that."))\(actions([contactButton]))"
        }
        return
            "\(notice(.warning, t("Your e-mail address is not confirmed.")))\(form(.securityVerification).button(t("Mail me a link")))"
    }

    private func row(_ session: Session) -> HTML {
        let action =
            session.isCurrent
            ? badge(t("This one"), .success) : form(.securitySession(session.id)).button(t("Sign out"))
        return """
            \(Icon.lock)<div><strong>\(UserAgent(session.userAgent).name ?? t("Unknown device"))</strong>\
            \(small: dotted(session.address, t("Last used on \(session.lastUsedAt.day(in: visit.zone))")))</div>\
            \(action)
            """
    }

}

extension Link {
    fileprivate static let securityEmail = Link(path: "/profile/security/email")
    fileprivate static let securityVerification = Link(path: "/profile/security/verification")
    fileprivate static let securityPhone = Link(path: "/profile/security/phone")
    fileprivate static let securityPassword = Link(path: "/profile/security/password")
    fileprivate static let securitySessions = Link(path: "/profile/security/sessions")
    fileprivate static func securitySession(_ id: ID<Session>) -> Link {
        Link(path: "/profile/security/sessions/\(id)")
    }
}
