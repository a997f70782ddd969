import CollettaAPI
import Languages
import Markup

extension Screen {
    /// Income beside spending, month by month.
    func monthChart(_ months: [ReportMonth]) -> HTML? {
        let top = months.flatMap { [$0.income, $0.spending] }.max { $0.minor < $1.minor }
        guard months.count > 1, let top, top.minor > 0 else { return nil }
        func column(_ amount: Money, x: Int, class style: String, title: String) -> HTML {
            let height = share(amount.minor, of: top.minor, in: 200)
            return
                #"<rect class="\#(style)" x="\#(x)" y="\#(200 - height)" width="38" height="\#(height)"><title>\#(title): \#(t.spell(amount))</title></rect>"#
        }
        let columns = months.enumerated().map { index, month -> HTML in
            """
            \(column(month.income, x: index * 100 + 10, class: "income", title: t("Income")))\
            \(column(month.spending, x: index * 100 + 52, class: "spending", title: t("Spending")))
            """
        }
        let spoken = months.map {
            "\(t.name(ofMonthOf: $0.firstDay)): +\(t.spell($0.income)), −\(t.spell($0.spending))"
        }
        return """
            <figure class="card chart months">\
            <p class="legend"><span class="income">\(t("Income"))</span><span class="spending">\(t("Spending"))</span>\
            <small>\(t("Highest: \(top)"))</small></p>\
            <svg viewBox="0 0 \(months.count * 100) 200" preserveAspectRatio="none" role="img" \
            aria-label="\(spoken.joined(separator: "; "))">\(columns)</svg>\
            <figcaption aria-hidden="true">\(months.map { "<span>\(t.name(ofMonthOf: $0.firstDay))</span>" as HTML })</figcaption>\
            </figure>
            """
    }

    /// A heading's amount, with a mark at its budget. The table beside it has the same figures.
    func bar(_ line: ReportLine, _ kind: BookCategory.Kind, of largest: Int) -> HTML {
        let mark = line.budget.map {
            #"<rect class="mark" x="\#(share($0.minor, of: largest, in: 298))" width="2" height="10"/>"# as HTML
        }
        return """
            <svg class="bar" viewBox="0 0 300 10" preserveAspectRatio="none" aria-hidden="true">\
            <rect class="\(kind.rawValue)" y="2" width="\(share(line.amount.minor, of: largest, in: 300))" height="6"/>\
            \(mark)\
            </svg>
            """
    }

    private func share(_ minor: Int, of largest: Int, in length: Int) -> Int {
        Int(Int128(max(0, min(minor, largest))) * Int128(length) / Int128(max(largest, 1)))
    }
}
