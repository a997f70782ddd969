import CollettaAPI
import Kernel
import Storage

extension ListCategories: Query {
    package func run(in context: ReadContext) throws -> Page<BookCategory> {
        let budget = try context.db.budget(of: year ?? context.today.parts.year)
        return Page(items: try context.db.categories().map { $0.presented(budget: budget[$0.id].map(context.money)) })
    }
}

extension CreateCategory: Command {
    private static let maximumCount = 500

    package var clearance: Clearance { .none(because: "What it makes is empty.") }

    package func run(in context: WriteContext) throws -> BookCategory {
        let name = try Input.line(name, "name", atMost: 60)
        let all = try context.db.categories()
        let known = all.first { $0.isCalled(name, kind) }
        guard known != nil || all.count < Self.maximumCount else {
            throw Problem(.wrongState, "There can be at most \(Self.maximumCount) categories.")
        }
        var category = known ?? CategoryRecord(id: context.newID(), name: name, kind: kind)
        category.isArchived = false
        category.isDonation = category.isDonation || (kind == .income && isDonation == true)
        try context.db.save(category)
        return category.presented()
    }
}

extension UpdateCategory: Command {
    package var clearance: Clearance { .none(because: "It only changes words.") }

    package func run(in context: WriteContext) throws -> BookCategory {
        var category = try context.db.category(id)
        let wasDonation = category.isDonation
        category.name = try name.map { try Input.line($0, "name", atMost: 60) } ?? category.name
        guard try !context.db.categories().contains(where: { $0.id != id && $0.isCalled(category.name, category.kind) })
        else { throw Problem(.alreadyTaken, "Another category has this name.", field: "name") }
        category.isDonation = category.kind == .income && isDonation ?? category.isDonation
        category.isArchived = isArchived ?? category.isArchived
        try context.db.save(category)
        if wasDonation, !category.isDonation { try context.publish(DonationsUnmarked(category: id)) }
        return category.presented()
    }
}

extension SetBudget: Command {
    package var clearance: Clearance { .none(because: "A budget limits nothing.") }

    package func run(in context: WriteContext) throws -> Done {
        _ = try Input.number(year, "year", in: 1900...9998)
        if try context.db.exists("SELECT 1 FROM closed_years WHERE SUBSTR(first_day, 1, 4) = \(String(year))") {
            throw Problem(.wrongState, "This year is closed, and so is its budget.")
        }
        try context.db.execute("DELETE FROM budgets WHERE year = \(year)")
        for line in lines where line.amount.minor != 0 {
            let category = try context.db.category(line.category, field: "lines")
            let minor = try context.minor(of: line.amount, "lines")
            try context.db.execute(
                """
                INSERT INTO budgets (year, category_id, amount) VALUES (\(year), \(category.id), \(minor))
                ON CONFLICT (year, category_id) DO UPDATE SET amount = excluded.amount
                """)
        }
        return Done()
    }
}

extension CategoryRecord {
    fileprivate func isCalled(_ name: String, _ kind: BookCategory.Kind) -> Bool {
        self.kind == kind && self.name.lowercased() == name.lowercased()
    }

    func presented(budget: Money? = nil) -> BookCategory {
        BookCategory(id: id, name: name, kind: kind, isDonation: isDonation, isArchived: isArchived, budget: budget)
    }
}
