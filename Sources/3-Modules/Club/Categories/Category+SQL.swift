import CollettaAPI
import Identity
import Kernel
import Languages
import Storage

package struct CategoryRecord: Sendable {
    package var id: ID<BookCategory>
    package var name: String
    package var kind: BookCategory.Kind
    package var isDonation = false
    var isArchived = false
}

extension BookCategory.Kind: SQLConvertible {}

extension CategoryRecord: Record {
    package static let table = Table<Self>(
        "categories",
        blank: CategoryRecord(id: .blank, name: "", kind: .income),
        [
            .key("id", \.id),
            .changing("name", \.name),
            .fixed("kind", \.kind),
            .changing("is_donation", \.isDonation),
            .changing("is_archived", \.isArchived),
        ])
}

extension Reading {
    /// Income first, and then in the order of their making.
    package func categories() throws -> [CategoryRecord] {
        try records(where: "1 = 1 ORDER BY kind, id")
    }

    package func category(_ id: ID<BookCategory>, field: String? = nil) throws -> CategoryRecord {
        guard let category: CategoryRecord = try record(where: "id = \(id)") else {
            throw field.map { Problem.invalid($0, "Choose a category.") } ?? Problem.notFound
        }
        return category
    }

    /// Those that members choose from when they spend the club's money.
    package func spendingCategories() throws -> [BookCategory] {
        try categories().filter { $0.kind == .spending && !$0.isArchived }.map { $0.presented() }
    }

    package func spendingCategory(_ id: ID<BookCategory>) throws -> ID<BookCategory> {
        guard try category(id, field: "category").kind == .spending else {
            throw Problem.invalid("category", "Choose a category of spending.")
        }
        return id
    }

    package func budget(of year: Int) throws -> [ID<BookCategory>: Int] {
        let lines: [(ID<BookCategory>, Int)] = try all("SELECT category_id, amount FROM budgets WHERE year = \(year)") {
            row in try (row["category_id"], row["amount"])
        }
        return Dictionary(uniqueKeysWithValues: lines)
    }

    /// It and every day before it are locked.
    package func lastClosedDay() throws -> Day? {
        try value("SELECT MAX(last_day) FROM closed_years")
    }
}

extension Categories where DB == Writing {
    /// In the language of the first operator.
    func addStarterSet() throws {
        let founder = try db.owners(of: .club).first.map(members.find)
        let language = Language.named(founder?.language) ?? .english
        let donations = Message("Donations")
        let income = [
            Message("Dues"), donations, Message("Grants"), Message("Events and sales"), Message("Other income"),
        ]
        let spending = [
            Message("Rent and utilities"), Message("Insurance"), Message("Equipment"), Message("Events and travel"),
            Message("Administration"), Message("Bank charges"), Message("Other spending"),
        ]
        for name in income + spending {
            try db.save(
                CategoryRecord(
                    id: newID(), name: language(name), kind: income.contains(name) ? .income : .spending,
                    isDonation: name == donations))
        }
    }
}

extension Problem {
    package static let hasNoCategories = Problem.invalid("category", "Only the club's own money has categories.")
}
