import CollettaAPI
import Testing

@testable import Giving

@Suite(.serialized) struct GiftTests {
    @Test(arguments: Backend.all) func `two gifts of 0.50 make one point, and a refund takes it back`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let (anna, ben) = (try await world.member("anna"), try await world.member("ben", wallet: 100))
            let pot = try await anna.campaign()
            let gift = try await ben.give(50, to: pot)
            #expect(try await [ben.karma(), anna.karma()] == [0, 0])
            try await ben.give(50, to: pot)
            #expect(try await [ben.karma(), anna.karma()] == [1, -1])
            #expect(await anna.problem(RefundGift(id: gift.id, amount: cents(51)))?.field == "amount")
            #expect(try await anna(RefundGift(id: gift.id)).state == .refunded)
            #expect(await anna.refusal(RefundGift(id: gift.id)) == .wrongState)
            #expect(try await [ben.karma(), anna.karma(), ben.balance()] == [0, 0, 50])
            #expect(
                try await ben(ListWalletEntries()).items.map { [$0.amount.minor, $0.balance.minor] } == [
                    [50, 50], [-50, 0], [-50, 50], [100, 100],
                ])
        }
    }

    @Test(arguments: Backend.all) func `nothing that others can read names an anonymous giver`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let (anna, ben) = (try await world.member("anna"), try await world.member("benedict", wallet: 9000))
            let pot = try await anna.campaign()
            let profile = "\(try await anna(GetProfile(username: "benedict")))"
            let gift = try await ben.give(4000, to: pot, anonymous: true)
            #expect("\(try await anna(GetProfile(username: "benedict")))" == profile)
            for reader in [anna, world.treasurer, world.guest] {
                #expect(try await !"\(reader(ListPotGifts(id: pot)))".contains("benedict"))
            }
            #expect(try await !"\(world.treasurer(ListAuditRecords(limit: 1)))".contains("benedict"))
            #expect(try await !"\(anna(RefundGift(id: gift.id, amount: cents(1))))".contains("benedict"))
            try await ben.give(100, to: pot)
            #expect(try await anna(GetPot(id: pot)).givers == 2, "A count that stood still would give the giver away")
            #expect(try await [ben.karma(), anna(GetProfile(username: "benedict")).karma] == [40, 1])
        }
    }

    @Test(arguments: Backend.all) func `a guest's key opens their gift and no other`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let pot = try await world.treasurer.campaign()
            let gift = try await world.guest(
                GiveToPot(id: pot, amount: cents(2500), method: .bank, name: "A guest", email: "guest@example.org"))
            let other = try await world.guest.give(100, to: pot, by: .bank)
            #expect(linkToken(await world.mail(to: "guest@example.org").first?.text) == gift.key)
            #expect(await world.guest.refusal(GetGift(id: other.id, key: gift.key)) == .notFound)
            #expect(try await world.guest(ListPotGifts(id: pot)).items.isEmpty, "A pledge is not a gift yet")
            #expect(try await world.guest(GetGift(id: gift.id, key: gift.key)).bank?.lastCheckedAt == nil)
            try await world.book(world.line(2500, gift.reference))
            #expect(try await world.guest(GetGift(id: gift.id, key: gift.key)).state == .paid)
            #expect(try await world.guest(GetGift(id: other.id, key: other.key)).bank?.lastCheckedAt == world.now)
            #expect(
                try await !"\(world.guest(ListPotGifts(id: pot)))".contains("A payer"),
                "The bank's name for the sender is private")
        }
    }

    @Test(arguments: Backend.all) func `a repeated key replays the reply for its caller alone, for 30 days`(
        backend: Backend
    ) async throws {
        try await World.run(backend) { world in
            let (anna, ben) = (try await world.member("anna"), try await world.member("ben", wallet: 900))
            let give = GiveToPot(id: try await anna.campaign(), amount: cents(100), method: .wallet)
            #expect(await anna.refusal(give, key: "k") == .insufficientFunds)
            try await anna(TopUpSandboxWallet(amount: cents(100)), key: "k")
            let first = try await anna(give, key: "k")
            #expect(try await anna(give, key: "k").id == first.id)
            let bens = try await ben(give, key: "k")
            #expect(bens.id != first.id)
            #expect(
                await ben.refusal(GiveToPot(id: give.id, amount: cents(101), method: .wallet), key: "k")
                    == .idempotencyKeyReused)
            #expect(
                await world.guest.problem(GiveToPot(id: give.id, amount: cents(1), method: .bank), key: "short")?.field
                    == "Idempotency-Key")
            await world.pass(days: 29)
            #expect(try await ben(give, key: "k").id == bens.id)
            await world.pass(days: 2)
            #expect(try await ben(give, key: "k").id != bens.id)
        }
    }

    @Test(arguments: Backend.all) func `own money can be allotted, and cash recorded and paid back`(backend: Backend)
        async throws
    {
        try await World.run(backend, live: true, openingBalance: 1000) { world in
            let (treasurer, pot) = (world.treasurer, try await world.treasurer.campaign())
            #expect(
                await treasurer.refusal(RecordGift(id: pot, amount: cents(1001), method: .allotment))
                    == .insufficientFunds)
            try await treasurer(RecordGift(id: pot, amount: cents(600), method: .allotment))
            var account = try await treasurer(GetSettings()).bankAccount
            account.openingBalance = cents(599)
            #expect(await treasurer.refusal(UpdateSettings(bankAccount: account)) == .insufficientFunds)
            try await treasurer(RecordGift(id: pot, amount: cents(250), method: .cash, name: "A neighbour"))
            let mistake = try await treasurer(
                RecordGift(id: pot, amount: cents(25_000), method: .cash, giver: "treasurer"))
            #expect(try await treasurer(VoidRecordedGift(id: mistake.id)).state == .cancelled)
            #expect(await treasurer.refusal(VoidRecordedGift(id: mistake.id)) == .wrongState)
            try await treasurer(DeletePot(id: pot))
            let refund = try #require(try await treasurer(ListOwedRefunds()).items.first)
            #expect((refund.name, refund.amount.minor) == ("A neighbour", 250))
            try await treasurer(PayRefundInCash(id: refund.id))
            #expect(await treasurer.refusal(PayRefundInCash(id: refund.id)) == .wrongState)
            let books = try await world.books()
            #expect(
                [books.bank, books.ownMoney, books.cashBox, books.refundsOwed, books.walletsAndPots].map(\.minor) == [
                    1000, 1000, 0, 0, 0,
                ])
        }
    }

    @Test(arguments: Backend.all) func `statistics and the yearly receipt follow the local calendar`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let (ben, pot) = (try await world.member("ben", wallet: 9000), try await world.treasurer.campaign())
            try await ben(
                AdvanceSandboxClock(
                    advanceSeconds: #require(Timestamp("2027-12-31T22:59:59Z")).seconds(since: world.now)))
            try await ben.give(1000, to: pot)
            let largest = try await ben.give(3000, to: pot)
            await world.pass(seconds: 1)
            try await ben.give(501, to: pot)
            try await world.treasurer(RefundGift(id: largest.id, amount: cents(2500)))
            #expect(
                try await [
                    ben(GetYearlyReceipt(year: 2027)).total.minor, ben(GetYearlyReceipt(year: 2028)).total.minor,
                ] == [1500, 501])
            let statistics = try await world.guest(GetPotStatistics(id: pot))
            #expect(
                [statistics.givers, statistics.gifts, statistics.average.minor, statistics.largest.minor] == [
                    1, 3, 667, 1000,
                ])
            #expect(
                statistics.history.map { "\($0.day) \($0.raised.minor)" } == ["2027-12-31 1500", "2028-01-01 2001"])
            #expect(statistics.balance == nil)
        }
    }

    @Test func `proportional shares add up exactly, each within one minor unit`() {
        var random = SeededGenerator(state: 5)
        for _ in 0..<500 {
            let largest = random.pick([3, 1000, Money.maximumMinor])
            let weights = (0...random.number(0...30)).map { _ in random.number(1...largest) }
            let total = weights.reduce(0, +)
            var shares = ProportionalShares(amount: random.number(1...total), totalWeight: total)
            let dealt = weights.map { shares.next(weight: $0) }
            #expect(dealt.reduce(0, +) == shares.amount)
            for (share, weight) in zip(dealt, weights) {
                let error = Int128(share) * Int128(total) - Int128(shares.amount) * Int128(weight)
                #expect(share <= weight && error.magnitude < total)
            }
        }
    }
}
