import Addresses
import CollettaAPI
import Languages
import Markup
import Networking

final class ReportPage: Screen, Routed {
    static func routes(_ routes: inout Routes<ReportPage>) {
        routes.form(.officeReport) { page in
            let days = try page.period()
            return try await page.sendAndReturn(CloseYear(from: days.from, through: days.through))
        }
        routes.page(.officeReportPDF) { try await $0.download(as: .pdf) }
        routes.page(.officeReportWorkbook) { try await $0.download(as: .xlsx) }
    }

    func show() async throws -> HTTPResponse {
        let report = try await report()
        let (from, through) = (report.from, report.through)
        let isCalendarYear =
            from == Day(year: from.parts.year, month: 1, day: 1)
            && through == Day(year: from.parts.year, month: 12, day: 31)
        let years = yearPicker(isCalendarYear ? from.parts.year : nil) { .officeReport.with(["year": String($0)]) }
        let period = filterForm(
            .officeReport,
            [
                filter("from", t("First day"), type: "date", value: "\(from)"),
                filter("through", t("Last day"), type: "date", value: "\(through)"),
            ],
            submit: t("Show"))
        let files = [
            button(t("Download as PDF"), to: .officeReportPDF.during(report), icon: .download),
            button(t("Download for Excel"), to: .officeReportWorkbook.during(report), .secondary, icon: .download),
        ]
        return office(
            .report, lead: t("From \(from) to \(through)"),
            """
            \(actions([years] + files))\
            \(folded(t("Choose another period"), icon: .clock, period))\
            \(notices(about: report))\
            \(summary(of: report))\
            \(monthChart(report.months))\
            \(section(t("Income"), table(of: report.income + report.idleIncome, .income, in: report)))\
            \(section(t("Spending"), table(of: report.spending + report.idleSpending, .spending, in: report)))\
            \(section(t("Accounts"), accounts(of: report)))\
            \(if: !report.corrections.isEmpty, section(t("Corrections since closing"), entryTable(report.corrections, namesHeadings: true)))\
            \(if: isOperator && report.closed == nil && through < today, closing(report))
            """)
    }

    /// Where no year was chosen and the one in hand is empty, as in a new installation, it is this year's.
    private func report() async throws -> AnnualReport {
        let days = try period()
        let report = try await send(GetAnnualReport(from: days.from, through: days.through))
        let isChosen = ["year", "from", "through"].contains { visit.query[$0] != nil }
        guard !isChosen, report.income.isEmpty, report.spending.isEmpty, report.waitingLines == 0 else { return report }
        let present = try period(orYear: today.parts.year)
        return try await send(GetAnnualReport(from: present.from, through: present.through))
    }

    private func notices(about report: AnnualReport) -> HTML {
        let waiting = report.waitingLines
        let unassigned = t(
            "\(waiting) bank line is not assigned yet, and counts as held for others.|\(waiting) bank lines are not assigned yet, and count as held for others."
        )
        let closed = report.closed.map {
            notice(.success, t("Closed on \($0.closedOn), with income of \($0.income) and spending of \($0.spending)."))
        }
        let original = button(
            t("The PDF as it was closed"), to: .officeReportPDF.during(report).with(["as": "closed"]), .small)
        return """
            \(if: waiting > 0, "\(notice(.warning, unassigned))\(actions([button(t("See the waiting lines"), to: .officeLines, .small)]))")\
            \(closed)\
            \(if: closed != nil && !report.corrections.isEmpty, actions([original]))
            """
    }

    private func summary(of report: AnnualReport) -> HTML {
        let held = Money(
            minor: report.held.closing.minor - report.held.opening.minor, currency: report.closing.currency)
        let surplus = report.totalIncome.minor - report.totalSpending.minor
        let result = surplus < 0 ? t("Deficit") : t("Surplus")
        var figures: [(String, Money)] = [
            (t("At the start"), report.totalOpening),
            (t("Income"), report.totalIncome),
            (t("Spending"), report.totalSpending),
            (result, Money(minor: abs(surplus), currency: held.currency)),
        ]
        if held.minor != 0 { figures.append((t("Change in what is held for others"), held)) }
        figures.append((t("At the end"), report.totalClosing))
        return tiles(figures.map { ($0, t.spell($1, exact: true)) })
    }

    private func table(of lines: [ReportLine], _ kind: BookCategory.Kind, in report: AnnualReport) -> HTML {
        guard !lines.isEmpty else { return #"<p class="muted">\#(t("There was none in this period."))</p>"# }
        let largest = (report.income + report.spending).map { max($0.amount.minor, $0.budget?.minor ?? 0) }.max() ?? 0
        let cells = lines.map { line -> [HTML] in
            let entries = Link.officeReportEntries.during(report).with([
                "category": line.category, "kind": kind.rawValue,
            ])
            let name = line.isCampaign ? t("Campaign: \(line.name)") : line.name
            return [
                "\(link(name, to: entries))\(bar(line, kind, of: largest))", exact(line.amount), exact(line.budget),
                exact(line.lastYear),
            ]
        }
        let totals = [lines.map(\.amount), lines.compactMap(\.budget), lines.compactMap(\.lastYear)].map {
            "<strong>\(exact($0.sum))</strong>" as HTML
        }
        let hasBudget = lines.contains { $0.budget != nil }
        let hasLastYear = lines.contains { $0.lastYear != nil }
        let isShown = [true, true, hasBudget, hasLastYear]
        let columns = isShown.indices.filter { isShown[$0] }
        let titles: [String] = [t("Category"), t("Amount"), t("Budget"), t("Year before")]
        let totalRow: [HTML] = ["\(t("Total"))"] + totals
        let shown: [[HTML]] = (cells + [totalRow]).map { row in columns.map { row[$0] } }
        let figures: HTML = table(columns.map { titles[$0] }, amountColumns: 1...3, shown)
        let legend: HTML = #"<p class="fine">\#(t("The mark on a bar is its budget."))</p>"#
        return "\(figures)\(if: hasBudget, legend)"
    }

    private func accounts(of report: AnnualReport) -> HTML {
        let accounts = report.accounts.map { account -> [HTML] in
            let lines = account.account.map { Link.officeLines.during(report).with(["account": "\($0)"]) }
            return [
                lines.map { link(account.name, to: $0) } ?? "\(account.name)", exact(account.opening),
                exact(account.closing),
            ]
        }
        let campaigns = Link.officeBooks.during(report)
        let sums: [[HTML]] = [
            [
                "\(t("Total"))", "<strong>\(exact(report.totalOpening))</strong>",
                "<strong>\(exact(report.totalClosing))</strong>",
            ],
            [
                link(t("Of that, held for others"), to: campaigns), exact(report.held.opening),
                exact(report.held.closing),
            ],
            ["\(t("The club's money, with its campaigns"))", exact(report.clubsOpening), exact(report.clubsClosing)],
        ]
        return table([t("Account"), t("At the start"), t("At the end")], amountColumns: 1...2, accounts + sums)
    }

    private func closing(_ report: AnnualReport) -> HTML {
        form(.officeReport.during(report)).confirmation(
            t("Close this year"),
            effect: t(
                "Its figures are kept as they are now. Any later change needs an approval, and shows as a correction. It cannot be opened again."
            ),
            answer: t("Close the year"), isDangerous: false)
    }

    private func download(as format: ExportAnnualReport.Format) async throws -> HTTPResponse {
        let (from, through) = try period()
        let export = ExportAnnualReport(
            from: from, through: through, format: format, asClosed: visit.query["as"] == "closed")
        return attachment(try await send(export), named: "report-\(from)-\(through).\(format.rawValue)")
    }
}

/// The entries behind one figure of the report.
final class ReportEntriesPage: Screen, Routed {
    static func routes(_ routes: inout Routes<ReportEntriesPage>) { routes.page(.officeReportEntries) }

    func show() async throws -> HTTPResponse {
        guard let category = visit.query["category"] else { return redirect(to: .officeReport) }
        let (from, through) = try period()
        let entries = try await send(
            ListReportEntries(
                from: from, through: through, category: category,
                kind: visit.query["kind"].flatMap(BookCategory.Kind.init),
                limit: 100, cursor: cursor))
        let nothing: HTML = #"<p class="muted">\#(t("There was none in this period."))</p>"#
        let list: HTML = entries.items.isEmpty ? nothing : entryTable(entries.items, namesHeadings: false)
        let sum = try await total(of: entries, under: category)
        let figure: HTML? = sum.map { tiles([(t("Total"), t.spell($0, exact: true))]) }
        let title: String = entries.items.first?.heading ?? t("Annual report")
        let report = Link.officeReport.with(["from": "\(from)", "through": "\(through)"])
        return document(
            title, tab: .office,
            """
            \(officeNavigation(to: .report))\
            \(heading(title, back: (t("Annual report"), report), lead: t("From \(from) to \(through)")))\
            \(figure)\
            \(list)\
            \(more(entries.next))
            """)
    }

    /// Where the entries take several pages, the report has their sum.
    private func total(of entries: Page<ReportEntry>, under category: String) async throws -> Money? {
        if cursor == nil && entries.next == nil { return entries.items.map(\.amount).sum }
        let (from, through) = try period()
        let report = try await send(GetAnnualReport(from: from, through: through))
        let kind = visit.query["kind"].flatMap(BookCategory.Kind.init)
        let income = kind == .spending ? nil : report.income.first { $0.category == category }
        let spending = kind == .income ? nil : report.spending.first { $0.category == category }
        let minor: Int = (income?.amount.minor ?? 0) - (spending?.amount.minor ?? 0)
        return Money(minor: minor, currency: report.closing.currency)
    }
}

extension Screen {
    fileprivate func period(orYear fallback: Int? = nil) throws -> (from: Day, through: Day) {
        let year = visit.query["year"].flatMap { Int($0) } ?? fallback ?? yearInHand
        guard let from: Day = try queried("from") ?? Day(year: year, month: 1, day: 1),
            let through: Day = try queried("through") ?? Day(year: from.parts.year, month: 12, day: 31)
        else { throw Problem.invalid("year", "Enter the year with four digits.") }
        return (from, through)
    }

    fileprivate func entryTable(_ entries: [ReportEntry], namesHeadings: Bool) -> HTML {
        let cells = entries.map { entry -> [HTML] in
            let text = entry.text?.nonEmpty ?? entry.heading
            let source =
                entry.payout.map(Link.payout) ?? entry.cardPayment.map(Link.cardPayment)
                ?? entry.line.map(Link.officeLine)
            let detail = namesHeadings ? dotted(entry.heading, t("Corrected on \(date(entry.writtenAt))")) : nil
            return [
                "\(source.map { link(text, to: $0) } ?? "\(text)") \(if: entry.isReversal, badge(t("Undone")))\(small: detail)",
                "<time>\(t.spell(entry.day))</time>", signed(entry.amount),
            ]
        }
        return table([t("What"), t("Date"), t("Amount")], amountColumns: 2...2, cells)
    }
}

extension Link {
    static let officeReport = Link(path: "/office/report")
    fileprivate static let officeReportPDF = Link(path: "/office/report.pdf")
    fileprivate static let officeReportWorkbook = Link(path: "/office/report.xlsx")
    fileprivate static let officeReportEntries = Link(path: "/office/report/entries")

    fileprivate func during(_ report: AnnualReport) -> Link {
        with(["from": "\(report.from)", "through": "\(report.through)"])
    }
}
