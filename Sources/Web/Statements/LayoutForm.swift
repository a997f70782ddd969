import CollettaAPI
import Markup

/// Asks which column of a CSV file is which.
extension Screen {
    func layoutForm(for outline: TableOutline, at path: String) -> HTML {
        let (form, layout) = (form(path), outline.layout)
        let roles = TableLayout.Role.allCases.map { ($0.rawValue, name(of: $0)) }
        let columns = outline.columns.enumerated().map { index, column in
            form.select(
                "column\(index)", column.title.isEmpty ? t("Column \(index + 1)") : column.title, roles,
                value: layout.columns?.dropFirst(index).first?.rawValue,
                hint: column.examples.isEmpty ? nil : column.examples.joined(separator: " · "))
        }
        let orders = [
            ("dayFirst", t("Day first: 31/12/2027")), ("monthFirst", t("Month first: 12/31/2027")),
            ("yearFirst", t("Year first: 27/12/31")),
        ]
        let marks = [("point", t("A point: 1,234.50")), ("comma", t("A comma: 1.234,50"))]
        let signs = [
            ("false", t("Positive amounts are money received")), ("true", t("Positive amounts are money spent")),
        ]
        let fields: HTML = """
            <h2>\(t("What each column holds"))</h2><div class="columns">\(columns)</div><h2>\(t("How it is written"))</h2>\
            \(form.select("dateOrder", t("Dates"), [("", t("Work it out"))] + orders, value: layout.dateOrder?.rawValue))\
            \(form.select("decimalMark", t("Decimal mark"), [("", t("Work it out"))] + marks, value: layout.decimalMark?.rawValue))\
            \(form.select("spendingIsPositive", t("Signs"), [("", t("Work it out"))] + signs, value: layout.spendingIsPositive?.description))\
            \(form.hidden("columns", String(columns.count)))\(form.submit(t("Read it this way")))
            """
        guard let question = outline.question else {
            return form.disclosure(t("Was it read wrongly?"), icon: .list, fields)
        }
        return
            "\(notice(.warning, question + " " + t("Say how to read it. Your answer is kept for the next file like this.")))\(form.wrap(fields))"
    }

    func chosenLayout() throws -> TableLayout {
        try TableLayout(
            columns: (0..<min(max(number("columns"), 0), 200)).map { try choice("column\($0)") },
            dateOrder: .init(rawValue: text("dateOrder")), decimalMark: .init(rawValue: text("decimalMark")),
            spendingIsPositive: Bool(text("spendingIsPositive")))
    }

    private func name(of role: TableLayout.Role) -> String {
        switch role {
        case .ignored: t("Leave out")
        case .date: t("Date")
        case .amount: t("Amount")
        case .credit: t("Money in")
        case .debit: t("Money out")
        case .direction: t("Says in or out")
        case .currency: t("Currency")
        case .balance: t("Balance")
        case .fee: t("Fee")
        case .status: t("Says booked or pending")
        case .id: t("The bank's id")
        case .name: t("Other party's name")
        case .account: t("Other party's account")
        case .bankCode: t("Other party's bank code")
        case .payer: t("Payer's name")
        case .payerAccount: t("Payer's account")
        case .payee: t("Payee's name")
        case .payeeAccount: t("Payee's account")
        case .ownAccount: t("Our own account")
        case .text: t("Text")
        case .variableSymbol: t("Variable symbol")
        }
    }
}
