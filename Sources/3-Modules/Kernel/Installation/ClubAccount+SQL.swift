import CollettaAPI
import Formats
import Ledger
import Storage

/// One of the club's accounts at a bank or a payment service.
package struct ClubAccountRecord: Sendable {
    package var id: ID<ClubAccount>
    /// Absent for the first, until it is given one.
    package var name: String?
    package var iban: String?
    package var bic: String?
    package var holder: String
    package var address: PostalAddress?
    package var startDate: Day?
    package var openingBalance = 0
    package var isMain = false
    /// Whether payers have ever been shown it, and payouts have left from it.
    package var wasMain = false
    package var closedOn: Day?

    package init(id: ID<ClubAccount>, holder: String) {
        self.id = id
        self.holder = holder
    }

    package var asset: Account { .bank(id) }

    /// Money that moved before its start is part of its opening balance.
    package func isOpen(on day: Day) -> Bool { startDate ?? day <= day && day <= closedOn ?? day }

    /// Whether a statement or a line that names an account in this way means this one.
    package func isNamed(by text: String) -> Bool {
        iban.flatMap(IBAN.init)?.isNamed(by: text) == true
    }
}

extension ClubAccountRecord: Record {
    package static let table = Table<Self>(
        "bank_accounts",
        blank: ClubAccountRecord(id: .blank, holder: ""),
        [
            .key("id", \.id),
            .changing("name", \.name),
            .changing("iban", \.iban),
            .changing("bic", \.bic),
            .changing("holder", \.holder),
            .changing("address", \.address),
            .changing("start_date", \.startDate),
            .changing("opening_balance", \.openingBalance),
            .changing("is_main", \.isMain),
            .changing("was_main", \.wasMain),
            .changing("closed_on", \.closedOn),
        ])
}

extension Reading {
    /// The main one first.
    package func clubAccounts() throws -> [ClubAccountRecord] {
        try records(where: "1 = 1 ORDER BY is_main DESC, id")
    }

    package func clubAccount(_ id: ID<ClubAccount>) throws -> ClubAccountRecord {
        try (record(where: "id = \(id)") as ClubAccountRecord?).orNotFound()
    }

    package func mainAccount() throws -> ClubAccountRecord {
        try (record(where: "is_main = 1") as ClubAccountRecord?).orNotFound()
    }

    /// The main account, as payers and payment files need it.
    package func bankAccount() throws -> BankAccount {
        try first(
            """
            SELECT iban, bic, holder, start_date, opening_balance, currency, address
            FROM bank_accounts CROSS JOIN installation WHERE is_main = 1
            """
        ) { row in
            try BankAccount(
                iban: row["iban"], bic: row["bic"], holder: row["holder"], startDate: row["start_date"],
                openingBalance: Money(minor: row["opening_balance"], currency: row["currency"]), address: row["address"]
            )
        }.orNotFound()
    }
}

extension Context {
    package func name(of account: ClubAccountRecord) -> String {
        account.name ?? language(Message("Current account"))
    }
}
