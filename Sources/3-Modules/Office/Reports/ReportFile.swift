import CollettaAPI
import Formats
import Foundation
import Languages

/// The report for the members' meeting. It names no giver and no payer.
struct ReportFile: Sendable {
    let report: AnnualReport
    let club: String
    let language: Language
    let madeOn: Day
    let isPlay: Bool

    private typealias Row = (name: String, amounts: [Money?])

    private struct Part {
        var title: String
        var columns: [String]
        var rows: [Row]
        var total: Row?
        var hasBars = false

        /// The places of the columns in which any row has an amount.
        var filledColumns: [Int] {
            columns.indices.filter { column in rows.contains { $0.amounts[column] != nil } }
        }
    }

    private var t: Language { language }
    private var title: String { t(Message("Report from \(report.from) to \(report.through)")) }

    private var parts: [Part] {
        let ends = [t(Message("At the start")), t(Message("At the end"))]
        let total = t(Message("Total"))
        let held = report.held
        return [
            summary,
            part(t(Message("Income")), report.income + report.idleIncome),
            part(t(Message("Spending")), report.spending + report.idleSpending),
            Part(
                title: t(Message("Accounts")), columns: ends,
                rows: report.accounts.map { ($0.name, [$0.opening, $0.closing]) },
                total: (total, [report.totalOpening, report.totalClosing])),
            Part(
                title: t(Message("Whose it is")), columns: ends,
                rows: [
                    (t(Message("The club's money, with its campaigns")), [report.clubsOpening, report.clubsClosing]),
                    (held.name, [held.opening, held.closing]),
                ]),
            Part(
                title: t(Message("Corrections since closing")), columns: [t(Message("Amount"))],
                rows: report.corrections.map { ("\(t.spell($0.day)), \($0.heading)", [$0.amount]) }),
        ].filter { !$0.rows.isEmpty }
    }

    private var summary: Part {
        let currency = report.closing.currency
        let surplus = report.totalIncome.minor - report.totalSpending.minor
        let change = report.held.closing.minor - report.held.opening.minor
        let result = surplus < 0 ? t(Message("Deficit")) : t(Message("Surplus"))
        var rows: [Row] = [
            (t(Message("At the start")), [report.totalOpening]),
            (t(Message("Income")), [report.totalIncome]),
            (t(Message("Spending")), [report.totalSpending]),
            (result, [Money(minor: abs(surplus), currency: currency)]),
        ]
        if change != 0 {
            rows.append((t(Message("Change in what is held for others")), [Money(minor: change, currency: currency)]))
        }
        return Part(
            title: t(Message("Summary")), columns: [t(Message("Amount"))], rows: rows,
            total: (t(Message("At the end")), [report.totalClosing]))
    }

    private func part(_ title: String, _ lines: [ReportLine]) -> Part {
        let rows: [Row] = lines.map { line in
            (
                line.isCampaign ? t(Message("Campaign: \(line.name)")) : line.name,
                [line.amount, line.budget, line.lastYear]
            )
        }
        let sums = (0..<3).map { column in rows.compactMap { $0.amounts[column] }.sum }
        return Part(
            title: title, columns: [t(Message("Amount")), t(Message("Budget")), t(Message("Year before"))], rows: rows,
            total: (t(Message("Total")), sums), hasBars: true)
    }

    private var notes: [String] {
        let waiting = report.waitingLines
        let notes: [Message?] = [
            isPlay ? Message("This is play money.") : nil,
            waiting == 0
                ? nil
                : Message(
                    "\(waiting) bank line is not assigned yet, and counts as held for others.|\(waiting) bank lines are not assigned yet, and count as held for others."
                ),
            report.closed.map {
                Message("Closed on \($0.closedOn), with income of \($0.income) and spending of \($0.spending).")
            },
            Message("Made on \(madeOn)."),
        ]
        return notes.compactMap { $0.map(t.callAsFunction) }
    }

    func pdf() throws -> PDFDocument {
        func spelt(_ row: Row, in columns: [Int]) -> [String] {
            columns.map { column in row.amounts[column].map { t.spell($0, exact: true) } ?? "" }
        }
        let document = try PDFDocument(title: title)
        let largest = (report.income + report.spending).map(\.amount.minor).max() ?? 0
        document.text(club, .title)
        document.text(title, .heading)
        document.text(notes.joined(separator: " "), .fine)
        for part in parts {
            let columns = part.filledColumns
            document.keepTogether(Float(70 + 24 * min(part.rows.count, 8)))
            document.skip(16)
            document.text(part.title, .heading)
            document.row("", columns.map { part.columns[$0] }, .fine)
            for row in part.rows {
                document.keepTogether(24)
                document.row(row.name, spelt(row, in: columns))
                if part.hasBars, let minor = row.amounts[0]?.minor, minor > 0 { document.bar(minor, of: largest) }
            }
            guard let total = part.total else { continue }
            document.rule()
            document.row(total.name, spelt(total, in: columns), .strong)
        }
        drawMonths(in: document)
        document.signatures([t(Message("Treasurer")), t(Message("Auditor")), t(Message("Auditor"))])
        document.numberPages()
        return document
    }

    private func drawMonths(in document: PDFDocument) {
        let months = report.months
        let top = months.flatMap { [$0.income, $0.spending] }.max { $0.minor < $1.minor }
        guard months.count > 1, let top, top.minor > 0 else { return }
        let income = (name: t(Message("Income")), values: months.map { $0.income.minor })
        let spending = (name: t(Message("Spending")), values: months.map { $0.spending.minor })
        document.keepTogether(175)
        document.skip(16)
        document.text(t(Message("By month")), .heading)
        document.text(t(Message("Highest: \(top)")), .fine)
        document.columns([income, spending], labels: months.map { t.name(ofMonthOf: $0.firstDay) })
    }

    func workbook() throws -> Data {
        typealias Cell = WorkbookWriter.Cell
        var rows: [[Cell]] = [[.title(club)], [.title(title)]] + notes.map { [.text($0)] }
        for part in parts {
            rows += [[], ([part.title] + part.columns).map(Cell.title)]
            rows += part.rows.map { [.text($0.name)] + $0.amounts.map(Cell.amount) }
            if let total = part.total { rows.append([.title(total.name)] + total.amounts.map(Cell.amount)) }
        }
        var workbook = WorkbookWriter(currency: report.closing.currency)
        workbook.add(sheet: t(Message("Annual report")), widths: [44, 16, 16, 16], rows: rows)
        let titles = [Message("Month"), Message("Income"), Message("Spending")].map { Cell.title(t($0)) }
        let months: [[Cell]] = report.months.map { [.day($0.firstDay), .amount($0.income), .amount($0.spending)] }
        workbook.add(sheet: t(Message("By month")), widths: [14, 16, 16], rows: [titles] + months)
        return try workbook.data()
    }
}
