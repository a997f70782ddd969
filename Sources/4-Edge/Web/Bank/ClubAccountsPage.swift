import Addresses
import CollettaAPI
import Formats
import Languages
import Markup
import Networking

final class ClubAccountsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<ClubAccountsPage>) {
        routes.form(.officeAccounts) { page in
            guard let start: Day = try page.value("startDate") else { throw Problem.required("startDate") }
            return try await page.sendAndReturn(
                AddBankAccount(
                    name: page.text("name"), startDate: start, openingBalance: page.amount("openingBalance"),
                    iban: page.optional("iban")))
        }
        routes.action(.officeAccount(.parameter)) { page in
            try await page.sendAndReturn(
                UpdateBankAccount(
                    id: page.id(), name: page.text("name"), startDate: page.value("startDate"),
                    openingBalance: page.optionalAmount("openingBalance"), iban: page.visit.fields["iban"]))
        }
        routes.action(.officeAccountMain(.parameter)) {
            try await $0.sendAndReturn(
                MakeAccountMain(id: $0.id(), holder: $0.optional("holder"), bic: $0.optional("bic")))
        }
        routes.action(.officeAccountClosing(.parameter)) {
            try await $0.sendAndReturn(CloseBankAccount(id: $0.id(), day: $0.value("day")))
        }
    }

    func show() async throws -> HTTPResponse {
        let accounts = try await send(ListBankAccounts()).items
        let form = form(.officeAccounts)
        let name = form.input("name", t("Name"), hint: t("Such as Savings or PayPal."))
        let start = startFields(form, iban: nil, day: accounts.first?.startDate ?? today, balance: nil)
        return office(
            .accounts,
            lead: t(
                "Each account is checked against its own statements. A move between two is neither income nor spending."
            ),
            """
            <div class="columns">\(accounts.map(card))</div>\
            \(if: isOperator, form.disclosure(t("Add an account"), icon: .plus, "\(name)\(start)\(form.submit(t("Add the account")))"))
            """)
    }

    private func startFields(_ form: Form, iban: String?, day: Day?, balance: Money?) -> HTML {
        """
        \(form.input("iban", t("IBAN"), value: iban, isOptional: true))\
        \(form.input("startDate", t("Start date"), type: "date", value: day?.description, isOptional: nil))\
        \(form.amount("openingBalance", t("Opening balance"), value: balance, hint: t("On the morning of the start date.")))
        """
    }

    private func card(_ account: ClubAccount) -> HTML {
        let details = facts([
            (t("IBAN"), account.iban?.inGroupsOfFour), (t("Start date"), account.startDate.map(t.spell)),
            (t("Statements through"), account.coveredThrough.map(t.spell)),
            (t("Closed on"), account.closedOn.map(t.spell)),
        ])
        let links = [
            button(t("Bank lines"), to: .officeLines.with(["account": "\(account.id)"]), .small),
            button(t("Statements"), to: .officeStatements.with(["account": "\(account.id)"]), .small),
        ]
        return """
            <section class="card">\
            <h2>\(account.name) \(if: account.isMain, badge(t("Shown to payers"), .success))</h2>\
            <p class="raised"><strong>\(exact(account.balance))</strong></p>\
            \(account.difference.map { notice(.warning, t("The bank's balance differs from the books by \($0)")) })\
            \(details)\
            \(actions(links))\
            \(if: isOperator, "\(editing(account))\(if: !account.isMain, "\(promotion(of: account))\(closing(account))")")\
            </section>
            """
    }

    private func editing(_ account: ClubAccount) -> HTML {
        let form = form(.officeAccount(account.id))
        let start = startFields(form, iban: account.iban, day: account.startDate, balance: account.openingBalance)
        return form.disclosure(
            t("Edit"), icon: .edit,
            "\(form.input("name", t("Name"), value: account.name))\(if: account.coveredThrough == nil, start)\(form.submit(t("Save")))"
        )
    }

    private func promotion(of account: ClubAccount) -> HTML? {
        guard account.iban != nil, account.closedOn == nil else { return nil }
        let form = form(.officeAccountMain(account.id))
        return form.disclosure(
            t("Move the club to this account"), icon: .bank,
            """
            <p>\(t("Payers are shown this account from now on, and payouts leave from it. Every reference keeps working. Go on booking the old account's statements until you close it."))</p>\
            \(form.input("holder", t("Account holder"), hint: t("Only if this bank spells it differently."), isOptional: true))\
            \(form.input("bic", t("BIC"), isOptional: true))\
            \(form.submit(t("Use this account")))
            """)
    }

    private func closing(_ account: ClubAccount) -> HTML {
        let form = form(.officeAccountClosing(account.id))
        guard account.closedOn == nil else { return form.button(t("Open it again")) }
        return form.disclosure(
            t("Close this account"), icon: .lock,
            "\(form.input("day", t("Last day"), type: "date", value: today.description))\(form.submit(t("Close the account"), .secondary))"
        )
    }
}

extension Link {
    static let officeAccounts = Link(path: "/office/accounts")
    fileprivate static func officeAccount(_ id: ID<ClubAccount>) -> Link { Link(path: "/office/accounts/\(id)") }
    fileprivate static func officeAccountMain(_ id: ID<ClubAccount>) -> Link {
        Link(path: "/office/accounts/\(id)/main")
    }
    fileprivate static func officeAccountClosing(_ id: ID<ClubAccount>) -> Link {
        Link(path: "/office/accounts/\(id)/closing")
    }
}
