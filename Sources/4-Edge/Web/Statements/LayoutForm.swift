import Addresses
import CollettaAPI
import Markup

/// Asks how a file is to be read, and lets the operator correct that.
extension Screen {
    /// Nil for a file that leaves nothing to choose.
    func layoutForm(for statement: StatementImport, at path: Link) -> HTML? {
        let form = form(path)
        guard let outline = statement.table else {
            return statement.encoding.map {
                form.disclosure(
                    t("Do names look garbled?"), icon: .list,
                    "\(encodingField(form, $0))\(form.submit(t("Read it this way")))")
            }
        }
        let fields = layoutFields(form, outline, encoding: statement.encoding)
        guard let question = outline.question else {
            return form.disclosure(t("Was it read wrongly?"), icon: .list, fields)
        }
        let asking = notice(
            .warning, question + " " + t("Say how to read it. Your answer is kept for the next file like this."))
        let answers = quickAnswers(to: outline).enumerated().map { index, answer in
            self.form(path, name: "answer\(index)").button(answer.label, .secondary, sending: values(of: answer.layout))
        }
        guard !answers.isEmpty else { return "\(asking)\(form.wrap(fields))" }
        return "\(asking)\(actions(answers))\(form.disclosure(t("All columns and spellings"), icon: .list, fields))"
    }

    func chosenLayout() throws -> TableLayout {
        func words(_ name: String) -> [String]? { optional(name)?.split(whereSeparator: \.isNewline).map(String.init) }
        let columnCount = try optional("columns").map { _ in min(max(try number("columns"), 0), 200) }
        return try TableLayout(
            columns: columnCount.map { try (0..<$0).map { try choice("column\($0)") } },
            dateOrder: .init(rawValue: text("dateOrder")), decimalMark: .init(rawValue: text("decimalMark")),
            spendingIsPositive: Bool(text("spendingIsPositive")), amountsAreInCents: Bool(text("amountsAreInCents")),
            feesAreSeparate: Bool(text("feesAreSeparate")), bookedStatuses: words("bookedStatuses"),
            unbookedStatuses: words("unbookedStatuses"), encoding: optional("encoding"))
    }

    /// The form's fields as `chosenLayout` reads them.
    private func values(of layout: TableLayout) -> [String: String] {
        var values: [String: String?] = [
            "columns": layout.columns.map { String($0.count) }, "dateOrder": layout.dateOrder?.rawValue,
            "decimalMark": layout.decimalMark?.rawValue, "spendingIsPositive": layout.spendingIsPositive?.description,
            "amountsAreInCents": layout.amountsAreInCents?.description,
            "feesAreSeparate": layout.feesAreSeparate?.description,
            "bookedStatuses": layout.bookedStatuses?.joined(separator: "\n"),
            "unbookedStatuses": layout.unbookedStatuses?.joined(separator: "\n"), "encoding": layout.encoding,
        ]
        for (index, role) in (layout.columns ?? []).enumerated() { values["column\(index)"] = role.rawValue }
        return values.compactMapValues { $0 }
    }

    /// A question with two or three answers gets a button for each.
    private func quickAnswers(to outline: TableOutline) -> [(label: String, layout: TableLayout)] {
        func answer(_ label: String, _ change: (inout TableLayout) -> Void) -> (label: String, layout: TableLayout) {
            var layout = outline.layout
            change(&layout)
            return (label, layout)
        }
        let word = [outline.status ?? ""]
        return switch outline.topic {
        case .dateOrder:
            dateOrders.filter { outline.dateOrders?.contains($0.0) ?? true }.map { order, label in
                answer(label) { $0.dateOrder = order }
            }
        case .decimalMark: decimalMarks.map { mark, label in answer(label) { $0.decimalMark = mark } }
        case .signs: signs.map { isPositive, label in answer(label) { $0.spendingIsPositive = isPositive } }
        case .scale: scales.map { isInCents, label in answer(label) { $0.amountsAreInCents = isInCents } }
        case .fees: feeWays.map { isSeparate, label in answer(label) { $0.feesAreSeparate = isSeparate } }
        case .status:
            [
                answer(t("They are booked")) { $0.bookedStatuses = ($0.bookedStatuses ?? []) + word },
                answer(t("Leave them out")) { $0.unbookedStatuses = ($0.unbookedStatuses ?? []) + word },
            ]
        case .columns, nil: []
        }
    }

    private func layoutFields(_ form: Form, _ outline: TableOutline, encoding: String?) -> HTML {
        let current = values(of: outline.layout)
        func select(_ name: String, _ label: String, _ options: [(some Any, String)]) -> HTML {
            form.select(name, label, [("", t("Work it out"))] + options.map { ("\($0)", $1) }, value: current[name])
        }
        func statuses(_ name: String, _ label: String) -> HTML? {
            current[name].map { form.textArea(name, label, value: $0, rows: 2, isOptional: true) }
        }
        let roles = TableLayout.Role.allCases.map { ($0.rawValue, name(of: $0)) }
        let columns = outline.columns.enumerated().map { index, column in
            form.select(
                "column\(index)", column.title.isEmpty ? t("Column \(index + 1)") : column.title, roles,
                value: current["column\(index)"],
                hint: column.examples.isEmpty ? nil : column.examples.joined(separator: " · "))
        }
        let hasFees = outline.layout.columns?.contains(.fee) == true
        return """
            <h2>\(t("What each column holds"))</h2>\
            <div class="columns">\(columns)</div>\
            <h2>\(t("How it is written"))</h2>\
            \(select("dateOrder", t("Dates"), dateOrders))\
            \(select("decimalMark", t("Decimal mark"), decimalMarks))\
            \(select("spendingIsPositive", t("Signs"), signs))\
            \(select("amountsAreInCents", t("Whole numbers"), scales))\
            \(if: hasFees, select("feesAreSeparate", t("Fees"), feeWays))\
            \(statuses("bookedStatuses", t("Statuses that mean booked")))\
            \(statuses("unbookedStatuses", t("Statuses that are left out")))\
            \(encoding.map { encodingField(form, $0) } ?? outline.layout.encoding.map { form.hidden("encoding", $0) })\
            \(form.hidden("columns", String(columns.count)))\
            \(form.submit(t("Read it this way")))
            """
    }

    private func encodingField(_ form: Form, _ current: String) -> HTML {
        let common = [
            ("WINDOWS-1252", t("Western European")), ("WINDOWS-1250", t("Central European")),
            ("ISO-8859-2", t("Central European")),
            ("CP850", t("Western European")), ("CP852", t("Central European")), ("WINDOWS-1257", t("Baltic")),
            ("WINDOWS-1251", t("Cyrillic")), ("WINDOWS-1253", t("Greek")), ("WINDOWS-1254", t("Turkish")),
            ("CP932", t("Japanese")),
        ].map { (value: $0, label: "\($1) (\($0))") }
        let detected = common.contains { $0.value == current } ? [] : [(value: current, label: current)]
        return form.select(
            "encoding", t("Encoding"), detected + common, value: current,
            hint: t("Choose another if accents look wrong."))
    }

    private var dateOrders: [(TableLayout.DateOrder, String)] {
        [
            (.dayFirst, t("Day first: 31/12/2027")), (.monthFirst, t("Month first: 12/31/2027")),
            (.yearFirst, t("Year first: 27/12/31")),
        ]
    }

    private var decimalMarks: [(TableLayout.DecimalMark, String)] {
        [(.point, t("A point: 1,234.50")), (.comma, t("A comma: 1.234,50"))]
    }

    private var signs: [(Bool, String)] {
        [(false, t("Positive amounts are money received")), (true, t("Positive amounts are money spent"))]
    }

    private var scales: [(Bool, String)] {
        [(false, t("Whole units: 2500 is 2,500.00")), (true, t("Cents: 2500 is 25.00"))]
    }

    private var feeWays: [(Bool, String)] {
        [(false, t("The amounts include the fees")), (true, t("The fees were taken on top"))]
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
