import CollettaAPI
import Foundation
import Testing

@Suite(.serialized) struct PayoutTests {
    @Test(arguments: Backend.all)
    func `a payout is held until its line arrives, and every step of it can be undone`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let owner = try await world.member("owner", wallet: 5000)
            let pot = try await owner.campaign()
            try await owner.give(5000, to: pot)
            func figures() async throws -> [Int?] {
                let statistics = try await owner(GetPotStatistics(id: pot))
                return [statistics.balance?.minor, statistics.spent?.minor]
            }

            let payout = try await owner.payout(3000, from: pot)
            #expect(
                await owner.refusal(RequestPayout(amount: cents(2001), purpose: "More", pot: pot)) == .insufficientFunds
            )
            try await world.treasurer(CreatePayoutBatch())
            #expect(await owner.refusal(CancelPayout(id: payout.id)) == .wrongState)
            #expect(try await figures() == [2000, nil])

            try await world.book(world.line(-3000, payout.reference, id: "OUT"))
            let settlement = try await world.lastLine().assignments[0].id
            #expect(try await figures() == [2000, 3000])
            let shown = try await world.guest(ListSpending(id: pot)).items
            #expect(shown.map { [$0.purpose, $0.payee] } == [["Oars", nil]])
            #expect(shown.first?.isByCard == false)

            try await world.book(world.line(3000, payout.reference, id: "BACK", isReversal: true))
            #expect(try await figures() == [5000, nil])
            #expect(await world.treasurer.refusal(ReverseAssignment(id: settlement)) == .wrongState)

            try await world.treasurer(ReverseAssignment(id: world.lastLine().assignments[0].id))
            try await world.treasurer(ReverseAssignment(id: settlement))
            #expect(try await owner(GetPayout(id: payout.id)).state == .batched)
            #expect(try await figures() == [2000, nil])
        }
    }

    @Test(arguments: Backend.all)
    func `deleting a campaign cancels its requests, and what the bank refuses later goes to the givers too`(
        backend: Backend
    ) async throws {
        try await World.run(backend) { world in
            let (owner, giver) = try await (world.member("owner"), world.member("giver", wallet: 1000))
            let pot = try await owner.campaign()
            try await giver.give(1000, to: pot)
            let batched = try await owner.payout(300, from: pot)
            try await world.treasurer(CreatePayoutBatch())
            let requested = try await owner.payout(200, from: pot)

            try await owner(DeletePot(id: pot))
            #expect(try await owner(GetPayout(id: requested.id)).state == .cancelled)
            #expect(try await giver.balance() == 700)
            try await world.treasurer(RejectPayout(id: batched.id))
            #expect(try await giver.balance() == 1000)
        }
    }

    @Test(arguments: Backend.all)
    func `a request is held back once the money behind it is taken back`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let owner = try await world.member("owner")
            let pot = try await owner.campaign()
            let gift = try await world.guest.give(500, to: pot, by: .bank)
            try await world.book(world.line(500, gift.reference, id: "IN"))
            let payout = try await owner.payout(500, from: pot)
            try await world.book(world.line(-500, gift.reference, id: "BACK", isReversal: true))
            try await world.assign(world.lastLine(), to: .gift, gift.id)

            #expect(try await owner(GetPayout(id: payout.id)).isWithheld)
            #expect(try await world.books().debts == cents(500))
            #expect(await world.treasurer.refusal(CreatePayoutBatch()) == .wrongState)
        }
    }

    @Test func `a batch is not settled by a stranger's line of the same amount, nor made with an unseen request`()
        async throws
    {
        try await World.run(.sqlite) { world in
            let owner = try await world.member("owner", wallet: 900)
            let seen = try await owner.payout(300).id
            let newest = try await owner.payout(200).id
            #expect(await world.treasurer.refusal(CreatePayoutBatch(newestSeen: seen)) == .wrongState)
            try await world.treasurer(CreatePayoutBatch(newestSeen: newest))

            var line = world.line(-500, "Card payment", id: "A", from: nil)
            #expect(try await world.book(line).counts == [.unmatched: 1])
            (line.name, line.bankID) = (nil, "B")
            #expect(try await world.book(line).counts == [.payout: 1])
        }
    }

    @Test func `the journal that the staff download names no wallet`() async throws {
        try await World.run(.sqlite) { world in
            let giver = try await world.member("giver", wallet: 900)
            try await giver.give(700, to: world.treasurer.campaign(), anonymous: true)
            let id = try await giver(GetMe()).id.description
            for format in ExportJournal.Format.allCases {
                let journal = String(
                    decoding: try await world.treasurer(ExportJournal(format: format)).content, as: UTF8.self)
                #expect(journal.contains("liabilities:wallets") && !journal.contains(id))
            }
        }
    }

    @Test func `nothing leaves a wish or a campaign that may still have to refund`() async throws {
        try await World.run(.sqlite) { world in
            let owner = try await world.member("owner", wallet: 1000)
            try await owner.payout(1)
            for pot in try await [owner.wish(), owner.campaign(allOrNothing: true)] {
                try await owner.give(400, to: pot)
                #expect(await owner.refusal(RequestPayout(amount: cents(1), purpose: "Early", pot: pot)) == .wrongState)
            }
        }
    }

    @Test func `a batch holds only what the operator saw, and no suspended member's request`() async throws {
        try await World.run(.sqlite) { world in
            let (anna, ben) = try await (world.member("anna", wallet: 1000), world.member("ben", wallet: 1000))
            try await anna.payout(100)
            let seen = try await world.books().payoutsWaiting
            try await ben.payout(900)
            #expect(await world.treasurer.refusal(CreatePayoutBatch(expectedTotal: seen)) == .wrongState)
            try await world.treasurer(UpdateMember(username: "ben", isSuspended: true))
            #expect(try await world.treasurer(CreatePayoutBatch(expectedTotal: seen)).total == cents(100))
        }
    }

    @Test(arguments: Backend.all)
    func `the report on a period counts a correction with what it undid`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let owner = try await world.member("owner", wallet: 1000)
            let pot = try await owner.campaign()
            let gift = try await owner.give(1000, to: pot)
            await world.pass(days: 1)
            try await world.treasurer(
                VoidRecordedGift(id: world.treasurer(RecordGift(id: pot, amount: cents(70), method: .cash)).id))
            try await world.treasurer(RecordGift(id: pot, amount: cents(50), method: .cash))
            try await owner(RefundGift(id: gift.id, amount: cents(200)))
            let payout = try await owner.payout(300, from: pot)
            try await world.treasurer(CreatePayoutBatch())
            try await world.book(world.line(-300, payout.reference))

            let rows = try await world.treasurer(ListPotPeriods(from: world.today, through: world.today)).items
            #expect(
                rows.map { [$0.opening, $0.gifts, $0.refunds, $0.spent, $0.closing].map(\.minor) } == [
                    [1000, 50, 200, 300, 550]
                ])
        }
    }
}
