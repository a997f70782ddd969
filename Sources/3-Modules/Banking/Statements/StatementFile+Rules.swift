import CollettaAPI
import Formats
import Kernel

extension StatementFile {
    /// The club's accounts that it has statements of, in its own order.
    func accounts(among all: [ClubAccountRecord]) -> [ID<ClubAccount>] {
        var seen: Set<ID<ClubAccount>> = []
        let named = statements.compactMap { $0.account ?? $0.likelyAccount }
        return named.compactMap { text in all.first { $0.isNamed(by: text) }?.id }.filter { seen.insert($0).inserted }
    }

    /// Whether it also tells of an account that is none of the club's, as a bank's export of all its customer's does.
    func tellsOfOthers(than all: [ClubAccountRecord]) -> Bool {
        let named = Set(statements.compactMap(\.account))
        return named.count > 1 && named.contains { text in !all.contains { $0.isNamed(by: text) } }
    }

    /// Only the statements of this account. Refuses, by name, a file that has none.
    func narrowed(to account: ClubAccountRecord, among all: [ClubAccountRecord], currency: Currency) throws
        -> StatementFile
    {
        let ours = account.iban ?? account.name ?? ""
        // An account without an IBAN takes whatever is no other's.
        func isOurs(_ named: String) -> Bool {
            account.iban == nil ? !all.contains { $0.isNamed(by: named) } : account.isNamed(by: named)
        }
        func objection(to statement: Statement) -> Message? {
            if let named = statement.account, !isOurs(named) {
                return Message("This is a statement of account \(named), not of \(ours).")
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
        let ofOurOthers = statements.count { statement in
            all.contains { $0.id != account.id && statement.account.map($0.isNamed) == true }
        }
        let count = objections.count - ofOurOthers
        if count > 0 {
            file.warnings.append(
                Message(
                    "\(count) statement of another account or currency was left out.|\(count) statements of another account or currency were left out."
                ))
        }
        for index in file.statements.indices {
            let statement = file.statements[index]
            let unchecked =
                account.iban == nil ? (statement.account ?? statement.likelyAccount).flatMap(IBAN.init) : nil
            guard let number = unchecked?.description ?? statement.likelyAccount.flatMap({ isOurs($0) ? nil : $0 })
            else { continue }
            file.statements[index].doubt = Message(
                "The file's rows name account \(number). It may be of another account than \(ours).")
        }
        // Some exports repeat the account's own number where the other party's would stand.
        for index in file.statements.indices where file.statements[index].source == .csv {
            for line in file.statements[index].movements.indices
            where file.statements[index].movements[line].account?.squeezed == ours {
                file.statements[index].movements[line].account = nil
            }
        }
        return file
    }
}
