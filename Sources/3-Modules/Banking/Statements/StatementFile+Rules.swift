import CollettaAPI
import Formats
import Kernel

extension StatementFile {
    /// Only the statements of this account. Refuses, by name, a file that has none.
    func narrowed(to account: BankAccount) throws -> StatementFile {
        let iban = try IBAN(account.iban).orNotFound()
        let currency = account.openingBalance.currency
        func objection(to statement: Statement) -> Message? {
            if let named = statement.account, !iban.isNamed(by: named) {
                return Message("This is a statement of account \(named), not of \(account.iban).")
            }
            guard let other = statement.currency, other != currency else { return nil }
            return Message("This statement is in \(other.description), not in \(currency.description).")
        }
        var file = self
        file.statements = statements.filter { objection(to: $0) == nil }
        let objections = statements.compactMap(objection)
        if file.statements.isEmpty, let first = objections.first {
            throw Problem(.foreignStatement, first, field: "file")
        }
        if let stray = file.statements.lazy.flatMap(\.movements).first(where: { $0.amount.currency != currency }) {
            throw Problem(
                .foreignStatement,
                "The line of \(stray.day) is in \(stray.amount.currency.description), not in \(currency.description).",
                field: "file")
        }
        let count = objections.count
        if count > 0 {
            file.warnings.append(
                Message(
                    "\(count) statement of another account or currency was left out.|\(count) statements of another account or currency were left out."
                ))
        }
        for index in file.statements.indices {
            guard let number = file.statements[index].likelyAccount, !iban.isNamed(by: number) else { continue }
            file.statements[index].doubt = Message(
                "The file's rows name account \(number). It may be of another account than \(account.iban).")
        }
        // Some exports repeat the account's own number where the other party's would stand.
        for index in file.statements.indices where file.statements[index].source == .csv {
            for line in file.statements[index].movements.indices
            where file.statements[index].movements[line].account?.squeezed == account.iban {
                file.statements[index].movements[line].account = nil
            }
        }
        return file
    }
}
