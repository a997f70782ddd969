import CollettaAPI

/// The columns that say who paid or was paid, and what for.
extension ColumnGuess {
    mutating func chooseDescriptions() {
        findAccountsByContent()
        tellOwnAccountFromOthers()
        chooseNameAndTexts()
    }

    /// "Counterparty" may hold names, or IBANs.
    private mutating func findAccountsByContent() {
        let accountRoles: [TableLayout.Role?: TableLayout.Role] = [
            nil: .account, .name: .account, .payer: .payerAccount, .payee: .payeeAccount,
        ]
        for index in columns.indices {
            if let role = accountRoles[known[index]], columns[index].holdsAccounts { known[index] = role }
        }
    }

    private mutating func tellOwnAccountFromOthers() {
        let accounts = all(.account)
        guard !accounts.contains(where: { columns[$0].has(.otherParty) }) else {
            for index in accounts where !columns[index].has(.otherParty) {
                let isOnEveryRow = columns[index].isConstant || columns[index].filled == columns[index].cells.count
                known[index] = isOnEveryRow ? .ownAccount : .ignored
            }
            return
        }
        guard all(.ownAccount).isEmpty else { return }
        let names = (all(.name) + all(.payer) + all(.payee)).map { columns[$0] }
        let namesDiffer = !names.isEmpty && !names.contains(where: \.isConstant)
        let amounts = all(.amount).flatMap { columns[$0].values }
        let goesBothWays = amounts.contains { $0 > 0 } && amounts.contains { $0 < 0 }
        let hasOtherAccounts = accounts.contains { !columns[$0].isConstant }
        let dateColumn = all(.date).first ?? 0
        for index in accounts where columns[index].isConstant {
            // The account's own number stands first, or is the same on rows that have nothing else in common.
            if index < dateColumn || namesDiffer || hasOtherAccounts || (names.isEmpty && goesBothWays) {
                known[index] = columns[index].holdsAccounts ? .ownAccount : .ignored
            } else if names.isEmpty, columns[index].cells.count > 2 {
                known[index] = .ignored
            }
        }
    }

    private mutating func chooseNameAndTexts() {
        // With no column for the other side, a "payee" is whoever the other party is.
        if all(.payer).isEmpty { for index in all(.payee) { known[index] = .name } }
        keep(all(.id).first, as: .id)
        let names = all(.name)
        let name = names.max { one, other in
            let ranks = [one, other].map {
                (columns[$0].has(.otherParty) && columns[$0].filled > 0 ? 1 : 0, Set(columns[$0].cells).count, $0)
            }
            return ranks[0] < ranks[1]
        }
        keep(name, as: .name)

        // A payer's reference may be in any column of words.
        var hasText = !all(.text).isEmpty
        for index in columns.indices where known[index] == nil && !columns[index].holdsMoney {
            let column = columns[index]
            if column.filled == 0
                || (!column.holdsNumbers && (!column.isConstant || column.cells.count < 3 || !hasText))
            {
                known[index] = .text
                hasText = true
            }
        }
    }
}
