import Addresses
import CollettaAPI
import Languages
import Markup
import Networking

final class RulesPage: Screen, Routed {
    static func routes(_ routes: inout Routes<RulesPage>) {
        routes.page(.officeRules)
        routes.action(.officeRuleDelete(.parameter)) { try await $0.sendAndReturn(DeleteRule(id: $0.id())) }
    }

    func show() async throws -> HTTPResponse {
        let rules = try await send(ListRules(limit: 100, cursor: cursor))
        let new = isOperator ? button(t("Make a rule"), to: .officeNewRule, icon: .plus) : nil
        let nothing = empty(
            .list, t("No rules yet"), t("A rule files each line of a kind as soon as its statement is booked."), new)
        return office(
            .rules,
            rules.items.isEmpty
                ? nothing : "\(assignedNotice)\(actions([new]))\(rows(rules.items.map(row)))\(more(rules.next))")
    }

    private func row(_ rule: Rule) -> HTML {
        let match = rule.match
        let isCredit = match.direction == .credit
        let conditions = dotted(
            isCredit ? t("Money in") : t("Money out"), match.name.map { t("The name has “\($0)”") },
            match.text.map { t("The text has “\($0)”") }, match.account)
        return """
            <div>\
            <strong>\(rule.label ?? t.name(of: rule.destination.kind, isCredit: isCredit))</strong>\
            \(small: conditions)\
            </div>\
            \(if: isOperator, form(.officeRuleDelete(rule.id)).button(t("Delete")))
            """
    }
}

/// A rule is saved only as it was previewed.
final class NewRulePage: Screen, Routed {
    static func routes(_ routes: inout Routes<NewRulePage>) {
        routes.form(.officeNewRule) { page in
            let rule = try await page.send(CreateRule(match: page.match, destination: page.chosenDestination()))
            return page.redirect(
                to: page.next ?? .officeRules, after: AssignedLines(assigned: rule.assigned ?? 0, waiting: 0))
        }
    }

    private var match: RuleMatch {
        RuleMatch(
            text: visit.query["text"], name: visit.query["name"], account: visit.query["account"],
            direction: visit.query["direction"].flatMap(RuleMatch.Direction.init) ?? .debit)
    }

    func show() async throws -> HTTPResponse {
        let fields = [
            keptFilter("to"), keptFilter("next"),
            filter("direction", t("Lines with"), among: [("debit", t("Money out")), ("credit", t("Money in"))]),
            filter("name", t("Part of the name")), filter("text", t("Part of the text")),
            filter("account", t("Their account")),
        ]
        let isEmpty = match.text == nil && match.name == nil && match.account == nil
        return office(
            .rules, title: t("Make a rule"), lead: t("A line must fit all that you fill in."),
            "\(filterForm(.officeNewRule, fields, submit: t("Preview")))\(isEmpty ? nil : try await preview())")
    }

    private func preview() async throws -> HTML {
        let preview = try await send(
            PreviewRule(text: match.text, name: match.name, account: match.account, direction: match.direction))
        let options = try await destinations(
            categories: send(ListCategories()).items, accounts: send(ListBankAccounts()).items)
        let form = form(
            .officeNewRule,
            [
                "direction": match.direction?.rawValue, "name": match.name, "text": match.text,
                "account": match.account,
                "to": visit.query["to"], "next": visit.query["next"],
            ])
        let (count, waiting) = (preview.count, preview.waiting)
        let saving = form.wrap(
            """
            <p>\(t("It matches \(count) line.|It matches \(count) lines.")) \
            \(t("\(waiting) waiting line will be assigned.|\(waiting) waiting lines will be assigned."))</p>\
            \(form.select("destination", t("Assign them to"), options, value: visit.query["to"]))\
            \(if: isOperator, form.submit(t("Save the rule")))
            """
        )
        return "\(saving)\(if: !preview.lines.isEmpty, lineTable(preview.lines))"
    }
}

extension Link {
    static let officeRules = Link(path: "/office/rules")
    fileprivate static let officeNewRule = Link(path: "/office/rules/new")
    fileprivate static func officeRuleDelete(_ id: ID<Rule>) -> Link { Link(path: "/office/rules/\(id)/delete") }

    /// Money out goes by its payee. Money in, and a line with no name, go by a part of the text.
    static func officeNewRule(like line: BankLine, to destination: Destination) -> Link {
        let isCredit = line.amount.minor > 0
        let category = line.assignments.last { $0.destination == destination }?.label
        let opening = line.name == nil ? line.openingWords : nil
        let word = opening ?? line.keyword(for: category ?? "")
        let isByName = line.name != nil && (!isCredit || word == nil)
        return officeNewRule.with([
            "direction": isCredit ? "credit" : "debit", "name": isByName ? line.name : nil,
            "text": isByName ? nil : word,
            "to": "\(destination.kind.rawValue) \(destination.id ?? "")",
        ])
    }
}

extension BankLine {
    /// The first words of its text, up to a date or a number.
    fileprivate var openingWords: String? {
        let words: [Substring] = text.split(whereSeparator: \.isWhitespace)
        let opening = words.prefix(3).prefix(while: { word in !word.contains(where: \.isNumber) })
        let phrase: String = opening.joined(separator: " ")
        return phrase.count >= 4 ? phrase : nil
    }

    /// The word of its text that the category's name has too, or else the longest.
    fileprivate func keyword(for category: String) -> String? {
        let parts: [Substring] = text.split { !$0.isLetter }
        let words = parts.filter { $0.count >= 4 }.map { String($0) }
        let shared = words.first { category.lowercased().contains($0.lowercased()) }
        return shared ?? words.max { $0.count < $1.count }
    }
}
