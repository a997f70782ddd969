import CollettaAPI
import Formats

extension StatementFile {
    /// Only the statements of this account. Refuses, by name, a file that has none.
    func narrowed(to account: BankAccount) throws -> StatementFile {
        let (iban, currency) = (try IBAN(account.iban).orNotFound(), account.openingBalance.currency)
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
        file.warnings = Array(file.warnings.prefix(20))
        return file
    }

    /// Oldest first, and otherwise in the file's order. What one statement repeats of another is left out.
    var lines: [ReportedLine] {
        var earlier: [Movement: Int] = [:]
        var earlierStatements: Set<Statement> = []
        var lines: [ReportedLine] = []
        for statement in statements where statements.count == 1 || earlierStatements.insert(statement).inserted {
            var counts: [Movement: Int] = [:]
            for movement in statement.movements {
                // Without an id, equal lines on two pages of one statement are two payments.
                if statements.count > 1, movement.bankID != nil || movement.entryID != nil {
                    counts[movement, default: 0] += 1
                    if counts[movement, default: 0] <= earlier[movement] ?? 0 { continue }
                }
                lines.append(ReportedLine(movement: movement, source: statement.source, reportID: statement.id))
            }
            earlier.merge(counts, uniquingKeysWith: max)
        }
        return lines.sorted { $0.day < $1.day }
    }
}
