import Addresses
import CollettaAPI
import Markup
import Networking

final class ForgotPasswordPage: Screen, Routed {
    static func routes(_ routes: inout Routes<ForgotPasswordPage>) {
        routes.form(.forgotPassword) { page in
            try await page.send(RequestPasswordReset(email: page.text("email")))
            return page.redirect(to: .signIn, .mailed)
        }
    }

    func show() async throws -> HTTPResponse {
        let form = form(.forgotPassword)
        let content =
            visit.installation.sendsMail
            ? form.wrap("\(emailField(form))\(form.submit(t("Mail me a link")))")
            : "\(notice(.info, t("This site sends no mail. Ask the people who run it for a link.")))\(actions([contactButton]))"
        return document(
            t("Forgot your password?"), width: .narrow,
            "\(heading(t("Forgot your password?"), back: (t("Sign in"), Link.signIn)))\(content)")
    }
}

final class ResetPasswordPage: Screen, Routed {
    static func routes(_ routes: inout Routes<ResetPasswordPage>) {
        routes.form(.resetPassword) {
            await $0.welcome(
                try await $0.send(ResetPassword(token: $0.visit.query["token"] ?? "", password: $0.text("password"))))
        }
    }

    func show() async throws -> HTTPResponse {
        try await send(CheckLink(token: visit.query["token"] ?? ""))
        let form = form(.resetPassword, ["token": visit.query["token"]])
        return document(
            t("Choose a new password"), width: .narrow,
            """
            \(heading(t("Choose a new password"), lead: t("This signs you out everywhere else, and removes your passkeys and linked accounts.")))\
            \(form.wrap("\(newPasswordField(form, "password", t("New password")))\(form.submit(t("Save and sign in")))"))
            """)
    }
}

/// It waits for a click, because mail scanners open links.
final class VerifyEmailPage: Screen, Routed {
    static func routes(_ routes: inout Routes<VerifyEmailPage>) {
        routes.form(.verifyEmail) { page in
            try await page.send(VerifyEmail(token: page.visit.query["token"] ?? ""))
            return page.redirect(to: .home, .verified)
        }
    }

    func show() async throws -> HTTPResponse {
        try await send(CheckLink(token: visit.query["token"] ?? ""))
        let form = form(.verifyEmail, ["token": visit.query["token"]])
        return document(
            t("Confirm your e-mail address"), width: .narrow,
            "\(heading(t("Confirm your e-mail address")))\(form.wrap(form.submit(t("Yes, it is mine"))))")
    }
}

/// It waits for a click too.
final class StayOwnerPage: Screen, Routed {
    static func routes(_ routes: inout Routes<StayOwnerPage>) {
        routes.form(.stayOwner) { page in
            try await page.send(StayOwner(token: page.visit.query["token"] ?? ""))
            return page.document(
                page.t("You stay an owner"), width: .narrow,
                page.outcome(.check, page.t("You stay an owner"), page.t("Nobody takes your place.")))
        }
    }

    func show() async throws -> HTTPResponse {
        try await send(CheckLink(token: visit.query["token"] ?? ""))
        let form = form(.stayOwner, ["token": visit.query["token"]])
        let title = t("You are about to be replaced as an owner")
        return document(title, width: .narrow, "\(heading(title))\(form.wrap(form.submit(t("Object"))))")
    }
}

extension Link {
    static let forgotPassword = Link(path: "/forgot-password")
}
