import Addresses
import CollettaAPI
import Formats
import Markup
import Networking

final class BankAccountPage: Screen, Routed {
    static func routes(_ routes: inout Routes<BankAccountPage>) {
        routes.form(.bankAccount) { page in
            try await page.send(
                SaveAccount(
                    account: page.text("account"), holder: page.text("holder"), organisation: page.organisationID,
                    address: page.postalAddress("address")))
            return page.redirect(to: page.next ?? page.scoped(.bankAccount), .saved)
        }
        routes.action(.bankAccountForget) {
            try await $0.sendAndReturn(ForgetAccount(organisation: $0.organisationID))
        }
    }

    func show() async throws -> HTTPResponse {
        let name = try await scopeLabel()?.name ?? member().name
        let saved = try await send(GetSavedAccount(organisation: organisationID))
        let form = form(scoped(.bankAccount), ["next": visit.query["next"]])
        return document(
            t("Bank account"), tab: .wallet, width: .narrow,
            """
            \(heading(t("Bank account"), back: (t("Payouts"), scoped(.payouts)), lead: t("Your payouts go here. Only those who pay them see it.")))\
            \(form.wrap("\(bankAccountFields(form, account: saved.iban, holder: saved.holder ?? name, address: saved.address))\(form.submit(t("Save")))"))\
            \(if: saved.iban != nil, self.form(scoped(.bankAccountForget)).button(t("Remove it"), .quiet))
            """)
    }
}

extension Link {
    fileprivate static let bankAccountForget = Link(path: "/bank-account/forget")
}
