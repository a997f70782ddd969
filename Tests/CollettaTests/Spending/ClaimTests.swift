import CollettaAPI
import Formats
import Testing

@testable import Kernel

@Suite(.serialized) struct ClaimTests {
    private static let account = "DE02500105170137075030"

    /// A member with a bank account, in a club that has money.
    private func coach(in world: World) async throws -> Caller {
        try await world.book(world.line(50_000, "A grant"))
        try await world.assign(world.lastLine(), to: .ownMoney)
        let coach = try await world.member("coach")
        try await coach(SaveAccount(account: Self.account, holder: "A coach"))
        return coach
    }

    private func fuel(_ minor: Int = 4250) -> CreateClaim {
        CreateClaim(organisation: .club, purpose: "Fuel", amount: cents(minor))
    }

    @Test(arguments: Backend.all)
    func `an accepted claim is paid by the statement, and the report has it under its category`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let coach = try await coach(in: world)
            let travel = try await world.category("Events and travel")
            let id = try await coach(fuel()).id
            let accepted = try await world.treasurer(AcceptClaim(id: id, category: travel))
            let payout = try await world.treasurer(GetPayout(id: #require(accepted.payout)))
            #expect((payout.iban, payout.amount, payout.claim) == (Self.account, cents(4250), id))
            #expect(await world.treasurer.refusal(AcceptClaim(id: id)) == .wrongState)
            #expect(await coach.refusal(UpdateClaim(id: id, purpose: "Fuel", amount: cents(9000))) == .wrongState)

            try await world.treasurer(CreatePayoutBatch())
            try await world.book(world.line(-4250, payout.reference, from: Self.account))
            #expect(try await coach(GetClaim(id: id)).state == .paid)
            #expect(try await coach.notices().suffix(2) == [.claimAccepted, .claimPaid])
            #expect(
                try await world.report().spending.map { [$0.name: $0.amount.minor] } == [["Events and travel": 4250]])
        }
    }

    @Test func `lines and journeys add up, at no more than the organisation's rate`() async throws {
        try await World.run(.sqlite) { world in
            let coach = try await coach(in: world)
            func claim(_ lines: ClaimLine..., total: Int? = nil) -> CreateClaim {
                CreateClaim(organisation: .club, purpose: "Regatta", amount: total.map(cents), lines: lines)
            }
            let drive = ClaimLine(text: "To the lake", kilometres: 84)
            #expect(await coach.problem(claim(drive))?.field == "lines.0.rate")
            try await world.treasurer(SetMileageRate(id: .club, rate: cents(30)))

            #expect(try await coach(claim(ClaimLine(text: "Parking", amount: cents(450)), drive)).amount == cents(2970))
            #expect(await coach.problem(claim(drive, total: 2521))?.field == "amount")
            #expect(
                await coach.problem(claim(ClaimLine(text: "Home", kilometres: 1, rate: cents(31))))?.field
                    == "lines.0.rate")
            #expect(await coach.problem(claim(ClaimLine(text: "Less", amount: cents(-1))))?.field == "lines.0.amount")
        }
    }

    @Test func `what is accepted is what the owner has read or signed`() async throws {
        try await World.run(.sqlite) { world in
            let coach = try await coach(in: world)
            let claim = try await coach(fuel())
            try await world.treasurer.paired()
            let asked = try await world.treasurer.asked(AcceptClaim(id: claim.id))
            try await coach(UpdateClaim(id: claim.id, purpose: "Fuel", amount: cents(42_500)))

            #expect(try await world.treasurer.phone?.decide(asked, .accept).state == .error)
            #expect(await world.treasurer.refusal(AcceptClaim(id: claim.id, revision: claim.revision)) == .wrongState)
            #expect(try await world.treasurer(ListPayouts()).items.isEmpty)
        }
    }

    @Test func `a claim whose payout was rejected is sent again, and paid once`() async throws {
        try await World.run(.sqlite) { world in
            let coach = try await coach(in: world)
            let id = try await coach(fuel()).id
            let first = try #require(try await world.treasurer(AcceptClaim(id: id)).payout)
            try await world.treasurer(RejectPayout(id: first, note: "No such account"))
            await world.pass()
            let failed = try await coach(GetClaim(id: id))
            #expect((failed.state, failed.note) == (.failed, "No such account"))
            #expect(try await coach.notices().last == .claimFailed)

            try await coach(UpdateClaim(id: id, purpose: "Fuel", amount: cents(4250)))
            try await world.treasurer(AcceptClaim(id: id))
            #expect(try await world.treasurer(ListPayouts()).items.map(\.state) == [.requested, .rejected])
        }
    }

    @Test func `an account saved on a password alone waits, although the owner signs with an old device`() async throws
    {
        try await World.run(.sqlite) { world in
            try await world.treasurer.paired()
            await world.pass(days: 3)
            let coach = try await coach(in: world)
            try await world.askEveryone()
            await world.pass(days: 1)

            let claim = try await world.treasurer(AcceptClaim(id: coach(fuel()).id))
            #expect(claim.waitsUntil == world.now.adding(days: 1))
            await world.pass(days: 1)
            #expect(try await world.treasurer(AcceptClaim(id: coach(fuel()).id)).waitsUntil == nil)
        }
    }

    @Test func `suspending the claimant holds the payout back, and correcting the account stops it`() async throws {
        try await World.run(.sqlite) { world in
            let coach = try await coach(in: world)
            let id = try await coach(fuel()).id
            try await world.treasurer(AcceptClaim(id: id))
            try await world.treasurer(UpdateMember(username: "coach", isSuspended: true))
            #expect(try await world.treasurer(GetNextBatch()).payouts.isEmpty)
            try await world.treasurer(UpdateMember(username: "coach", isSuspended: false))
            #expect(try await world.treasurer(GetNextBatch()).payouts.count == 1)

            try await world.signIn("coach")(SaveAccount(account: World.payer, holder: "A coach"))
            #expect(try await world.treasurer(GetClaim(id: id)).state == .failed)
        }
    }

    @Test func `an account that was paid for another claimant still waits`() async throws {
        try await World.run(.sqlite) { world in
            let coach = try await coach(in: world)
            let paid = try #require(try await world.treasurer(AcceptClaim(id: coach(fuel()).id)).payout)
            try await world.treasurer(CreatePayoutBatch())
            try await world.book(world.line(-4250, world.treasurer(GetPayout(id: paid)).reference, from: Self.account))
            let victim = try await world.member("victim")
            try await victim(SaveAccount(account: Self.account, holder: "A coach"))
            try await world.treasurer.paired()
            try await world.askEveryone()

            #expect(try await world.treasurer(AcceptClaim(id: victim(fuel()).id)).waitsUntil != nil)
            #expect(try await world.treasurer(AcceptClaim(id: coach(fuel()).id)).waitsUntil == nil)
        }
    }

    @Test func `an owner does not agree to their own claim where another can`() async throws {
        try await World.run(.sqlite) { world in
            let claimant = try await coach(in: world)
            let (anna, ben) = try await (world.member("anna"), world.member("ben"))
            let team = try await anna.organisation(with: [claimant, ben])
            try await anna(TopUpSandboxWallet(amount: cents(9000), organisation: team))
            for name in ["coach", "ben"] {
                try await anna(SetOrganisationOwner(id: team, username: name, isOwner: true))
            }
            try await anna(SetJointRule(id: team, rule: JointRule(above: cents(100), otherOwners: 1)))
            let id = try await claimant(CreateClaim(organisation: team, purpose: "Fuel", amount: cents(4250))).id

            let proposal = try await anna.asked(AcceptClaim(id: id)).id
            #expect(await claimant.refusal(AgreeToProposal(id: proposal)) == .forbidden)
            try await ben(AgreeToProposal(id: proposal))
            #expect(try await claimant(GetClaim(id: id)).state == .accepted)
        }
    }

    @Test(arguments: Backend.all)
    func `after a restore, a claim that the bank has paid meanwhile is not accepted again`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let coach = try await coach(in: world)
            let (paid, unpaid) = try await (coach(fuel()).id, coach(fuel(1000)).id)
            try await world.dispatcher.ownStage.write { try TakeUpRestore().run(in: $0) }
            let treasurer = try await world.signIn("treasurer")
            #expect(await treasurer.refusal(AcceptClaim(id: unpaid)) == .wrongState)

            await world.pass(days: 2)
            let opening = try await #require(treasurer(ListBankAccounts()).items.first).balance
            let statement = CamtWriter.statement(
                id: "after", account: try #require(IBAN(World.iban)), opening: opening, day: world.today,
                movements: [world.line(-4250, "Fuel", day: world.today.adding(days: -2), from: Self.account)])
            try await treasurer(ConfirmStatement(id: treasurer(UploadStatement(file: statement)).id))
            await world.pass()
            #expect(
                await treasurer.problem(AcceptClaim(id: paid))?.message.description.contains("the bank paid this sum")
                    == true)
            #expect(try await treasurer(AcceptClaim(id: unpaid)).state == .accepted)
        }
    }

    @Test func `one upload backs one sum`() async throws {
        try await World.run(.sqlite) { world in
            let coach = try await coach(in: world)
            var claim = fuel()
            let receipt = try await coach(UploadReceipt(file: onePixel)).id
            claim.receipts = [receipt]
            try await coach(claim)
            try await coach(TopUpSandboxWallet(amount: cents(1)))

            #expect(await coach.problem(claim)?.field == "receipts")
            #expect(
                await coach.problem(RequestPayout(amount: cents(1), purpose: "Mine", receipt: receipt))?.field
                    == "receipt")
            await world.pass(days: 2)
            #expect(try await world.treasurer(GetReceipt(id: receipt)).file?.readToEnd() == onePixel)
        }
    }
}
