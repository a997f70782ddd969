import CollettaAPI
import Formats
import Kernel

/// The treasurer's side: a register, dues, rules, a budget, and bank lines that are filed back to last New Year.
extension Demo {
    /// Books and files every payment from `start` to the day on which the demo's month begins. Returns the later ones.
    func keepBooks(from start: Day) async throws -> [Movement] {
        for (index, rower) in DemoBooks.rowers.enumerated() {
            let details = ContactDetails(
                name: rower.name, number: String(index + 101), email: rower.email,
                street: "\(index + 2) Fictional Towpath", postalCode: "00000", town: "Nowhere", rate: rower.rate,
                family: rower.family, isMember: true)
            _ = try await dispatcher.send(AddContact(details: details), .console)
        }
        let wording = SetReceiptWording(
            legalDetails: "Fictional association no. 0000", text: "Nothing was given in return for these donations.",
            signer: "Tilda Example, treasurer")
        _ = try await dispatcher.send(wording, .console)

        let year = start.parts.year
        var movements = try await planRegularPayments(in: [year, year + 1])
        let charges = try await askForDues(of: year, dueOn: start.adding(days: 58))
        for (index, charge) in charges.enumerated() {
            movements.append(payment(of: charge, on: start.adding(days: 20 + 3 * index), saying: charge.reference))
        }
        return try await bookWhatIsDue(of: movements)
    }

    /// Returns those whose day is still to come.
    func bookWhatIsDue(of movements: [Movement]) async throws -> [Movement] {
        let day = try await today()
        let due = movements.filter { $0.day <= day }
        if !due.isEmpty { try await book(due, as: "DEMO-\(day)") }
        return movements.filter { $0.day > day }
    }

    /// Of this year's dues, five are paid, two wait as sure suggestions, and the rest are open.
    func collectDues() async throws -> [Movement] {
        let day = try await today()
        let charges = try await askForDues(of: day.parts.year, dueOn: day.adding(days: 14))
        return charges.prefix(7).enumerated().map { index, charge in
            payment(of: charge, on: day, saying: index < 5 ? charge.reference : "Membership")
        }
    }

    /// Gives each regular payment its rule and its budget, and returns its bank lines of those years.
    private func planRegularPayments(in years: [Int]) async throws -> [Movement] {
        var budget = [BudgetLine(category: try await category(named: "Dues"), amount: euros(1200))]
        var movements: [Movement] = []
        for regular in DemoBooks.regularPayments {
            let id = try await category(named: regular.category)
            let rule = CreateRule(
                match: RuleMatch(text: regular.text), destination: Destination(kind: .category, id: id.description))
            _ = try await dispatcher.send(rule, .console)
            budget.append(BudgetLine(category: id, amount: euros(regular.budget)))
            for year in years {
                for (index, month) in regular.months.enumerated() {
                    let day = try Day(year: year, month: month, day: 1).orNotFound()
                    let name = regular.parties[index % regular.parties.count]
                    movements.append(Movement(day: day, amount: euros(regular.euros), name: name, text: regular.text))
                }
            }
        }
        for year in years {
            _ = try await dispatcher.send(SetBudget(year: year, lines: budget), .console)
        }
        return movements
    }

    private func askForDues(of year: Int, dueOn: Day) async throws -> [Charge] {
        let heading = try await category(named: "Dues")
        let request = CreateDues(
            title: "Dues \(year)", amount: euros(120), dueOn: dueOn, category: heading, everyone: true,
            rates: [DuesRate(name: "Youth", amount: euros(60))])
        let dues = try await dispatcher.send(request, .console)
        return try await dispatcher.send(ListCharges(id: dues.id), .console).items
    }

    private func payment(of charge: Charge, on day: Day, saying text: String) -> Movement {
        Movement(day: day, amount: charge.amount, name: charge.person.name, text: text)
    }

    private func category(named name: String) async throws -> ID<BookCategory> {
        let categories = try await dispatcher.send(ListCategories(), .console).items
        return try categories.first(where: { $0.name == name }).orNotFound().id
    }
}
