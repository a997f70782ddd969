import CollettaAPI
import Foundation
import Testing

/// What is concluded from who paid before.
@Suite(.serialized) struct PayerTests {
    @Test func `a gift by reference makes no habit of the payer's other lines`() async throws {
        try await World.run(.sqlite) { world in
            let reference = try await world.guest(GetPotBankTransfer(id: world.clubCampaign())).reference
            try await world.book(world.line(1500, reference, by: "Tomas Lange", account: World.ibans[0]))
            try await world.book(world.line(1500, "Support", by: "Tomas Lange", account: World.ibans[0]))
            #expect(try await world.treasurer(ListSureLines()).items.isEmpty)
        }
    }

    @Test(arguments: Backend.all) func `an instalment like one that was assigned is sure`(backend: Backend) async throws
    {
        try await World.run(backend) { world in
            let paul = try await world.person("Paul Lehmann")
            let dues = try await world.ask(6000)
            let instalment = world.line(1500, "Rowing", by: "Andreas Lehmann", account: World.ibans[0])
            try await world.book(instalment)
            try await world.assign(world.lastLine(), to: .person, paul)
            await world.pass(days: 30)
            try await world.book(world.line(1500, "Rowing", by: "Andreas Lehmann", account: World.ibans[0]))
            try await world.acceptSure()
            #expect(try await world.paid(dues) == [3000])
        }
    }

    @Test func `someone who once paid for another is not sure to do so again`() async throws {
        try await World.run(.sqlite) { world in
            let (_, tom) = try await (world.person("Petra Gross"), world.person("Tom Klein"))
            try await world.ask(2000, of: [tom])
            try await world.book(world.line(2000, world.reference(of: tom), by: "Petra Gross", account: World.ibans[0]))
            try await world.ask(6000)
            try await world.book(world.line(6000, "Beitrag", by: "Petra Gross", account: World.ibans[0]))
            let suggestions = try await world.lastLine().suggestions
            #expect(suggestions.count { $0.destination.kind == .person } == 2)
            #expect(!suggestions.contains { $0.isSure == true })
        }
    }

    @Test(arguments: Backend.all) func `a payment is found by the register's spelling, and by whom it was for`(
        backend: Backend
    ) async throws {
        try await World.run(backend) { world in
            let child = try await world.person("Ida Lüdenscheidt")
            try await world.ask(6000)
            try await world.book(world.line(6000, world.reference(of: child), by: "JUERGEN MUELLER"))
            try await world.book(world.line(500, "Thanks", by: "GUENTHER UND FLORIAN HARTMA"))
            for query in ["Müller", "jurgen", "Luedenscheidt", "Florian Hartmann"] {
                #expect(try await world.treasurer(ListBankLines(q: query)).items.count == 1)
            }
        }
    }

    @Test func `a parent who signs up does not become the child who is listed with their address`() async throws {
        try await World.run(.sqlite, live: true) { world in
            let tom = try await world.person("Tom Klein", email: "gross@example.org")
            try await world.treasurer(InviteContacts())
            await world.pass()
            let invitation = linkToken(await world.mail(to: "gross@example.org").first?.text)
            try await world.guest(
                SignUp(
                    email: "gross@example.org", password: World.password, username: "petra", name: "Petra Gross",
                    invitation: invitation))
            #expect(try await world.treasurer(GetContact(id: tom)).username == nil)
        }
    }

    @Test(arguments: Backend.all) func `a return takes all the gifts that it undoes off their receipts`(
        backend: Backend
    ) async throws {
        try await World.run(backend) { world in
            let donations = try await world.category("Donations")
            func file(_ minor: Int) async throws {
                try await world.book(world.line(minor, "Donation", by: "Erika Reich", account: World.ibans[0]))
                try await world.assign(world.lastLine(), to: .category, donations)
                await world.pass(days: 1)
            }
            for minor in [10_000, 1000] {
                try await file(minor)
                try await world.treasurer(IssueYearlyReceipts(year: 2027))
                await world.pass()
            }
            try await file(-10_500)
            let valid = try await world.treasurer(ListDonationReceipts()).items.filter { $0.state == .valid }
            #expect(valid.map(\.total) == [cents(500)])
        }
    }

    @Test func `a donation that is paid out again voids its receipt`() async throws {
        try await World.run(.sqlite) { world in
            let donations = try await world.category("Donations")
            try await world.book(world.line(10_000, "Donation", by: "Erika Reich", account: World.ibans[0]))
            try await world.assign(world.lastLine(), to: .category, donations)
            try await world.treasurer(IssueYearlyReceipts(year: 2027))
            await world.pass()
            let payout = try await world.treasurer(
                RequestPayout(
                    amount: cents(10_000), purpose: "Return",
                    supplier: Supplier(name: "Erika Reich", account: World.ibans[0]), organisation: .club,
                    category: donations))
            try await world.book(world.line(-10_000, payout.reference))
            #expect(try await world.treasurer(ListDonationReceipts()).items.map(\.state) == [.void])
        }
    }
}
