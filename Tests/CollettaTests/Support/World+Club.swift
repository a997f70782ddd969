import CollettaAPI
import Formats
import Foundation
import Testing

extension World {
    static let savingsIBAN = "DE02100500000054540402"
    /// Those of payers.
    static let ibans = [
        "DE02500105170137075030", "DE02300209000106531065", "DE02200505501015871393", "DE02700100800030876808",
    ]

    func line(_ minor: Int, _ text: String, by name: String?, account: String? = nil, day: Day? = nil) -> Movement {
        Movement(day: day ?? today, amount: cents(minor), name: name, account: account, text: text)
    }

    func category(_ name: String) async throws -> ID<BookCategory> {
        try #require(try await treasurer(ListCategories()).items.first { $0.name == name }).id
    }

    func addAccount(_ name: String, iban: String? = nil, opening: Int = 0) async throws -> ID<ClubAccount> {
        try await treasurer(
            AddBankAccount(
                name: name, startDate: #require(Day("2027-01-01")), openingBalance: cents(opening), iban: iban)
        ).id
    }

    /// A statement that follows from what the books have for the account with that IBAN.
    @discardableResult
    func book(on iban: String, _ lines: Movement...) async throws -> StatementImport {
        let account = try #require(try await treasurer(ListBankAccounts()).items.first { $0.iban == iban })
        return try await book(
            CamtWriter.statement(
                id: UUID().uuidString, account: #require(IBAN(iban)), opening: account.balance, day: today,
                movements: lines))
    }

    @discardableResult
    func person(
        _ name: String, family: String? = nil, rate: String? = nil, email: String? = nil, account: String? = nil
    ) async throws -> ID<Contact> {
        let details = ContactDetails(name: name, email: email, rate: rate, family: family, isMember: true)
        return try await treasurer(AddContact(details: details, accounts: account.map { [$0] })).id
    }

    /// Of all members, unless some are named.
    @discardableResult
    func ask(_ minor: Int, of people: [ID<Contact>]? = nil, rates: [DuesRate]? = nil) async throws -> ID<Dues> {
        try await treasurer(
            CreateDues(
                title: "Dues 2027", amount: cents(minor), dueOn: today, category: category("Dues"), people: people,
                everyone: people == nil, rates: rates)
        ).id
    }

    /// By name.
    func paid(_ dues: ID<Dues>) async throws -> [Int] {
        try await treasurer(ListCharges(id: dues)).items.map(\.paid.minor)
    }

    func reference(of person: ID<Contact>) async throws -> String {
        try #require(try await treasurer(GetContact(id: person)).charges?.first).reference
    }

    @discardableResult
    func acceptSure() async throws -> AssignedLines {
        try await treasurer(AssignBankLines(lines: treasurer(ListBankLines(waiting: true, limit: 100)).items.map(\.id)))
    }

    func report(_ year: Int = 2027) async throws -> AnnualReport {
        let report = try await treasurer(
            GetAnnualReport(
                from: #require(Day(year: year, month: 1, day: 1)),
                through: #require(Day(year: year, month: 12, day: 31))))
        let held = report.held.closing.minor - report.held.opening.minor
        #expect(
            report.totalOpening.minor + report.totalIncome.minor - report.totalSpending.minor + held
                == report.totalClosing.minor)
        return report
    }

    func clubCampaign(_ title: String = "A new boat") async throws -> ID<Pot> {
        try await treasurer(CreatePot(kind: .campaign, title: title, goal: cents(50_000), organisation: .club)).id
    }
}

extension Destination {
    static func category(_ id: ID<BookCategory>) -> Destination { Destination(kind: .category, id: id.description) }
}

extension [ReportLine] {
    var amounts: [String: Int] { Dictionary(uniqueKeysWithValues: map { ($0.name, $0.amount.minor) }) }
}
