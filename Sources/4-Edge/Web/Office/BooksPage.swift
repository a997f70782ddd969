import Addresses
import CollettaAPI
import Markup
import Networking

/// The report per pot and period, and the journal.
final class BooksPage: Screen, Routed {
    static func routes(_ routes: inout Routes<BooksPage>) {
        routes.form(.officeBooks) { page in
            let from: Day? = try page.value("from")
            let through: Day? = try page.value("through")
            if let from, let through { try await page.send(ListPotPeriods(from: from, through: through, limit: 1)) }
            return HTTPResponse(
                redirectingTo: Link.officeBooks.with(["from": from?.description, "through": through?.description]))
        }
        routes.page(.officeBooksReportCSV) {
            $0.attachment(
                try await $0.send(ExportPotPeriods(from: $0.from, through: $0.through)),
                named: "report-\($0.from)-\($0.through).csv")
        }
        routes.page(.officeBooksJournalCSV) {
            $0.attachment(try await $0.send(ExportJournal(format: .csv)), named: "journal.csv")
        }
        routes.page(.officeBooksJournalHledger) {
            $0.attachment(try await $0.send(ExportJournal(format: .hledger)), named: "colletta.journal")
        }
    }

    private var from: Day {
        visit.query["from"].flatMap(Day.init) ?? Day(year: through.parts.year, month: 1, day: 1) ?? through
    }
    private var through: Day { visit.query["through"].flatMap(Day.init) ?? today }

    func show() async throws -> HTTPResponse {
        let report = try await send(ListPotPeriods(from: from, through: through, limit: 100, cursor: cursor))
        let form = form(.officeBooks)
        let period = form.disclosure(
            t("Choose another period"), icon: .clock,
            """
            \(form.input("from", t("First day"), type: "date", value: from.description))\
            \(form.input("through", t("Last day"), type: "date", value: through.description))\(form.submit(t("Show"), .secondary))
            """)
        let lines = report.items.map { row -> [HTML] in
            [link(to: row.pot)]
                + [row.opening, row.gifts, row.refunds, row.spent, row.closing].map { "\(t.spell($0, exact: true))" }
        }
        let titles = [
            t("Campaign or wish"), t("At the start"), t("Gifts"), t("Refunds"), t("Paid out"), t("At the end"),
        ]
        let csv = button(
            t("Download as CSV"), to: .officeBooksReportCSV.with(["from": "\(from)", "through": "\(through)"]),
            .small, icon: .download)
        let figures: HTML =
            lines.isEmpty
            ? #"<p class="muted">\#(t("No money was held or moved in this period."))</p>"#
            : table(titles, amountColumns: 1...5, lines)
        let journal = actions([
            button(t("Journal as CSV"), to: .officeBooksJournalCSV, .secondary, icon: .download),
            button(t("Journal for hledger"), to: .officeBooksJournalHledger, .secondary, icon: .download),
        ])
        return office(
            .books,
            """
            \(section(t("From \(from) to \(through)"), "\(period)\(figures)\(more(report.next))\(if: !lines.isEmpty, actions([csv]))"))\
            \(section(t("The journal"), "<p>\(t("Every entry since the start, for an accountant or an audit."))</p>\(journal)"))
            """)
    }
}

extension Link {
    static let officeBooks = Link(path: "/office/books")
    fileprivate static let officeBooksReportCSV = Link(path: "/office/books/report.csv")
    fileprivate static let officeBooksJournalCSV = Link(path: "/office/books/journal.csv")
    fileprivate static let officeBooksJournalHledger = Link(path: "/office/books/journal.hledger")
}
