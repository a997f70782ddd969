import CollettaAPI
import Foundation
import Markup
import Networking

final class SetUpPage: Screen, Routed {
    static func routes(_ routes: inout Routes<SetUpPage>) {
        routes.form(.setUp) { try await $0.setUp() }
    }

    func show() async throws -> HTTPResponse {
        guard !visit.installation.isSetUp, let token = visit.query["token"] else { return redirect(to: .home) }
        try await send(CheckLink(token: token))
        let form = form(.setUp, ["token": token])
        let currencies = Currency.all.map { ($0.description, $0.description) }

        let forLife = t("This cannot be changed later.")
        let fields: HTML = """
            <h2>\(t("This site"))</h2>\(form.input("installationName", t("Name of your club or group")))\
            \(form.select("currency", t("Currency"), currencies, value: "EUR", hint: forLife))\
            \(form.select("timeZone", t("Time zone"), timeZones, value: "UTC", hint: forLife, extra: form.wasSent ? nil : " data-local-zone"))\
            <h2>\(t("Its bank account"))</h2>\(bankAccountFields(form, nil))\
            <h2>\(t("You, the operator"))</h2>\(accountFields(form))\(form.submit(t("Finish the set-up")))
            """
        return document(
            t("Set up Colletta"), width: .narrow,
            "\(heading(t("Set up Colletta"), lead: t("All you need is the bank account that gifts will be paid into.")))\(form.wrap(fields))"
        )
    }

    private func setUp() async throws -> HTTPResponse {
        let currency: Currency = try value("currency") ?? .euro
        let account = try bankAccount(in: currency)
        guard !account.needsAddress else {
            throw Problem.invalid("bankAccount.address.street", "The Swiss QR-bill needs the account holder's address.")
        }
        let signedIn = try await send(
            SetUpInstallation(
                token: visit.query["token"] ?? "", installationName: text("installationName"), currency: currency,
                timeZone: text("timeZone"), bankAccount: account, email: text("email"),
                password: text("password"),
                username: text("username"), name: text("name"), language: t.code))
        return await welcome(signedIn, to: .office)
    }
}

extension Screen {
    func bankAccountFields(_ form: Form, _ account: BankAccount?) -> HTML {
        let start = account.map { $0.startDate?.description } ?? today.description
        let balance = account.map { t.typed($0.openingBalance) } ?? "0"
        let fields = [
            form.input(
                "bankAccount.iban", t("IBAN"), value: account?.iban,
                hint: t("Or a Czech account number, such as 19-2000145399/0800.")),
            form.input(
                "bankAccount.holder", t("Account holder"), value: account?.holder,
                hint: t("Exactly as the bank has it: givers' banks check the name.")),
            form.input("bankAccount.bic", t("BIC"), value: account?.bic, isOptional: true),
            form.input(
                "bankAccount.startDate", t("Start date"), type: "date", value: start,
                hint: t("Statement lines from before this day are skipped."), isOptional: start == nil),
            form.input(
                "bankAccount.openingBalance", t("Balance on the morning of that day"), value: balance,
                hint: t("It counts as the club's money, which you can give to campaigns.")),
            addressFields(form, "bankAccount.address", account?.address),
        ]
        return "\(fields)"
    }

    func bankAccount(in currency: Currency) throws -> BankAccount {
        try BankAccount(
            iban: text("bankAccount.iban"), bic: optional("bankAccount.bic"), holder: text("bankAccount.holder"),
            startDate: value("bankAccount.startDate"),
            openingBalance: amount("bankAccount.openingBalance", in: currency),
            address: postalAddress("bankAccount.address"))
    }
}

extension BankAccount {
    var needsAddress: Bool { address == nil && ["CH", "LI"].contains(iban.squeezed.prefix(2)) }
}
