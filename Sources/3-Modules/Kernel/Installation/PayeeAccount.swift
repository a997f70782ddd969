import CollettaAPI
import Formats

/// Where a payout or a refund goes, checked when it is named so that no batch is refused for it later.
package struct PayeeAccount {
    package var iban: String
    package var name: String
    package var address: PostalAddress?
}

extension Payees {
    /// `prefix` and `nameField` are for pointing at the input's fields.
    package func account(
        _ account: String, name: String, address: PostalAddress?, prefix: String = "", nameField: String = "holder"
    ) throws
        -> PayeeAccount
    {
        let iban = try self.iban(account, prefix + "account")
        let payee = try PayeeAccount(
            iban: iban.description, name: Input.line(name, prefix + nameField, atMost: 70),
            address: address.map { try Input.address($0, prefix + "address", of: iban) })
        switch try Corridor(from: db.bankAccount(), to: iban).objection(name: payee.name, hasAddress: address != nil) {
        case .outsideSEPA:
            throw Problem.invalid(
                prefix + "account", "Euros can be sent only to countries of SEPA, and this account is in none.")
        case .nameWithoutLetters:
            throw Problem.invalid(prefix + nameField, "The bank needs a name with letters in it.")
        case .missingAddress:
            throw Problem.invalid(
                prefix + "address.street", "The bank needs the holder's address for a payment to this country.")
        case nil: return payee
        }
    }

    package func iban(_ text: String, _ field: String) throws -> IBAN {
        let iban = try Input.iban(text, field)
        guard try !db.clubAccounts().contains(where: { $0.iban == iban.description }) else {
            throw Problem.invalid(field, "This is the account that the money is already in.")
        }
        return iban
    }

    /// The account that a bank line names, if a payment file can go there with nothing more asked.
    package func payableIBAN(_ account: String?, name: String?) throws -> String? {
        guard let iban = account.flatMap(IBAN.init), let name else { return nil }
        return try Corridor(from: db.bankAccount(), to: iban).objection(name: name, hasAddress: false) == nil
            ? iban.description : nil
    }
}

extension Input {
    package static func address(_ address: PostalAddress, _ field: String, of account: IBAN) throws -> PostalAddress {
        let country = address.country?.oneLine.uppercased().nonEmpty ?? account.country
        guard country.wholeMatch(of: /[A-Z]{2}/) != nil else {
            throw Problem.invalid(field + ".country", "Expected a country's two letters, such as CH.")
        }
        return try PostalAddress(
            street: line(address.street, field + ".street", atMost: 70),
            postalCode: line(address.postalCode, field + ".postalCode", atMost: 16),
            town: line(address.town, field + ".town", atMost: 35), country: country)
    }
}

extension Corridor {
    package init(from own: BankAccount, to payee: IBAN) throws {
        self.init(from: try IBAN(own.iban).orNotFound(), to: payee, currency: own.openingBalance.currency)
    }
}
