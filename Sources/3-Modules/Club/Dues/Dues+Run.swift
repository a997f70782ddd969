import CollettaAPI
import Kernel
import Storage

extension CreateDues: Command {
    package var clearance: Clearance { .none(because: "It only asks for money.") }

    package func run(in context: WriteContext) throws -> Dues {
        guard try context.db.category(category, field: "category").kind == .income else {
            throw Problem.invalid("category", "Choose a category of income.")
        }
        let dues = try DuesRecord(
            id: context.newID(), title: Input.line(title, "title", atMost: 120), amount: context.minor(of: amount),
            dueOn: dueOn, category: category)
        try context.db.save(dues)
        var byRate: [String?: Int] = [:]
        for rate in rates ?? [] {
            byRate[rate.name.oneLine.lowercased()] = try context.minorOrZero(of: rate.amount, "rates")
        }
        for var person in try asked(in: context) {
            let minor = byRate[person.rate?.lowercased()] ?? dues.amount
            guard minor > 0 else { continue }
            _ = try context.charges.ask(person.id, for: minor, of: dues.id)
            try context.people.list(&person)
        }
        return try context.charges.presented(dues)
    }

    /// By name, which is then the order of their charges.
    private func asked(in context: WriteContext) throws -> [PersonRecord] {
        guard (everyone == true) != (people != nil) else {
            throw Problem.invalid("people", "Name some people, or else ask everyone.")
        }
        let named = try people.map { ids in try ids.map(context.people.find) }
        let asked = try named ?? context.db.people(where: "is_member = 1")
        guard !asked.isEmpty else {
            throw Problem.invalid("people", "There is nobody to ask. Add members to the register first.")
        }
        var seen: Set<ID<Contact>> = []
        return asked.filter { seen.insert($0.id).inserted }.map { ($0.sortName, $0) }.sorted { $0.0 < $1.0 }.map(\.1)
    }
}

extension ListDues: Query {
    package func run(in context: ReadContext) throws -> Page<Dues> {
        let window = try window()
        let all: [DuesRecord] = try context.db.records(where: "1 = 1 \(window.newestFirst(by: "id"))")
        return try window.page(all, key: \.id, item: context.charges.presented)
    }
}

extension GetDues: Query {
    package func run(in context: ReadContext) throws -> Dues {
        try context.charges.presented(context.db.dues(id))
    }
}

extension DeleteDues: Command {
    package var clearance: Clearance { .none(because: "It moves no money.") }

    package func run(in context: WriteContext) throws -> Done {
        let dues = try context.db.dues(id)
        let isUsed: SQL =
            "kind = 'dues' AND reversed_at IS NULL AND target_id IN (SELECT id FROM charges WHERE dues_id = \(id))"
        guard try !context.db.exists("SELECT 1 FROM assignments WHERE \(isUsed)") else {
            throw Problem(.wrongState, "Some of these dues are paid. Undo those payments first.")
        }
        try context.db.execute("DELETE FROM charges WHERE dues_id = \(dues.id)")
        try context.db.execute("DELETE FROM dues WHERE id = \(dues.id)")
        return Done()
    }
}

extension ListRates: Query {
    package func run(in context: ReadContext) throws -> Page<RateInUse> {
        let rates = try context.db.all(
            """
            SELECT MIN(rate) AS name, COUNT(*) AS members FROM people WHERE is_member = 1 AND rate IS NOT NULL
            GROUP BY LOWER(rate) ORDER BY 2 DESC, 1 LIMIT 50
            """
        ) { row in try RateInUse(name: row["name"], members: row["members"]) }
        return Page(items: rates)
    }
}

extension ListCharges: Query {
    package func run(in context: ReadContext) throws -> Page<Charge> {
        let window = try window()
        let dues = try context.db.dues(id)
        let isOpen: SQL = open == true ? "AND paid < amount" : ""
        let charges = try context.db.charges(
            where: "dues_id = \(dues.id) AND id > \(window.cursor ?? "") \(isOpen) ORDER BY id \(window.limit)")
        return try window.page(charges, key: \.id, item: context.charges.presented)
    }
}

extension SetCharge: Command {
    package var clearance: Clearance { .none(because: "It only asks for money.") }

    package func run(in context: WriteContext) throws -> Charge {
        let dues = try context.db.dues(id)
        var person = try context.people.find(person)
        let minor = try context.minorOrZero(of: amount, "amount")
        var charge =
            try context.db.charge(of: person.id, for: id) ?? context.charges.ask(person.id, for: minor, of: dues.id)
        guard minor >= charge.paid else {
            throw Problem.invalid("amount", "They have paid \(context.money(charge.paid)) already.")
        }
        charge.amount = minor
        try context.db.save(charge)
        try context.people.list(&person)
        return try context.charges.presented(charge)
    }
}

extension Charges {
    fileprivate func presented(_ dues: DuesRecord) throws -> Dues {
        try db.first(
            """
            SELECT COUNT(*) AS people, COUNT(CASE WHEN paid = amount THEN 1 END) AS settled,
                CAST(COALESCE(SUM(amount), 0) AS BIGINT) AS asked, CAST(COALESCE(SUM(paid), 0) AS BIGINT) AS paid
            FROM charges WHERE dues_id = \(dues.id) AND amount > 0
            """
        ) { row in
            try Dues(
                id: dues.id, title: dues.title, amount: money(dues.amount), dueOn: dues.dueOn, category: dues.category,
                people: row["people"], settled: row["settled"], asked: money(row["asked"]), paid: money(row["paid"]))
        }.orNotFound()
    }
}

extension People where DB == Writing {
    /// Whoever is asked for money is more than a name on a bank line.
    fileprivate func list(_ person: inout PersonRecord) throws {
        guard person.standing == .seen else { return }
        person.standing = .listed
        try db.store(person)
    }
}

extension Context {
    fileprivate func minorOrZero(of amount: Money, _ field: String) throws -> Int {
        try amount == money(0) ? 0 : minor(of: amount, field)
    }
}
