import Banking
import CollettaAPI
import Formats
import Foundation
import Giving
import Identity
import Kernel
import Ledger
import Rails
import Spending
import Storage

extension GetInstallation: Query {
    package func run(in context: ReadContext) throws -> Installation {
        let record = context.installation
        let look = try context.db.siteLook()
        return Installation(
            name: record.name, isSandbox: record.isSandbox, isSetUp: record.isSetUp, currency: record.currency,
            timeZone: record.timeZone, signUp: record.signUp, minimumPasswordLength: record.minimumPasswordLength,
            sendsMail: context.environment.mailer != nil, now: context.now,
            signInProviders: context.environment.identityProviders.map { SignInProvider(id: $0.id, name: $0.name) },
            giftMethods: GiveToPot.Method.allCases.filter { context.rails.find(offering: $0) != nil },
            cardFee: context.checkouts.fee, accent: look.accent, logoVersion: look.logoVersion,
            turnedOff: record.turnedOff, makesCards: context.environment.cardMaker == nil ? nil : true,
            cardTermsLink: context.environment.cardMaker?.termsLink)
    }
}

extension SetUpInstallation: StagedCommand {
    package var clearance: Clearance { .none(because: "Its link comes from the server's own console, and works once.") }

    package func prepare(on stage: Stage) async throws -> NewMember {
        try await stage.read { _ = try $0.links.find(token, for: .setUp) }
        return try await NewMember(
            email: email, password: password, username: username, name: name, language: language, on: stage)
    }

    package func run(_ newcomer: NewMember, in context: WriteContext) throws -> Outcome<SignedIn> {
        try context.links.use(token, for: .setUp)
        _ = try Input.timeZone(timeZone)
        guard bankAccount.startDate != nil else {
            throw Problem.required("bankAccount.startDate")
        }
        context.installation.name = try Input.line(installationName, "installationName", atMost: 60)
        context.installation.currency = currency
        context.installation.timeZone = timeZone
        context.installation.isSetUp = true
        try context.db.save(context.installation)
        try context.settings.changeBankAccount(to: bankAccount)
        try context.backups.startSchedule()
        let member = try context.members.register(newcomer, role: .operator, wasInvited: true, isEmailVerified: false)
        return .done(try context.sessions.start(of: member, isFamiliar: true))
    }
}

extension GetSettings: Query {
    package func run(in context: ReadContext) throws -> Settings {
        try context.settings.current()
    }
}

extension UpdateSettings: Command {
    package var clearance: Clearance { .office(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> Settings {
        if let name { context.installation.name = try Input.line(name, "name", atMost: 60) }
        if let signUp { context.installation.signUp = signUp }
        if let length = minimumPasswordLength {
            context.installation.minimumPasswordLength = try Input.number(length, "minimumPasswordLength", in: 6...64)
        }
        try context.db.save(context.installation)
        if let bankAccount { try context.settings.changeBankAccount(to: bankAccount) }
        try context.organisations.keepClub()
        return try context.settings.current()
    }

    func jointStep(in context: WriteContext) throws -> JointStep? {
        let account = try bankAccount.map(context.settings.checked)
        return try account == nil || account == context.db.bankAccount() ? nil : JointStep(organisation: .club)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        var loosened: [Fact] = []
        if signUp == .open, context.installation.signUp != .open {
            loosened.append(Fact(Message("Change"), context.language(Message("Anyone may sign up"))))
        }
        if let length = minimumPasswordLength, length < context.installation.minimumPasswordLength {
            loosened.append(Fact(Message("Shortest password"), String(length)))
        }
        guard let account = try bankAccount.map(context.settings.checked), try account != context.db.bankAccount()
        else {
            return loosened.isEmpty
                ? nil : ApprovalRequest(need: .office, action: Message("Loosen the settings"), terms: loosened)
        }
        let address = account.address.map { "\($0.street), \($0.postalCode) \($0.town), \($0.country ?? "")" }
        return ApprovalRequest(
            need: .office, action: Message("Change the bank account that holds the money"),
            terms: [
                Fact(Message("IBAN"), account.iban),
                Fact(Message("BIC"), account.bic),
                Fact(Message("Account holder"), account.holder),
                Fact(Message("Address"), address),
                Fact(Message("Start date"), account.startDate?.description),
                Fact(Message("Opening balance"), account.openingBalance.description),
            ] + loosened)
    }
}

extension SiteSettings {
    fileprivate func current() throws -> Settings {
        Settings(
            name: installation.name, signUp: installation.signUp,
            minimumPasswordLength: installation.minimumPasswordLength, bankAccount: try db.bankAccount())
    }
}

extension SiteSettings where DB == Writing {
    fileprivate func changeBankAccount(to input: BankAccount) throws {
        let old = try db.mainAccount()
        let account = try checked(input)
        var new = old
        new.iban = account.iban
        new.bic = account.bic
        new.holder = account.holder
        new.address = account.address
        new.startDate = account.startDate
        new.openingBalance = account.openingBalance.minor
        try bank.replace(old, with: new)
    }

    func checked(_ input: BankAccount) throws -> BankAccount {
        let iban = try Input.iban(input.iban, "bankAccount.iban")
        return try BankAccount(
            iban: iban.description, bic: Input.bic(input.bic, "bankAccount.bic"),
            holder: bank.checked(holder: input.holder, "bankAccount.holder"),
            startDate: input.startDate.map { try bank.checked(startDate: $0, "bankAccount.startDate") },
            openingBalance: money(bank.checked(opening: input.openingBalance, "bankAccount.openingBalance")),
            address: input.address.map { try Input.address($0, "bankAccount.address", of: iban) })
    }
}
