import CollettaAPI
import Foundation
import Testing

/// The club spends only what is its own, and under a joint rule no operator gives it away alone.
@Suite(.serialized) struct ClubFundsTests {
    private func payout(_ minor: Int) -> RequestPayout {
        RequestPayout(
            amount: cents(minor), purpose: "Oars", supplier: Supplier(name: "Boatyard", account: World.ibans[2]),
            organisation: .club)
    }

    private func addSecondOwner(_ world: World) async throws -> Caller {
        let second = try await world.member("second")
        try await world.treasurer(UpdateMember(username: "second", role: .operator))
        try await world.treasurer(SetJointRule(id: .club, rule: JointRule(above: cents(100), otherOwners: 1)))
        return second
    }

    @Test(arguments: Backend.all) func `a debit that waits is not there to spend`(backend: Backend) async throws {
        try await World.run(backend, openingBalance: 1000) { world in
            try await world.book(world.line(-900, "Rent", by: "Town", account: World.ibans[0]))
            #expect(await world.treasurer.refusal(payout(101)) == .insufficientFunds)

            try await world.book(world.line(950, "For my wallet", by: "Ben Kurz", account: World.ibans[1]))
            try await world.treasurer(payout(500))
            #expect(try await world.treasurer(GetNextBatch()).withheld.count == 1)
            try await world.assign(world.lastLine(), to: .ownMoney)
            #expect(try await world.treasurer(GetNextBatch()).payouts.count == 1)
        }
    }

    @Test func `a payout waits once the income behind it is undone`() async throws {
        try await World.run(.sqlite) { world in
            try await world.book(world.line(1000, "Grant", by: "Town"))
            let filed = try await world.assign(world.lastLine(), to: .category, world.category("Donations"))
            try await world.treasurer(payout(1000))
            try await world.treasurer(ReverseAssignment(id: filed.assignments[0].id))
            #expect(try await world.treasurer(GetNextBatch()).withheld.count == 1)
        }
    }

    @Test(arguments: Backend.all) func `the joint rule covers accounts, and lines that go to anyone else`(
        backend: Backend
    ) async throws {
        try await World.run(backend) { world in
            let savings = try await world.addAccount("Savings", iban: World.savingsIBAN)
            _ = try await addSecondOwner(world)
            try await world.book(world.line(1000, "Grant", by: "Town"))
            let line = try await world.lastLine().id
            let wallet = Destination(kind: .wallet, id: "treasurer")
            let steps: [any APIOperation] = [
                AssignBankLine(id: line, destination: wallet), AssignBankLines(lines: [line], destination: wallet),
                CreateRule(match: RuleMatch(text: "Grant"), destination: wallet),
                UpdateBankAccount(id: savings, iban: World.ibans[0]),
                AddBankAccount(name: "Invented", startDate: world.today, openingBalance: cents(9000)),
            ]
            for step in steps { #expect(try await world.treasurer.asked(step).awaitedOwners == 1) }

            try await world.treasurer(AssignBankLine(id: line, destination: wallet, amount: cents(100)))
            #expect(
                try await world.treasurer(
                    AssignBankLines(lines: [line], destination: .category(world.category("Donations")))
                ).assigned == 1)
        }
    }

    @Test func `a campaign is not filled after its hand-over was proposed`() async throws {
        try await World.run(.sqlite, openingBalance: 5000) { world in
            let second = try await addSecondOwner(world)
            let pot = try await world.clubCampaign()
            let proposal = try await world.treasurer.asked(HandOverPot(id: pot, username: "treasurer"))
            try await world.treasurer(RecordGift(id: pot, amount: cents(1000), method: .allotment))
            _ = await second.refusal(AgreeToProposal(id: proposal.id))
            #expect(try await world.treasurer(GetPot(id: pot)).organisation?.id == .club)
        }
    }

    @Test(arguments: Backend.all) func `money sent to an account before its start is no move`(backend: Backend)
        async throws
    {
        try await World.run(backend, openingBalance: 1000) { world in
            try await world.book(world.line(100, "Interest", by: nil))
            let sentOn = world.today.adding(days: 1)
            await world.pass(days: 2)
            let savings = try await world.treasurer(
                AddBankAccount(
                    name: "Savings", startDate: world.today, openingBalance: cents(500), iban: World.savingsIBAN))
            try await world.book(world.line(-500, "Reserve", by: "The club", account: World.savingsIBAN, day: sentOn))
            let line = try await world.lastLine()
            #expect(line.state == .unmatched)
            #expect(
                await world.treasurer.refusal(
                    AssignBankLine(id: line.id, destination: Destination(kind: .account, id: "\(savings.id)")))
                    == .invalidInput)
            #expect(try await world.report().totalClosing == cents(1100))
        }
    }

    @Test func `a year does not close over a move that never arrived, or before the year before it`() async throws {
        try await World.run(.sqlite, openingBalance: 1000) { world in
            let (start, first) = try (#require(Day("2027-01-01")), world.today)
            try await world.addAccount("Savings", iban: World.savingsIBAN)
            try await world.book(world.line(-300, "Reserve", by: "The club", account: World.savingsIBAN))
            await world.pass(days: 10)
            let later = await #expect(throws: Problem.self) {
                try await world.treasurer(CloseYear(from: first.adding(days: 1), through: first.adding(days: 2)))
            }
            #expect(later?.message.description.contains("Close their year first") == true)
            #expect(
                await world.treasurer.refusal(CloseYear(from: start, through: first.adding(days: 8))) == .wrongState)
        }
    }

    @Test func `what a campaign spent before it was the club's is not the club's income`() async throws {
        try await World.run(.sqlite) { world in
            let (coach, giver) = try await (world.member("coach"), world.member("giver", wallet: 3000))
            let pot = try await coach.campaign()
            try await giver.give(2000, to: pot)
            try await world.book(world.line(-1500, "Oars", by: "Werft"))
            try await world.assign(world.lastLine(), to: .pot, pot)
            await world.pass(days: 1)
            try await coach(HandOverPot(id: pot, organisation: .club))
            try await world.treasurer(AcceptPotOffer(id: pot))
            #expect(try await world.report().income.amounts == ["Campaigns taken over": 500])
        }
    }
}
