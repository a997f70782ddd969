import CollettaAPI
import Testing

/// What an issuer sends after a card's pot or owner has gone.
@Suite(.serialized) struct CardLeftoverTests {
    @Test(arguments: Backend.all)
    func `a deleted campaign passes a merchant's refund on to its givers, and the excess to its owner`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let (anna, ben) = try await (world.member("anna"), world.member("ben", wallet: 1000))
            let pot = try await anna.campaign()
            try await ben.give(1000, to: pot)
            let card = try await anna(CreateCard(label: "Oars", funding: .init(kind: .pot, pot: pot))).id
            try await anna(PlayCardMessage(id: "paid", card: card, amount: cents(600), type: .capture))
            try await anna(PlayCardMessage(id: "held", card: card, amount: cents(100)))
            try await anna(DeletePot(id: pot))
            #expect(try await ben.balance() == 300)

            await world.pass(days: 32)
            #expect(try await ben.balance() == 400)
            try await anna(PlayCardMessage(id: "back", card: card, amount: cents(650), type: .refund))
            #expect(try await [ben.balance(), anna.balance()] == [1000, 50])
        }
    }

    @Test(arguments: [[IssuerMessage.Kind.refund, .refundReversal], [.refundReversal, .refund]])
    func `a refund that is undone leaves a deleted campaign's owner nothing`(kinds: [IssuerMessage.Kind]) async throws {
        try await World.run(.sqlite) { world in
            let anna = try await world.member("anna")
            let pot = try await anna.campaign()
            let card = try await anna(CreateCard(label: "Oars", funding: .init(kind: .pot, pot: pot))).id
            try await anna(DeletePot(id: pot))
            for kind in kinds { try await anna(PlayCardMessage(id: "1", card: card, amount: cents(5000), type: kind)) }
            #expect(try await [anna.balance(), world.books().debts.minor] == [0, 0])
        }
    }

    @Test(arguments: Backend.all)
    func `a capture while a campaign is refunding does not stop the refunds`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let (anna, ben) = try await (world.member("anna"), world.member("ben", wallet: 300))
            let pot = try await anna.campaign()
            for _ in 0..<30 { try await ben.give(10, to: pot) }
            let card = try await anna(CreateCard(label: "Oars", funding: .init(kind: .pot, pot: pot))).id
            try await anna(DeletePot(id: pot))
            try await anna(PlayCardMessage(id: "forced", card: card, amount: cents(40), type: .capture))
            await world.pass()
            #expect(try await [ben.balance(), anna.balance()] == [300, -40])
        }
    }

    @Test(arguments: Backend.all)
    func `a hold that the issuer forced past the balance is a debt`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let anna = try await world.member("anna", wallet: 10)
            let card = try await anna(CreateCard(label: "Oars", funding: .init(kind: .wallet))).id
            try await anna(PlayCardMessage(id: "1", card: card, amount: cents(100), type: .advice))
            #expect(try await world.books().debts == cents(90))
        }
    }
}
