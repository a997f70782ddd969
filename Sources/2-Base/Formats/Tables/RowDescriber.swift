import CollettaAPI

/// Takes a payment's other party, text and id from its row.
struct RowDescriber {
    private let columns: [TableLayout.Role: [Int]]
    private let idColumn: Int?

    init(roles: [TableLayout.Role], payments: [TableRows.Payment]) {
        columns = Dictionary(grouping: roles.indices) { roles[$0] }
        // A column that repeats itself, or only counts the rows, tells no two exports apart.
        idColumn = roles.firstIndex(of: .id).flatMap { column in
            let ids = payments.map { $0.cells[cell: column] }.filter { !$0.isEmpty }
            return Set(ids).count == ids.count && ids.allSatisfy { $0.utf8.count > 6 && Self.isIntact($0) }
                ? column : nil
        }
    }

    /// A spreadsheet turns a long number into one such as `3.22845E+09`.
    static func isIntact(_ number: String) -> Bool { !number.uppercased().contains("E+") }

    func movement(_ payment: TableRows.Payment, day: Day, amount: Money) -> Movement {
        func cells(_ roles: TableLayout.Role...) -> [String] {
            roles.flatMap { columns[$0] ?? [] }.map { payment.cells[cell: $0] }.filter { !$0.isEmpty }
        }
        let isCredit = amount.minor > 0
        let accounts = cells(isCredit ? .payerAccount : .payeeAccount, .account).filter {
            $0.utf8.contains(where: \.isDigit) && Self.isIntact($0)
        }
        var account = accounts.first { IBAN($0) != nil } ?? accounts.first
        if let number = account, let bank = cells(.bankCode).first.flatMap({ Int($0) }), bank >= 0 {
            account = IBAN("\(number)/\(bank.padded(to: 4))")?.description ?? number
        }
        let texts = cells(.variableSymbol).map { "VS " + $0 } + cells(.text) + [payment.moreText]
        return Movement(
            day: day, amount: amount, bankID: Movement.identifier(payment.cells[cell: idColumn]),
            name: cells(isCredit ? .payer : .payee, .name).first?.cut(toScalars: 140),
            account: account?.cut(toScalars: 70),
            text: Movement.text(joining: texts))
    }
}
