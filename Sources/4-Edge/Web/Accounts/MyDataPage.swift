import Addresses
import CollettaAPI
import Markup
import Networking

final class MyDataPage: Screen, Routed {
    static func routes(_ routes: inout Routes<MyDataPage>) {
        routes.form(.profileData) { page in
            try await page.send(DeleteAccount(currentPassword: page.text("currentPassword")))
            return page.farewell()
        }
        routes.page(.profileExport) { $0.attachment(try await $0.send(ExportMyData()), named: "colletta.json") }
    }

    func show() async throws -> HTTPResponse {
        try member()
        let form = form(.profileData)
        let erased = t(
            "Your profile, campaigns, wishes, comments, messages and saved bank account are erased for good.")
        let kept = [
            t("Every amount that you gave, sent or received, since the books must add up."),
            t(
                "Your name and account number in the bank's lines, in payouts and refunds, and so in the journal, since bookkeeping must keep them."
            ),
            t(
                "As evidence: what you approved, the time and network address of your steps, and what operators did under your username."
            ),
        ]
        let deletion: HTML = """
            <p>\(erased)</p>
            <p>\(t("This stays, and the staff can see it:"))</p>
            <ul>\(kept.map { "<li>\($0)</li>" as HTML })</ul>
            \(currentPasswordField(form))
            \(form.submit(t("Delete my account"), .danger))
            """
        return document(
            t("Your data"), tab: .profile, width: .medium,
            """
            \(heading(t("Your data"), back: (t("Profile"), Link.ownProfile)))\
            \(actions([button(t("Download my data"), to: .profileExport, .secondary, icon: .download)]))\
            \(form.disclosure(t("Delete this account"), isDangerous: true, deletion))
            """)
    }
}

extension Screen {
    func farewell() -> HTTPResponse {
        visit.signIn(nil)
        visit.approvalKey = nil
        return redirect(to: .home, .left)
    }
}

extension Link {
    static let profileData = Link(path: "/profile/data")
    fileprivate static let profileExport = Link(path: "/profile/export")
}
