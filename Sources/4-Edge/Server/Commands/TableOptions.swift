import CollettaAPI
import Formats

/// The answers to what a file leaves open.
extension Option {
    static let columns = Option(
        name: "columns", value: "LIST", summary: "For a table: what each column holds, such as date,text,ignored,amount"
    )
    static let dateOrder = Option(name: "date-order", value: "ORDER", summary: "dayFirst, monthFirst or yearFirst")
    static let decimalMark = Option(name: "decimal-mark", value: "MARK", summary: "point or comma")
    static let spending = Option(name: "spending", value: "SIGN", summary: "negative or positive")
    static let currency = Option(name: "currency", value: "CODE", summary: "For a file that names none")
    static let amounts = Option(name: "amounts", value: "SCALE", summary: "For whole numbers: units or cents")
    static let fees = Option(name: "fees", value: "WAY", summary: "included in the amounts, or separate")
    static let booked = Option(name: "booked", value: "LIST", summary: "Statuses whose rows the bank has booked")
    static let unbooked = Option(name: "unbooked", value: "LIST", summary: "Statuses whose rows are to be left out")
    static let encoding = Option(
        name: "encoding", value: "NAME", summary: "Of text that is not Unicode, such as ISO-8859-2")

    static let table = [columns, dateOrder, decimalMark, spending, amounts, fees, booked, unbooked, encoding]
}

extension Arguments {
    func tableLayout() throws -> TableLayout? {
        let roles = "a list of " + TableLayout.Role.allCases.map(\.rawValue).joined(separator: ", ")
        let columns = try list(.columns, expecting: roles, TableLayout.Role.init)
        func words(_ option: Option) -> [String]? { self[option]?.split(separator: ",").map { String($0).oneLine } }
        let layout = try TableLayout(
            columns: columns.isEmpty ? nil : columns,
            dateOrder: value(.dateOrder, expecting: Option.dateOrder.summary, TableLayout.DateOrder.init),
            decimalMark: value(.decimalMark, expecting: Option.decimalMark.summary, TableLayout.DecimalMark.init),
            spendingIsPositive: value(.spending, expecting: Option.spending.summary) {
                ["positive": true, "negative": false][$0]
            },
            amountsAreInCents: value(.amounts, expecting: "units or cents") { ["cents": true, "units": false][$0] },
            feesAreSeparate: value(.fees, expecting: "included or separate") {
                ["separate": true, "included": false][$0]
            },
            bookedStatuses: words(.booked), unbookedStatuses: words(.unbooked),
            encoding: value(.encoding, expecting: "a name that iconv knows, such as ISO-8859-2") {
                TextFile.isKnown(encoding: $0) ? $0.uppercased() : nil
            })
        return layout == TableLayout() ? nil : layout
    }
}

extension CommandFailure {
    init(asking question: String?, on topic: TableOutline.Topic?, about columns: [TableOutline.Column]) {
        let flags =
            switch topic {
            case .dateOrder: "--date-order"
            case .decimalMark: "--decimal-mark"
            case .signs: "--spending negative, --spending positive or --columns"
            case .scale: "--amounts units or --amounts cents"
            case .fees: "--fees included or --fees separate"
            case .status: "--booked or --unbooked"
            case .columns, nil: "--columns, --date-order, --decimal-mark or --spending"
            }
        let rows = columns.enumerated().map { ("\($0 + 1) \($1.title)", $1.examples.joined(separator: " | ")) }
        description = """
            The file is ambiguous. \(question ?? "") Its columns are:
            \(Console.table(rows))
            Answer with \(flags).
            """
    }
}
