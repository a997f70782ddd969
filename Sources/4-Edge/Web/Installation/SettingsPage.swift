import Addresses
import CollettaAPI
import Markup
import Networking

final class SettingsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<SettingsPage>) {
        routes.form(.officeSettings) { page in
            try await page.send(
                UpdateSettings(
                    name: page.text("name"), signUp: page.choice("signUp"),
                    minimumPasswordLength: page.number("minimumPasswordLength"),
                    bankAccount: page.bankAccount(in: page.visit.installation.currency)))
            return page.redirect(to: .officeSettings, .saved)
        }
    }

    func show() async throws -> HTTPResponse {
        let settings = try await send(GetSettings())
        let form = form(.officeSettings)
        let installation = visit.installation
        let policies = [
            (
                SignUpPolicy.invitation.rawValue, Icon.mail, t("By invitation"),
                t("You hand out links. Anyone can still give.")
            ),
            (
                SignUpPolicy.open.rawValue, .people, t("Open to anyone"),
                t("Newcomers confirm their e-mail address before they start a campaign.")
            ),
        ]
        let fields: HTML = """
            \(form.input("name", t("Name of your club or group"), value: settings.name))\
            \(form.choices("signUp", t("Sign-up"), policies, value: settings.signUp.rawValue))\
            \(form.input("minimumPasswordLength", t("Shortest password"), type: "number", value: String(settings.minimumPasswordLength)))\
            <h2>\(t("Bank account"))</h2>\
            \(small: t("The IBAN, start date and opening balance are fixed once a statement is booked."))\
            \(bankAccountFields(form, settings.bankAccount))\(if: isOperator, form.submit(t("Save")))
            """
        let fixed = facts([
            (t("Currency"), installation.currency.description), (t("Time zone"), installation.timeZone),
            (t("Address"), visit.publicURL),
            (t("Mail server"), installation.sendsMail ? t("Connected") : t("None: you hand out links yourself")),
        ])
        return office(
            .settings,
            #"<div class="columns">\#(form.wrap(fields))<section class="card"><h2>\#(t("This server"))</h2>\#(fixed)</section></div>"#
        )
    }
}

extension Link {
    static let officeSettings = Link(path: "/office/settings")
}
