import Addresses
import CollettaAPI
import Languages
import Markup
import Networking

/// The workbench: finding bank lines, and assigning many at once.
final class BankLinesPage: Screen, Routed {
    static func routes(_ routes: inout Routes<BankLinesPage>) {
        routes.form(.officeLines) { try await $0.assign() }
        routes.page(.officeLinesCSV) { try await $0.export() }
    }

    private static let filters = ["q", "from", "through", "account", "category", "person"]

    private var isFiltered: Bool { Self.filters.contains { visit.query[$0] != nil } }
    private var showsAll: Bool { visit.query["show"].map { $0 == "all" } ?? isFiltered }

    private func list() throws -> ListBankLines {
        try ListBankLines(
            waiting: !showsAll, limit: 50, cursor: cursor, q: visit.query["q"], from: queried("from"),
            through: queried("through"), account: queried("account"), category: queried("category"),
            person: queried("person"), suggests: true)
    }

    private func filtered(_ path: Link, show: String? = nil) -> Link {
        Self.filters.reduce(path.with(["show": show ?? visit.query["show"]])) { $0.with([$1: visit.query[$1]]) }
    }

    func show() async throws -> HTTPResponse {
        let lines = try await send(list())
        let accounts = try await send(ListBankAccounts()).items
        let categories = try await send(ListCategories()).items
        let views = segments(
            t("Show"),
            [
                (t("Waiting"), filtered(.officeLines, show: "waiting"), !showsAll),
                (t("All"), filtered(.officeLines, show: "all"), showsAll),
            ])
        let hasWork = isOperator && !showsAll && !lines.items.isEmpty
        let hasSure = lines.items.contains { !$0.suggestions.isEmpty }
        let buttons = [
            views,
            hasWork
                ? button(t("Check the sure suggestions"), to: .officeSureLines, hasSure ? .primary : .secondary) : nil,
            hasWork ? button(t("Go through the rest"), to: .officeNextLine, hasSure ? .secondary : .primary) : nil,
            lines.items.isEmpty
                ? nil : button(t("Download as CSV"), to: filtered(.officeLinesCSV), .quiet, icon: .download),
        ]
        let list =
            lines.items.isEmpty ? nothing : try await workbench(lines.items, categories: categories, accounts: accounts)
        let staysInWaiting = !showsAll && (isFiltered || !lines.items.isEmpty)
        let waitingOnly: HTML = #"<input type="hidden" name="show" value="waiting">"#
        let search = searchForm(
            .officeLines, placeholder: t("Name or amount"), isLive: false, keeping: staysInWaiting ? waitingOnly : nil)
        return office(
            .lines,
            """
            \(assignedNotice)\
            \(search)\
            \(filters(categories: categories, accounts: accounts))\
            \(actions(buttons))\
            \(list)\
            \(more(lines.next))
            """)
    }

    private var nothing: HTML {
        let upload = button(t("Upload a bank statement"), to: .officeStatements)
        guard isFiltered else {
            return empty(
                .check, t("Nothing is waiting"), t("Lines without a known reference would be listed here."), upload)
        }
        guard showsAll else {
            let ways = actions([
                button(t("See all waiting lines"), to: .officeLines),
                button(t("Search the assigned lines too"), to: filtered(.officeLines, show: "all"), .secondary),
            ])
            return empty(.search, t("No line fits"), t("Nothing waits for this search."), ways)
        }
        return empty(.search, t("No line fits"), t("Try fewer words, or a longer period."))
    }

    private func filters(categories: [BookCategory], accounts: [ClubAccount]) -> HTML {
        let any = [(value: "", label: t("All"))]
        let fields = [
            keptFilter("q"), keptFilter("person"), filter("from", t("First day"), type: "date"),
            filter("through", t("Last day"), type: "date"),
            accounts.count > 1
                ? filter("account", t("Account"), among: any + accounts.map { ("\($0.id)", $0.name) }) : nil,
            filter("category", t("Category"), among: any + categories.map { ("\($0.id)", label(of: $0)) }),
        ]
        let isOpen = ["from", "through", "account", "category"].contains { visit.query[$0] != nil }
        return folded(
            t("Filters"), icon: .settings, isOpen: isOpen, filterForm(.officeLines, fields, submit: t("Show")))
    }

    private func workbench(_ lines: [BankLine], categories: [BookCategory], accounts: [ClubAccount]) async throws
        -> HTML
    {
        guard isOperator else { return lineTable(lines, accounts: accounts) }
        let form = form(filtered(.officeLines), ["next": filtered(.officeLines).description])
        let options = try await destinations(categories: categories, accounts: accounts)
        let correction = form.checkbox("isCorrection", t("Correct the closed year"))
        let sure: HTML =
            #"<button class="button secondary" name="sure" value="on">\#(t("Accept their sure suggestions"))</button>"#
        return form.wrap(
            class: "workbench",
            """
            \(lineTable(lines, ticks: false, accounts: accounts))\
            <p class="fine keys">\(t("In the list, J and K move, X ticks, A ticks all, and Enter opens a line."))</p>\
            <div class="selection">\
            \(form.select("destination", t("Assign the ticked lines to"), options))\
            \(form.submit(t("Assign")))\
            \(if: lines.contains { !$0.suggestions.isEmpty }, sure)\
            \(if: lines.contains { $0.isLocked == true }, correction)\
            </div>
            """)
    }

    private func assign() async throws -> HTTPResponse {
        let assignment = try AssignBankLines(
            lines: tickedLines(), destination: isChecked("sure") ? nil : chosenDestination(),
            isCorrection: isChecked("isCorrection"))
        return redirect(to: filtered(.officeLines), after: try await send(assignment))
    }

    private func export() async throws -> HTTPResponse {
        let list = try list()
        let export = ExportBankLines(
            waiting: list.waiting, q: list.q, from: list.from, through: list.through, account: list.account,
            category: list.category, person: list.person)
        return attachment(try await send(export), named: "bank-lines.csv")
    }
}

/// All the lines that nothing else fits, to be accepted in one step.
final class SureLinesPage: Screen, Routed {
    static func routes(_ routes: inout Routes<SureLinesPage>) {
        routes.form(.officeSureLines) { page in
            page.redirect(to: .officeLines, after: try await page.send(AssignBankLines(lines: page.tickedLines())))
        }
    }

    func show() async throws -> HTTPResponse {
        let lines = try await send(ListSureLines()).items
        let form = form(.officeSureLines, ["next": Link.officeLines.description])
        let list = form.wrap(
            class: "workbench",
            """
            \(if: lines.count > 1, totals(of: lines))\
            \(lineTable(lines, ticks: true, accounts: try await send(ListBankAccounts()).items))\
            <div class="selection">\(form.submit(t("Accept the ticked suggestions"), icon: .check))</div>
            """)
        let nothing = empty(
            .check, t("No suggestion is sure"), t("Each line that you assign teaches Colletta for the next ones."),
            button(t("See the waiting lines"), to: .officeLines))
        let count = lines.count
        let lead =
            count == 1
            ? t("Nothing else fits this line. Untick it if it is wrong.")
            : t("Nothing else fits these \(count) lines. Untick any that is wrong.")
        let content = lines.isEmpty ? nothing : isOperator ? list : lineTable(lines)
        return office(
            .lines, title: t("Sure suggestions"), lead: lines.isEmpty ? nil : lead, "\(assignedNotice)\(content)")
    }

    /// One figure for each destination, with everybody's dues as one.
    private func totals(of lines: [BankLine]) -> HTML {
        var amounts: [String: [Money]] = [:]
        for line in lines {
            guard let sure = line.suggestions.first(where: { $0.isSure == true }) else { continue }
            let isDues = sure.destination.kind == .person
            let destination = isDues ? name(of: Destination.Kind.person, for: line) : title(of: sure, for: line)
            amounts[destination, default: []].append(line.amount)
        }
        let figures = amounts.sorted { $0.key < $1.key }.map { group -> (label: String, value: String?) in
            let label = "\(group.key) (\(t.spell(group.value.count)))"
            return (label, group.value.sum.map { t.spell($0, exact: true) })
        }
        return #"<div class="card">\#(facts(figures))</div>"#
    }
}

extension Link {
    static let officeSureLines = Link(path: "/office/sure-lines")
    fileprivate static let officeLinesCSV = Link(path: "/office/bank-lines.csv")
}
