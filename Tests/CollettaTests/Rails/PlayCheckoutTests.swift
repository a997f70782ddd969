import CollettaAPI
import Testing

@Suite(.serialized) struct PlayCheckoutTests {
    @Test(arguments: Backend.all)
    func `a monthly gift repeats until its campaign ends, and is refunded to the card`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let (owner, giver) = try await (world.member("owner"), world.member("giver"))
            let pot = try await owner.campaign()
            let gift = try await giver(
                GiveToPot(id: pot, amount: cents(1000), method: .card, monthly: true, coversFee: true))
            #expect(gift.card?.fee == cents(41))
            try await giver(FinishPlayCheckout(id: gift.id))
            await world.pass(days: 20)
            try await giver(GetMe())
            await world.pass(days: 10)
            #expect(try await giver(GetPot(id: pot)).raised == cents(2000))

            try await owner(DeletePot(id: pot))
            #expect(try await giver(GetGift(id: gift.id)).card?.monthly == .stopped)
            #expect(try await [giver.balance(), world.books().playMoney.minor] == [0, 0])
        }
    }

    @Test func `a payment for a campaign that has ended goes back, and an unpaid one fails`() async throws {
        try await World.run(.sqlite) { world in
            let (owner, giver) = try await (world.member("owner"), world.member("giver"))
            let pot = try await owner.campaign()
            let (card, coin, unpaid) = try await (
                giver.give(900, to: pot, by: .card), giver.give(800, to: pot, by: .bitcoin),
                giver.give(700, to: pot, by: .bitcoin)
            )
            try await owner(ClosePot(id: pot))
            for gift in [card, coin] { #expect(try await giver(FinishPlayCheckout(id: gift.id)).state == .refunded) }
            await world.pass(seconds: 900)
            #expect(try await giver(GetGift(id: unpaid.id)).bitcoin?.state == .failed)
            #expect(try await giver.balance() == 800)
        }
    }

    @Test func `all or nothing cannot be dropped while a first gift is being paid`() async throws {
        try await World.run(.sqlite) { world in
            for method in [GiveToPot.Method.card, .bitcoin] {
                let pot = try await world.treasurer.campaign(allOrNothing: true)
                try await world.guest.give(900, to: pot, by: method)
                #expect(await world.treasurer.refusal(UpdatePot(id: pot, allOrNothing: false)) == .termsLocked)
            }
        }
    }

    @Test func `a live installation with no provider takes neither`() async throws {
        try await World.run(.sqlite, live: true) { world in
            let pot = try await world.treasurer.campaign()
            for method in [GiveToPot.Method.card, .bitcoin] {
                #expect(
                    await world.guest.problem(GiveToPot(id: pot, amount: cents(900), method: method))?.field == "method"
                )
            }
        }
    }
}
