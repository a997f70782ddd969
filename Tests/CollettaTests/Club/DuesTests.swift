import CollettaAPI
import Foundation
import Testing

@Suite(.serialized) struct DuesTests {
    @Test(arguments: Backend.all)
    func `a reference pays in parts, pays for a family, and leaves what is too much waiting`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let anna = try await world.person("Anna Lang", family: "Lang")
            try await world.person("Ben Lang", family: "Lang", rate: "Youth")
            let carla = try await world.person("Carla Rund")
            try await world.person("Dora Alt", rate: "Honorary")
            let dues = try await world.ask(
                6000,
                rates: [DuesRate(name: "youth", amount: cents(2000)), DuesRate(name: "Honorary", amount: cents(0))])
            let (annas, carlas) = try await (world.reference(of: anna), world.reference(of: carla))

            try await world.book(world.line(8000, annas, by: "X"), world.line(2500, carlas, by: "Y"))
            #expect(try await world.paid(dues) == [6000, 2000, 2500])
            try await world.book(world.line(4000, carlas, by: "Y"), world.line(100, carlas, by: "Y"))
            #expect(try await world.paid(dues) == [6000, 2000, 6000])
            #expect(try await world.books().unmatched == cents(600))
            #expect(try await world.report().income.amounts == ["Dues": 14_000])
        }
    }

    @Test(arguments: Backend.all) func `only a line that nothing else fits is sure`(backend: Backend) async throws {
        try await World.run(backend) { world in
            for name in [
                "Anna Größer", "Hans Müller", "Hans Müller", "Ida Roth", "Jan Roth", "Karl Alt", "Lena Alt", "Max Neu",
                "Olga Zorn", "Paul Ernst",
            ] {
                try await world.person(name)
            }
            let dues = try await world.ask(6000)
            try await world.book(
                world.line(6000, "Beitrag", by: "GROESSER, ANNA"), world.line(6000, "Beitrag", by: "Hans Mueller"),
                world.line(12_000, "Beitrag Ida und Jan", by: "ROTH IDA"),
                world.line(6000, "Beitrag Lena", by: "Karl Alt"),
                world.line(5000, "Beitrag", by: "Max Neu"), world.line(6000, "Spende", by: "Olga Zorn"),
                world.line(6000, "Beitrag", by: "Paul Ernst"), world.line(6000, "", by: "ERNST PAUL"))
            let result = try await world.acceptSure()
            #expect(result.assigned == 2)
            #expect(result.waiting == 6)
            #expect(try await world.paid(dues) == [6000, 0, 0, 6000, 6000, 0, 0, 0, 0, 0])
        }
    }

    @Test func `an account that was chosen once tells namesakes apart, until that choice is undone`() async throws {
        try await World.run(.sqlite) { world in
            let (_, second) = try await (world.person("Hans Müller"), world.person("Hans Müller"))
            try await world.ask(6000)
            try await world.book(world.line(2000, "Beitrag", by: "H MUELLER", account: World.ibans[0]))
            let first = try await world.assign(world.lastLine(), to: .person, second)
            try await world.book(world.line(4000, "Rest", by: "H MUELLER", account: World.ibans[0]))
            #expect(try await world.lastLine().suggestions.first { $0.isSure == true }?.destination.id == "\(second)")

            try await world.treasurer(ReverseAssignment(id: first.assignments[0].id))
            #expect(try await world.treasurer(ListSureLines()).items.isEmpty)
        }
    }

    @Test(arguments: Backend.all) func `merged entries owe once, and both references keep working`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let (kept, gone) = try await (
                world.person("Anna Lang"), world.person("Anna Kurz", email: "anna@example.org")
            )
            let dues = try await world.ask(6000)
            let reference = try await world.reference(of: gone)
            try await world.book(world.line(1000, reference, by: "X"))
            #expect(try await world.treasurer(MergeContacts(id: kept, other: gone)).details.email == "anna@example.org")
            try await world.book(world.line(5000, reference, by: "X"))
            #expect(try await world.paid(dues) == [6000])
            #expect(try await world.treasurer(ListBankLines(person: kept)).items.count == 2)
        }
    }

    @Test(arguments: Backend.all) func `a reminder reaches each debtor once a day, and its link needs no sign-in`(
        backend: Backend
    ) async throws {
        try await World.run(backend) { world in
            let anna = try await world.person("Anna Lang", email: "anna@example.org")
            let ben = try await world.person("Ben Kurz")
            let dues = try await world.ask(6000)
            for expected in [1, 0] {
                let mailing = try await world.treasurer(RemindOfDues(id: dues))
                #expect(mailing.mailed == expected)
                #expect(mailing.unreached == 1)
                await world.pass()
            }
            let mail = await world.mail(to: "anna@example.org")
            #expect(mail.count == 1)
            let key = linkToken(mail.first?.text)
            #expect(try await world.guest(GetOwnDues(id: anna, key: key)).transfer?.amount == cents(6000))
            #expect(await world.guest.refusal(GetOwnDues(id: ben, key: key)) == .notFound)

            try await world.treasurer(EraseContact(id: anna))
            #expect(await world.guest.refusal(GetOwnDues(id: anna, key: key)) == .notFound)
            #expect(try await world.treasurer(ListAuditRecords(q: "anna")).items.isEmpty)
        }
    }

    @Test func `all members are invited at once, and an account joins its entry`() async throws {
        try await World.run(.sqlite, live: true) { world in
            let anna = try await world.person("Anna Lang", email: "lang@example.org")
            let ben = try await world.person("Ben Lang", email: "lang@example.org")
            for _ in 0..<2 {
                try await world.treasurer(InviteContacts())
                await world.pass()
            }
            let mail = await world.mail(to: "lang@example.org")
            #expect(mail.count == 1)
            try await world.guest(
                SignUp(
                    email: "lang@example.org", password: World.password, username: "benny", name: "Ben Lang",
                    invitation: linkToken(mail.first?.text)))
            #expect(try await world.treasurer(GetContact(id: ben)).username == "benny")
            #expect(try await world.treasurer(GetContact(id: anna)).username == nil)
        }
    }
}
