import CollettaAPI
import Markup
import Networking

struct MyDataPage: Screen {
    let visit: Visit

    static func routes(_ routes: inout Routes<Self>) {
        routes.form("/profile/data") { page in
            try await page.send(DeleteAccount(currentPassword: page.text("currentPassword")))
            page.visit.signIn(nil)
            return page.redirect(to: "/", .left)
        }
        routes.page("/profile/export") { $0.attachment(try await $0.send(ExportMyData()), named: "colletta.json") }
    }

    func show() async throws -> HTTPResponse {
        try member()
        let form = form("/profile/data")
        let effect = t(
            "Your profile, campaigns, wishes and comments are erased for good. The books keep the amounts, without your name."
        )
        let deletion: HTML =
            "<p>\(effect)</p>\(currentPasswordField(form))\(form.submit(t("Delete my account"), .danger))"
        return document(
            t("Your data"), tab: .profile, width: .medium,
            """
            \(heading(t("Your data"), back: (t("Profile"), "/profile")))\
            \(actions([button(t("Download my data"), to: Link("/profile/export"), .secondary, icon: .download)]))\
            \(form.disclosure(t("Delete this account"), isDangerous: true, deletion))
            """)
    }
}
