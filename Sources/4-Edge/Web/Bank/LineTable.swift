import Addresses
import CollettaAPI
import Languages
import Markup
import Networking

/// The workbench's table of bank lines. With tick boxes, it belongs inside a form.
extension Screen {
    func lineTable(_ lines: [BankLine], ticks: Bool? = nil, accounts: [ClubAccount] = []) -> HTML {
        let sideAccounts = accounts.filter { !$0.isMain }
        let names = Dictionary(uniqueKeysWithValues: sideAccounts.map { ($0.id, $0.name) })
        let all: HTML =
            #"<th scope="col" class="tick"><input type="checkbox" data-tick-all aria-label="\#(t("Select all"))" hidden></th>"#
        return """
            <table class="table lines" data-keys>\
            <thead><tr>\
            \(if: ticks != nil, all)\
            <th scope="col">\(t("Who"))</th>\
            <th scope="col">\(t("Date"))</th>\
            <th scope="col">\(t("Assigned to"))</th>\
            <th scope="col" class="money">\(t("Amount"))</th>\
            </tr></thead>\
            <tbody>\(lines.map { row(of: $0, isTicked: ticks, on: $0.bankAccount.flatMap { names[$0] }) })</tbody>\
            </table>
            """
    }

    private func row(of line: BankLine, isTicked: Bool?, on account: String?) -> HTML {
        let title = title(name: line.name, text: line.text)
        let day = t.spell(line.day)
        let box = isTicked.map { isTicked -> HTML in
            let isOn = visit.fields.isEmpty ? isTicked : isChecked("line-\(line.id)")
            return
                #"<td class="tick"><input type="checkbox" name="line-\#(line.id)" aria-label="\#(title), \#(day)"\#(if: isOn, " checked")></td>"#
        }
        return """
            <tr>\
            \(box)\
            <th scope="row">\(link(title, to: .officeLine(line.id)))\(small: dotted(line.name == nil ? nil : line.text, line.note))</th>\
            <td><time>\(day)</time>\(small: account)</td>\
            <td>\(outcome(of: line))</td>\
            <td class="money">\(signed(line.amount))</td>\
            </tr>
            """
    }

    private func outcome(of line: BankLine) -> HTML {
        if let sure = line.suggestions.first(where: { $0.isSure == true }) {
            return "\(badge(t("Sure"), .info)) \(title(of: sure, for: line))\(small: reason(for: sure))"
        }
        let live = line.assignments.filter { $0.reversedAt == nil }
        let places = live.map { place(of: $0, for: line) }
        return line.state == .assigned
            ? "\(places.joined(separator: "; "))" : "\(stateBadge(of: line))\(small: places.joined(separator: "; "))"
    }

    func place(of assignment: Assignment, for line: BankLine) -> String {
        let kind = assignment.destination.kind
        if kind == .account, let account = assignment.label {
            return line.amount.minor > 0 ? t("From \(account)") : t("To \(account)")
        }
        return dotted(assignment.category ?? assignment.label ?? name(of: kind, for: line), assignment.person?.name)
    }

    func title(of suggestion: Suggestion, for line: BankLine) -> String {
        let kind = suggestion.destination.kind
        if kind == .pot, line.amount.minor > 0 { return dotted(t("Gift"), suggestion.label) }
        return dotted(kind == .category ? nil : name(of: kind, for: line), suggestion.label)
    }

    func reason(for suggestion: Suggestion) -> String {
        switch suggestion.reason {
        case .reference: t("Its reference is in the text")
        case .similarReference: t("The text has almost its reference")
        case .sameAmount: t("The amount is the same")
        case .sameSender: t("The same account as before")
        case .title: t("A word of its title is in the text")
        case .name where suggestion.destination.kind == .person: t("The name fits")
        case .name: t("Its name is in the text")
        case .rule: t("A rule matches it")
        case .move: t("The other account has its opposite")
        }
    }

    func name(of kind: Destination.Kind, for line: BankLine) -> String {
        t.name(of: kind, isCredit: line.amount.minor > 0)
    }

    /// Of a bank line.
    func title(name: String?, text: String) -> String { name ?? text.nonEmpty ?? t("Name not given") }

    func stateBadge(of line: BankLine) -> HTML {
        switch line.state {
        case .unmatched where line.isPaidTwice == true: badge(t("Paid twice?"), .error)
        case .undone: badge(t("Undone"))
        case .unmatched: badge(t("Unmatched"), .warning)
        case .assigned: badge(t("Assigned"), .success)
        case .doubtful where line.resembles == nil: badge(t("In doubt"), .warning)
        case .doubtful: badge(t("Perhaps a repeat"), .warning)
        case .duplicate: badge(t("A repeat"))
        case .replaced: badge(t("Replaced by its parts"))
        }
    }

    /// Where several lines can go at once. Read with `chosenDestination()`.
    func destinations(categories: [BookCategory], accounts: [ClubAccount]) async throws -> [(
        value: String, label: String
    )] {
        let campaigns = try await send(ListPots(organisation: .club)).items
        return [("", t("Choose…"))]
            + categories.filter { !$0.isArchived }.map { ("category \($0.id)", label(of: $0)) }
            + campaigns.map { ("pot \($0.id)", t("Campaign: \($0.title)")) }
            + (accounts.count > 1 ? accounts.map { ("account \($0.id)", t("Our account: \($0.name)")) } : [])
            + [("cashBox", t("Cash box"))]
    }

    func label(of category: BookCategory) -> String {
        category.kind == .income ? t("Income: \(category.name)") : t("Spending: \(category.name)")
    }

    func chosenDestination() throws -> Destination {
        let parts = text("destination").split(separator: " ").map(String.init)
        guard let kind = parts.first.flatMap(Destination.Kind.init) else {
            throw Problem.invalid("destination", "Choose one of these.")
        }
        return Destination(kind: kind, id: parts.dropFirst().first)
    }

    func tickedLines() throws -> [ID<BankLine>] {
        let lines: [ID<BankLine>] = ticked("line-").map(ID.init)
        guard !lines.isEmpty else { throw Problem(.invalidInput, "Tick at least one line.") }
        return lines
    }

    func redirect(to path: Link, after result: AssignedLines) -> HTTPResponse {
        redirect(to: path.with(["assigned": String(result.assigned)]))
    }

    var assignedNotice: HTML? {
        visit.query["assigned"].flatMap { Int($0) }.map {
            notice(.success, t("\($0) line is assigned.|\($0) lines are assigned."))
        }
    }
}
