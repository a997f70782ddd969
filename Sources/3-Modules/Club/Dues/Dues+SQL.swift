import CollettaAPI
import Giving
import Kernel
import Storage

package struct DuesRecord: Sendable {
    package var id: ID<Dues>
    package var title: String
    var amount: Int
    package var dueOn: Day
    package var category: ID<BookCategory>
}

package struct ChargeRecord: Sendable {
    package var id: ID<Charge>
    package var dues: ID<Dues>
    package var person: ID<Contact>
    package var amount: Int
    package var paid = 0
    package var remindedOn: Day?

    package var open: Int { amount - paid }
}

extension DuesRecord: Record {
    package static let table = Table<Self>(
        "dues",
        blank: DuesRecord(id: .blank, title: "", amount: 0, dueOn: .blank, category: .blank),
        [
            .key("id", \.id),
            .changing("title", \.title),
            .fixed("amount", \.amount),
            .fixed("due_on", \.dueOn),
            .fixed("category_id", \.category),
        ])
}

extension ChargeRecord: Record {
    package static let table = Table<Self>(
        "charges",
        blank: ChargeRecord(id: .blank, dues: .blank, person: .blank, amount: 0),
        [
            .key("id", \.id),
            .fixed("dues_id", \.dues),
            .changing("person_id", \.person),
            .changing("amount", \.amount),
            .changing("paid", \.paid),
            .changing("reminded_on", \.remindedOn),
        ])
}

extension Reading {
    package func dues(_ id: ID<Dues>) throws -> DuesRecord {
        try (record(where: "id = \(id)") as DuesRecord?).orNotFound()
    }

    package func charges(where condition: SQL) throws -> [ChargeRecord] {
        try records(where: condition)
    }

    package func charge(_ id: ID<Charge>) throws -> ChargeRecord {
        try charges(where: "id = \(id)").first.orNotFound()
    }

    /// Those that fall due first come first.
    package func openCharges(of people: [ID<Contact>]) throws -> [ChargeRecord] {
        try charges(where: "person_id IN (\(list: people)) AND paid < amount ORDER BY \(dueDay), id")
    }

    func charge(of person: ID<Contact>, for dues: ID<Dues>) throws -> ChargeRecord? {
        try charges(where: "person_id = \(person) AND dues_id = \(dues)").first
    }
}

/// Of a row of `charges`.
let dueDay: SQL = "(SELECT due_on FROM dues WHERE dues.id = dues_id)"

extension [ChargeRecord] {
    package var open: Int { reduce(0) { $0 + $1.open } }
}

extension Charges {
    package func presented(_ charge: ChargeRecord) throws -> Charge {
        let dues = try db.dues(charge.dues)
        return try Charge(
            id: charge.id, dues: dues.id, title: dues.title, dueOn: dues.dueOn, person: people.label(of: charge.person),
            amount: money(charge.amount), paid: money(charge.paid),
            reference: db.reference(of: .person(charge.person)).creditorReference, remindedOn: charge.remindedOn)
    }

    /// The latest 100.
    package func presented(of people: [ID<Contact>]) throws -> [Charge] {
        try db.charges(where: "person_id IN (\(list: people)) ORDER BY \(dueDay) DESC, id LIMIT 100").map(presented)
    }
}
