import CollettaAPI
import Foundation
import Giving
import Kernel
import Testing

/// Money does not leave on a password, a mailbox or one operator's reset alone.
@Suite(.serialized) struct PayoutWaitTests {
    private static func payout(to account: String = World.payer) -> RequestPayout {
        RequestPayout(amount: cents(5000), purpose: "Oars", supplier: Supplier(name: "A yard", account: account))
    }

    private func liveMember(in world: World) async throws -> Caller {
        let anna = try await world.member("anna")
        try await world.book(world.line(20_000, anna(GetWallet()).topUp.reference))
        try await world.askEveryone()
        return anna
    }

    private func due(in world: World) async throws -> [ID<Payout>] {
        try await world.treasurer(GetNextBatch()).payouts.map(\.id)
    }

    @Test(arguments: Backend.all)
    func `on the password alone a payout waits two days, and everyone is told`(backend: Backend) async throws {
        try await World.run(backend, live: true, outside: withoutMail) { world in
            let anna = try await liveMember(in: world)
            let payout = try await world.signIn("anna").payout(20_000)
            #expect(payout.waitsUntil == world.now.adding(days: 2))
            #expect(try await anna.notices().suffix(2) == [.bankAccountChanged, .payoutWaits])
            #expect(try await world.treasurer.notices().last == .payoutWaits)
            let warning = try #require(try await anna(ListNotifications()).items.first)
            #expect(await anna.refusal(HideNotification(id: warning.id)) == .wrongState)

            #expect(await world.treasurer.refusal(CreatePayoutBatch()) == .wrongState)
            #expect(await world.treasurer.refusal(PayPayoutByHand(id: payout.id)) == .wrongState)
            await world.pass(days: 2, seconds: -1)
            #expect(try await due(in: world) == [])
            await world.pass(seconds: 1)
            #expect(try await due(in: world) == [payout.id])
        }
    }

    @Test func `a code from the mailbox is not enough either`() async throws {
        try await World.run(.sqlite) { world in
            let anna = try await world.member("anna", wallet: 20_000)
            try await world.askEveryone()
            let payout = try await anna.byMail(Self.payout())
            #expect(payout.waitsUntil != nil)
            #expect(try await anna(CancelPayout(id: payout.id)).state == .cancelled)
            #expect(try await anna.balance() == 20_000)
        }
    }

    @Test func `the operator who reset the member cannot release it, and another can`() async throws {
        try await World.run(.sqlite, live: true, outside: withoutMail) { world in
            let second = try await world.member("second")
            try await world.treasurer(UpdateMember(username: "second", role: .operator))
            _ = try await liveMember(in: world)
            let link = try await world.treasurer(CreateMemberLink(username: "anna", purpose: .passwordReset)).link
            let taken = world.guest.using(
                try await world.guest(ResetPassword(token: linkToken(link), password: "another long phrase")).token)
            let payout = try await taken(Self.payout())
            #expect(try await taken.notices().suffix(2) == [.accessReset, .payoutWaits])
            #expect(try await second.notices() == [.accessReset, .payoutWaits])

            #expect(await world.treasurer.refusal(ReleasePayout(id: payout.id)) == .forbidden)
            try await second(ReleasePayout(id: payout.id))
            #expect(try await due(in: world) == [payout.id])
        }
    }

    @Test func `an operator cannot release their own`() async throws {
        try await World.run(.sqlite, live: true, outside: withoutMail) { world in
            let anna = try await liveMember(in: world)
            try await world.treasurer(UpdateMember(username: "anna", role: .operator))
            #expect(try await anna.refusal(ReleasePayout(id: anna(Self.payout()).id)) == .forbidden)
        }
    }

    @Test func `a device counts only once it is two days old`() async throws {
        try await World.run(.sqlite) { world in
            try await world.askEveryone()
            let anna = try await world.member("anna", wallet: 20_000).paired()
            #expect(try await anna.notices() == [.secondFactorAdded])
            await world.pass(days: 2, seconds: -1)
            #expect(try await anna(Self.payout()).waitsUntil != nil)
            await world.pass(seconds: 1)
            #expect(try await anna(Self.payout()).waitsUntil == nil)
        }
    }

    @Test(arguments: Backend.all)
    func `an account that the same payer has paid before needs no wait`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let anna = try await world.member("anna", wallet: 20_000)
            let ben = try await world.member("ben", wallet: 20_000)
            let first = try await anna(Self.payout())
            #expect(first.waitsUntil == nil, "A sandbox that asks for no approvals has no wait")
            try await world.book(world.line(-5000, first.reference))
            try await world.askEveryone()
            #expect(try await anna.byMail(Self.payout()).waitsUntil == nil)
            #expect(try await anna.byMail(Self.payout(to: "DE02500105170137075030")).waitsUntil != nil)
            #expect(try await ben.byMail(Self.payout()).waitsUntil != nil)
        }
    }

    @Test func `a refund that a member claims to a new account waits too`() async throws {
        try await World.run(.sqlite) { world in
            let anna = try await world.member("anna", wallet: 900)
            let gift = try await anna.give(900, to: world.treasurer.campaign())
            // As after a card has refused its refund.
            let refund = RefundRecord(id: ID("owed"), gift: gift.id, amount: 900, createdAt: world.now)
            try await world.dispatcher.ownStage.write { _ = try $0.refunds.owe(refund, from: .playMoney) }
            let key = linkToken(try await world.treasurer(CreateClaimLink(id: refund.id)).link)
            try await world.askEveryone()
            try await anna.byMail(ClaimRefund(id: refund.id, key: key, account: World.payer, holder: "Anna"))
            #expect(try await [anna.notices().last, world.treasurer.notices().last] == [.payoutWaits, .payoutWaits])
            #expect(try await world.treasurer(GetNextBatch()).refunds.isEmpty)

            try await world.treasurer.byMail(CreateClaimLink(id: refund.id))
            #expect(try await anna(GetRefundClaim(id: refund.id, key: key)).state == .waiting)
            try await anna.byMail(ClaimRefund(id: refund.id, key: key, account: World.payer, holder: "Anna"))
            await world.pass(days: 2)
            #expect(try await world.treasurer(GetNextBatch()).refunds.count == 1)
        }
    }
}
