import CollettaAPI

/// The answers to what a CSV file leaves open.
extension Option {
    static let columns = Option(
        name: "columns", value: "LIST", summary: "For CSV: what each column holds, such as date,text,ignored,amount")
    static let dateOrder = Option(name: "date-order", value: "ORDER", summary: "dayFirst, monthFirst or yearFirst")
    static let decimalMark = Option(name: "decimal-mark", value: "MARK", summary: "point or comma")
    static let spending = Option(name: "spending", value: "SIGN", summary: "negative or positive")
    static let currency = Option(name: "currency", value: "CODE", summary: "For a CSV file that names none")

    static let table = [columns, dateOrder, decimalMark, spending]
}

extension Arguments {
    func tableLayout() throws -> TableLayout? {
        let roles = "a list of " + TableLayout.Role.allCases.map(\.rawValue).joined(separator: ", ")
        let columns = try list(.columns, expecting: roles, TableLayout.Role.init)
        let layout = try TableLayout(
            columns: columns.isEmpty ? nil : columns,
            dateOrder: value(.dateOrder, expecting: Option.dateOrder.summary, TableLayout.DateOrder.init),
            decimalMark: value(.decimalMark, expecting: Option.decimalMark.summary, TableLayout.DecimalMark.init),
            spendingIsPositive: value(.spending, expecting: Option.spending.summary) {
                ["positive": true, "negative": false][$0]
            })
        return layout == TableLayout() ? nil : layout
    }
}

extension CommandFailure {
    init(asking question: String?, about columns: [TableOutline.Column]) {
        let rows = columns.enumerated().map { ("\($0 + 1) \($1.title)", $1.examples.joined(separator: " | ")) }
        description = """
            The file is ambiguous. \(question ?? "") Its columns are:
            \(Console.table(rows))
            Answer with --columns, --date-order, --decimal-mark or --spending.
            """
    }
}
