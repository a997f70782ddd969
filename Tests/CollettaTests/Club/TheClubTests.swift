import CollettaAPI
import Foundation
import Testing

@Suite(.serialized) struct TheClubTests {
    private func payout(_ minor: Int, under category: ID<BookCategory>? = nil) -> RequestPayout {
        RequestPayout(
            amount: cents(minor), purpose: "Oars", supplier: Supplier(name: "Boatyard", account: World.ibans[2]),
            organisation: .club,
            category: category)
    }

    @Test(arguments: Backend.all) func `the club pays out only its own money, and remembers its supplier`(
        backend: Backend
    ) async throws {
        try await World.run(backend, openingBalance: 5000) { world in
            _ = try await world.member("ben", wallet: 90_000)
            try await world.book(world.line(-1000, "Fee", by: nil))
            try await world.assign(world.lastLine(), to: .fees)
            #expect(await world.treasurer.refusal(payout(4001)) == .insufficientFunds)
            let paid = try await world.treasurer(payout(3000, under: world.category("Equipment")))
            let pot = try await world.treasurer.campaign()
            #expect(
                await world.treasurer.refusal(RecordGift(id: pot, amount: cents(1001), method: .allotment))
                    == .insufficientFunds)

            try await world.book(world.line(-3000, paid.reference))
            #expect(try await world.report().spending.amounts == ["Equipment": 3000, "Fees": 1000])
            #expect(try await world.treasurer(GetPayout(id: paid.id)).line == world.lastLine().id)
            #expect(try await world.treasurer(ListSuppliers(organisation: .club)).items.map(\.name) == ["Boatyard"])
            #expect(try await world.treasurer(ListContacts(group: .suppliers)).items.map(\.name) == ["Boatyard"])
        }
    }

    @Test func `a card of the club's spends only its own money`() async throws {
        try await World.run(.sqlite, openingBalance: 5000) { world in
            let card = try await world.treasurer(
                CreateCard(label: "Club", funding: .init(kind: .wallet), organisation: .club)
            ).id
            for (minor, isApproved) in [(5001, false), (3000, true), (2001, false)] {
                #expect(
                    try await world.treasurer(PlayCardMessage(id: "\(minor)", card: card, amount: cents(minor)))
                        .approved == isApproved)
            }
        }
    }

    @Test(arguments: Backend.all) func `its campaigns follow the operators, and cost nobody karma`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let (successor, giver) = try await (world.member("successor"), world.member("giver", wallet: 1000))
            let pot = try await world.clubCampaign()
            #expect(try await giver.give(1000, to: pot).pot.recipient == "Colletta")
            #expect(try await world.treasurer.karma() == 0)
            try await world.treasurer(UpdateMember(username: "successor", role: .operator))
            try await successor(UpdateMember(username: "treasurer", role: .member))
            #expect(await world.treasurer.refusal(UpdatePot(id: pot, title: "Mine")) == .forbidden)
            #expect(await world.treasurer.refusal(payout(1)) == .notFound)
            #expect(await successor.refusal(UpdatePot(id: pot, title: "Ours")) == nil)
        }
    }

    @Test func `its joint rule covers payouts, new operators and gifts to other campaigns`() async throws {
        try await World.run(.sqlite, openingBalance: 5000) { world in
            let (second, _) = try await (world.member("second"), world.member("friend"))
            try await world.treasurer(UpdateMember(username: "second", role: .operator))
            try await world.treasurer(SetJointRule(id: .club, rule: JointRule(above: cents(100), otherOwners: 1)))
            let steps: [any APIOperation] = [
                UpdateMember(username: "friend", role: .operator), UpdateMember(username: "second", role: .member),
                CreateInvitation(role: .operator),
                RecordGift(id: try await world.treasurer.campaign(), amount: cents(50), method: .allotment),
            ]
            for step in steps { #expect(try await world.treasurer.asked(step).awaitedOwners == 1) }

            try await second(AgreeToProposal(id: world.treasurer.asked(payout(101)).id))
            #expect(try await world.treasurer(ListPayouts()).items.map { $0.signers?.map(\.username) } == [["second"]])
        }
    }

    @Test(arguments: Backend.all) func `a campaign changes hands only with the receiver's consent`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let (coach, giver) = try await (world.member("coach"), world.member("giver", wallet: 3000))
            let pot = try await coach.campaign()
            try await giver.give(2000, to: pot)
            try await coach(HandOverPot(id: pot, organisation: .club))
            #expect(await coach.refusal(AcceptPotOffer(id: pot)) == .notFound)
            #expect(try await world.report().held.closing == cents(3000))
            await world.pass()
            #expect(try await world.treasurer.notices().last == .potOffered)

            try await world.treasurer(AcceptPotOffer(id: pot))
            #expect(try await coach.karma() == 0)
            #expect(await coach.refusal(UpdatePot(id: pot, title: "Mine")) == .forbidden)
            #expect(try await world.report().income.amounts == ["A new boat": 2000])

            try await world.treasurer(HandOverPot(id: pot, username: "coach"))
            try await coach(AcceptPotOffer(id: pot))
            await world.pass(days: 1)
            try await giver.give(500, to: pot)
            let report = try await world.report()
            #expect(report.income.amounts == ["A new boat": 2000])
            #expect(report.spending.amounts == ["Campaigns handed over": 2000])
        }
    }

    @Test(arguments: Backend.all) func `a closed year changes only by a correction, which shows as one`(
        backend: Backend
    ) async throws {
        try await World.run(backend, openingBalance: 5000) { world in
            let (from, through) = try (#require(Day("2027-01-01")), world.today)
            let statement = try await world.book(world.line(-1200, "Oars", by: "Werft"))
            let line = try await world.lastLine().id
            await world.pass(days: 1)
            let closing = CloseYear(from: from, through: through)
            #expect(await world.treasurer.refusal(closing) == .wrongState)
            try await world.treasurer(
                AssignBankLines(lines: [line], destination: .category(world.category("Insurance"))))
            #expect(try await world.treasurer(closing).spending == cents(1200))

            var refiling = AssignBankLines(lines: [line], destination: .category(try await world.category("Equipment")))
            let undoing = ReverseAssignment(id: try await world.lastLine().assignments[0].id)
            for change in [refiling, undoing, ReverseStatement(id: statement.id)] as [any APIOperation] {
                #expect(await world.treasurer.refusal(change) == .wrongState)
            }
            refiling.isCorrection = true
            let treasurer = try await world.treasurer.paired()
            try await treasurer.phone?.decide(treasurer.asked(refiling), .accept)
            let report = try await treasurer(GetAnnualReport(from: from, through: through))
            #expect(report.closed?.spending == cents(1200))
            #expect(
                report.corrections.map { "\($0.heading) \($0.amount.minor)" }.sorted() == [
                    "Equipment -1200", "Insurance 1200",
                ])
        }
    }
}
