import Addresses
import CollettaAPI
import Languages
import Markup
import Networking

final class DuesListPage: Screen, Routed {
    static func routes(_ routes: inout Routes<DuesListPage>) { routes.form(.officeDues) { try await $0.create() } }

    func show() async throws -> HTTPResponse {
        let dues = try await send(ListDues(cursor: cursor))
        let items = dues.items.map {
            menuItem(
                "\(Icon.people)", $0.title,
                dotted(t("\($0.settled) of \($0.people) have paid"), t("\($0.paid) of \($0.asked)")),
                to: .officeDues($0.id))
        }
        let form = form(.officeDues)
        let fields = try await fields(form)
        let asking = items.isEmpty ? form.wrap(fields) : form.disclosure(t("Ask for dues"), icon: .plus, fields)
        return office(
            .dues, lead: t("Dues, or any sum that you ask of named people. Each gets a reference of their own."),
            "\(if: !items.isEmpty, "\(menu(items))\(more(dues.next))")\(if: isOperator, asking)")
    }

    private func fields(_ form: Form) async throws -> HTML {
        let categories = try await send(ListCategories()).items.filter { $0.kind == .income && !$0.isArchived }
        let rates = try await send(ListRates()).items.enumerated().map { index, rate -> HTML in
            let label = t("Rate “\(rate.name)” (\(rate.members))")
            return
                "\(form.hidden("rate-\(index)", rate.name))\(form.amount("amount-\(index)", label, isOptional: true))"
        }
        let hint = rates.isEmpty ? nil : t("For everyone whose rate has no amount below.")
        let isAmountOptional: Bool? = rates.isEmpty ? false : nil
        let exemption: HTML = #"<p class="fine">\#(t("A rate of 0 exempts its members."))</p>"#
        return """
            \(form.input("title", t("Title"), value: t("Dues \(String(today.parts.year))")))\
            \(form.amount("amount", t("Amount"), hint: hint, isOptional: isAmountOptional))\
            \(rates)\
            \(if: !rates.isEmpty, exemption)\
            \(form.input("dueOn", t("Due on"), type: "date", value: today.adding(days: 30).description))\
            \(form.select("category", t("Category"), categories.map { ("\($0.id)", $0.name) }))\
            \(form.textArea("people", t("Only these people"), rows: 2, hint: t("One name or membership number on each line. Leave it empty to ask all members."), isOptional: true))\
            <p class="fine">\(t("This sends nothing. You mail or print on the next page."))</p>\
            \(form.submit(t("Ask for the dues")))
            """
    }

    private func create() async throws -> HTTPResponse {
        guard let dueOn: Day = try value("dueOn") else { throw Problem.required("dueOn") }
        let rates = try ticked("rate-").compactMap { index in
            try optionalAmount("amount-" + index).map { DuesRate(name: text("rate-" + index), amount: $0) }
        }
        let people = try await namedPeople()
        let usual = try await usualAmount(beside: rates, isForEveryone: people.isEmpty)
        let dues = try await send(
            CreateDues(
                title: text("title"), amount: usual, dueOn: dueOn, category: ID(text("category")),
                people: people.isEmpty ? nil : people, everyone: people.isEmpty, rates: rates))
        return redirect(to: .officeDues(dues.id))
    }

    /// It may be left empty where every member's rate has an amount. The highest of them then stands in.
    private func usualAmount(beside rates: [DuesRate], isForEveryone: Bool) async throws -> Money {
        if let typed = try optionalAmount("amount") { return typed }
        let highest = rates.map(\.amount).max { $0.minor < $1.minor }
        guard isForEveryone, let highest else { throw Problem.required("amount") }
        let priced = Set(rates.map(\.name))
        let members: [Contact] = try await all(ListContacts(group: .members))
        guard members.allSatisfy({ priced.contains($0.details.rate ?? "") }) else {
            throw Problem.invalid("amount", "Enter an amount for the members whose rate has none.")
        }
        return highest
    }

    private func namedPeople() async throws -> [ID<Contact>] {
        let names = text("people").split(whereSeparator: \.isNewline).compactMap { String($0).oneLine.nonEmpty }
        guard names.count <= 500 else { throw Problem.invalid("people", "Name at most 500 people.") }
        var people: [ID<Contact>] = []
        for name in names {
            let found = try await send(ListContacts(q: name, limit: 100)).items
            let exact = found.filter { $0.details.number == name || $0.name.lowercased() == name.lowercased() }
            let fitting = exact.isEmpty && Int(name) == nil ? found : exact
            guard fitting.count == 1 else {
                let words =
                    fitting.isEmpty
                    ? Message("Nobody in the register fits “\(name)”.")
                    : Message("Several people fit “\(name)”. Use the membership number.")
                throw Problem.invalid("people", words)
            }
            people += fitting.map(\.id)
        }
        return people
    }
}

extension Link {
    static let officeDues = Link(path: "/office/dues")
}
