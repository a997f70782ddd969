import CollettaAPI
import Formats
import Markup
import Networking

struct BankAccountPage: Screen {
    let visit: Visit

    static func routes(_ routes: inout Routes<Self>) {
        routes.form("/bank-account") { page in
            try await page.send(
                SaveAccount(
                    account: page.text("account"), holder: page.text("holder"), organisation: page.organisationID,
                    address: page.postalAddress("address")))
            return page.redirect(to: page.visit.query["next"] ?? page.scoped("/bank-account").description, .saved)
        }
        routes.action("/bank-account/forget") {
            try await $0.sendAndReturn(ForgetAccount(organisation: $0.organisationID))
        }
    }

    func show() async throws -> HTTPResponse {
        let (name, saved) = try await (
            scopeLabel()?.name ?? member().name, send(GetSavedAccount(organisation: organisationID))
        )
        let form = form(scoped("/bank-account").description, ["next": visit.query["next"]])
        return document(
            t("Bank account"), tab: .wallet, width: .narrow,
            """
            \(heading(t("Bank account"), back: (t("Payouts"), scoped("/payouts").description), lead: t("Your payouts go here. Other members never see it.")))\
            \(form.wrap("\(bankAccountFields(form, account: saved.iban, holder: saved.holder ?? name, address: saved.address))\(form.submit(t("Save")))"))\
            \(if: saved.iban != nil, self.form(scoped("/bank-account/forget").description).button(t("Remove it"), .quiet))
            """)
    }
}
