import CollettaAPI
import Kernel
import Storage

extension ListBirthdays: Query {
    package func run(in context: ReadContext) throws -> Page<ComingBirthday> {
        let today = context.today
        let birthdays = try context.db.all(
            """
            SELECT \(Person.columns), birthday FROM relations CROSS JOIN members
            WHERE member_id = \(context.member().id) AND members.id = other_id AND relation = 'friend'
                AND birthday IS NOT NULL
            """
        ) { row in try ComingBirthday(person: Person(row), day: (row["birthday"] as Day).nextAnniversary(from: today)) }
        return Page(items: birthdays.filter { $0.day <= today.adding(days: 30) }.sorted { $0.day < $1.day })
    }
}

extension Day {
    /// On or after that day. 29 February falls on the 28th in other years.
    package func nextAnniversary(from first: Day) -> Day {
        let (_, month, day) = parts
        let candidates = [first.parts.year, first.parts.year + 1].compactMap {
            Day(year: $0, month: month, day: day) ?? Day(year: $0, month: month, day: day - 1)
        }
        return candidates.first { $0 >= first } ?? first
    }
}
