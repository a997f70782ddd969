import CollettaAPI
import Foundation
import Testing

@Suite(.serialized) struct WorkbenchTests {
    @Test(arguments: Backend.all) func `a rule takes waiting and later lines, unless another disagrees`(
        backend: Backend
    ) async throws {
        try await World.run(backend, openingBalance: 100_000) { world in
            let (rent, insurance) = try await (world.category("Rent and utilities"), world.category("Insurance"))
            try await world.book(
                world.line(-5000, "MIETE Januar", by: "Hausverwaltung"), world.line(300, "Miete Boot", by: "Anna"))
            #expect(try await world.treasurer(PreviewRule(text: "miete", direction: .debit)).waiting == 1)
            #expect(
                try await world.treasurer(CreateRule(match: RuleMatch(text: "miete"), destination: .category(rent)))
                    .assigned == 1)
            try await world.treasurer(CreateRule(match: RuleMatch(name: "versich"), destination: .category(insurance)))

            let later = try await world.book(
                world.line(-5000, "Bootshausmiete", by: "Hausverwaltung"),
                world.line(-700, "Mieterschutz", by: "Nord Versicherung"))
            #expect(later.counts == [.rule: 1, .unmatched: 1])
            #expect(try await world.report().spending.amounts == ["Rent and utilities": 10_000])
        }
    }

    @Test func `a line that may pay an open payout is taken by no rule, and filing it needs approval`() async throws {
        try await World.run(.sqlite) { world in
            let rent = try await world.category("Rent and utilities")
            try await world.treasurer(CreateRule(match: RuleMatch(text: "oars"), destination: .category(rent)))
            let ben = try await world.member("ben", wallet: 5000)
            try await ben.payout(4000)
            #expect(try await world.book(world.line(-4000, "Oars", by: "An owner")).counts == [.unmatched: 1])
            let line = try await world.lastLine().id
            let treasurer = try await world.treasurer.paired()
            _ = try await treasurer.asked(AssignBankLines(lines: [line], destination: .category(rent)))
        }
    }

    @Test(arguments: Backend.all)
    func `filing needs no approval, and a selection for a campaign needs one that signs its totals`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let pot = try await world.clubCampaign()
            try await world.book(
                world.line(1000, "boat", by: "A"), world.line(2050, "boat", by: "B"), world.line(700, "cake", by: "C"))
            let treasurer = try await world.treasurer.paired()
            let cake = try await treasurer(ListBankLines(q: "cake")).items.map(\.id)
            let filing = AssignBankLines(
                lines: cake, destination: .category(try await world.category("Events and sales")))
            #expect(try await world.dispatcher.send(filing, treasurer.call).assigned == 1)

            let boat = try await treasurer(ListBankLines(q: "boat")).items.map(\.id)
            let approval = try await treasurer.asked(
                AssignBankLines(lines: boat, destination: Destination(kind: .pot, id: "\(pot)")))
            #expect(approval.statement.contains("Money in: 30.50 EUR"))
            #expect(try await world.raised(pot) == 0)
            try await treasurer.phone?.decide(approval, .accept)
            #expect(try await world.report().income.amounts == ["Events and sales": 700, "A new boat": 3050])
            #expect(try await treasurer(GetBankLine(id: boat[0])).assignments.map(\.isSigned) == [true])
        }
    }

    @Test(arguments: Backend.all) func `a line is found by a part of a word, its amount, its account and its note`(
        backend: Backend
    ) async throws {
        try await World.run(backend) { world in
            try await world.book(
                world.line(6050, "Mitgliedsbeitrag2027", by: "Jürgen Müller", account: World.ibans[0]),
                world.line(-999, "Invoice 4711", by: "Werft"))
            try await world.treasurer(AnnotateBankLine(id: world.lastLine().id, note: "New oars"))
            let expected = [
                "BEITRAG": [6050], "muller jurg": [6050], "60,50": [6050], "€9.99": [-999], "4711": [-999],
                "oars": [-999],
                "DE02 5001 0517 0137 0750 30": [6050], "müller werft": [], "%": [],
            ]
            for (query, amounts) in expected {
                #expect(
                    try await world.treasurer(ListBankLines(q: query)).items.map(\.amount.minor) == amounts, "\(query)")
            }
        }
    }

    @Test func `what was the club's money is filed anew, and the same account then suggests the same`() async throws {
        try await World.run(.sqlite, openingBalance: 9000) { world in
            try await world.book(world.line(-1200, "Police 1", by: "Nord AG", account: World.ibans[1]))
            let line = try await world.assign(world.lastLine(), to: .ownMoney)
            #expect(try await world.report().spending.amounts == ["Spending without a category": 1200])
            try await world.treasurer(
                AssignBankLines(lines: [line.id], destination: .category(world.category("Insurance"))))
            try await world.book(world.line(-1300, "Police 2", by: "Nord AG", account: World.ibans[1]))
            try await world.acceptSure()
            #expect(try await world.report().spending.amounts == ["Insurance": 2500])
        }
    }
}
