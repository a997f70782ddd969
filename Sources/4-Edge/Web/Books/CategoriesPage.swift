import Addresses
import CollettaAPI
import Languages
import Markup
import Networking

final class CategoriesPage: Screen, Routed {
    static func routes(_ routes: inout Routes<CategoriesPage>) {
        routes.form(.officeCategories) { page in
            let lines = try page.ticked("budget-").compactMap { id in
                try page.optionalAmount("budget-" + id).map { BudgetLine(category: ID(id), amount: $0) }
            }
            try await page.send(SetBudget(year: page.year, lines: lines))
            return page.redirect(to: page.path(of: page.year), .saved)
        }
        routes.action(.officeNewCategory) {
            try await $0.sendAndReturn(CreateCategory(name: $0.text("name"), kind: $0.choice("kind")))
        }
        routes.action(.officeCategory(.parameter)) {
            try await $0.sendAndReturn(
                UpdateCategory(
                    id: $0.id(), name: $0.text("name"), isDonation: $0.isChecked("isDonation"),
                    isArchived: $0.isChecked("isArchived")))
        }
    }

    private var year: Int { visit.query["year"].flatMap { Int16($0) }.map(Int.init) ?? today.parts.year }

    private func path(of year: Int) -> Link { .officeCategories.with(["year": String(year)]) }

    func show() async throws -> HTTPResponse {
        let categories = try await send(ListCategories(year: year)).items
        let years = segments(t("Year"), ((year - 1)...(year + 1)).map { (String($0), path(of: $0), $0 == year) })
        let budget = form(path(of: year))
        let before = try await reportOfYearBefore()
        func fields(of kind: BookCategory.Kind) -> [HTML] {
            categories.filter { $0.kind == kind && (!$0.isArchived || $0.budget != nil) }.map {
                budget.amount(
                    "budget-\($0.id)", $0.name, value: $0.budget, hint: figures(of: $0, in: before), isOptional: nil)
            }
        }
        let sides: HTML = """
            <h2>\(t("Budget for \(String(year))"))</h2>\
            <div class="columns">\
            <fieldset><legend>\(t("Income"))</legend>\(fields(of: .income))</fieldset>\
            <fieldset><legend>\(t("Spending"))</legend>\(fields(of: .spending))</fieldset>\
            </div>\
            \(if: isOperator, budget.submit(t("Save the budget")))
            """
        return office(
            .categories,
            "\(actions([years]))\(budget.wrap(sides))\(if: isOperator, section(t("Categories"), "\(adding)\(categories.map(editing))"))"
        )
    }

    private func reportOfYearBefore() async throws -> AnnualReport? {
        guard (1901...9999).contains(year) else { return nil }
        guard let from = Day(year: year - 1, month: 1, day: 1), let through = Day(year: year - 1, month: 12, day: 31)
        else { return nil }
        return try await send(GetAnnualReport(from: from, through: through))
    }

    private func figures(of category: BookCategory, in report: AnnualReport?) -> String? {
        guard let report else { return nil }
        let lines = category.kind == .income ? report.income + report.idleIncome : report.spending + report.idleSpending
        guard let line = lines.first(where: { $0.category == category.id.description }) else { return nil }
        let before = String(year - 1)
        guard let budget = line.budget else { return t("In \(before): \(line.amount)") }
        return t("In \(before): \(line.amount), with a budget of \(budget)")
    }

    private var adding: HTML {
        let form = form(.officeNewCategory)
        return form.disclosure(
            t("Add a category"), icon: .plus,
            """
            \(form.input("name", t("Name")))\
            \(form.select("kind", t("Kind"), [("spending", t("Spending")), ("income", t("Income"))]))\
            \(form.submit(t("Add the category")))
            """)
    }

    private func editing(_ category: BookCategory) -> HTML {
        let form = form(.officeCategory(category.id))
        let receipts = form.checkbox("isDonation", t("Its payers get donation receipts"), isOn: category.isDonation)
        return form.disclosure(
            dotted(label(of: category), category.isArchived ? t("No longer offered") : nil),
            """
            \(form.input("name", t("Name"), value: category.name))\
            \(if: category.kind == .income, receipts)\
            \(form.checkbox("isArchived", t("No longer offered"), isOn: category.isArchived))\
            \(form.submit(t("Save"), .secondary))
            """)
    }
}

extension Link {
    static let officeCategories = Link(path: "/office/categories")
    fileprivate static let officeNewCategory = Link(path: "/office/new-category")
    fileprivate static func officeCategory(_ id: ID<BookCategory>) -> Link { Link(path: "/office/categories/\(id)") }
}
