import CollettaAPI
import Foundation
import Testing

struct GuestTests {
    private static let address = "aunt@example.org"

    private func pledge(_ minor: Int, to pot: ID<Pot>, monthly: Bool = false, updates: Bool? = nil) -> GiveToPot {
        GiveToPot(
            id: pot, amount: cents(minor), method: .bank, name: "An aunt", email: Self.address, monthly: monthly,
            updates: updates)
    }

    @Test(arguments: Backend.all)
    func `a pledge shows at once and apart, until it is paid, withdrawn or stale`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let anna = try await world.member("anna")
            let pot = try await anna.campaign()
            func standing() async throws -> [Int?] {
                let shown = try await world.guest(GetPot(id: pot))
                return [shown.raised.minor, shown.pledged?.minor]
            }
            let paid = try await world.guest(pledge(100, to: pot))
            let withdrawn = try await world.guest(pledge(20, to: pot))
            let stale = try await world.guest(pledge(3, to: pot))

            #expect(try await standing() == [0, 123])
            #expect(try await anna.lastNotice() == "An aunt pledged €0.03 to “A new boat”, by bank transfer.")
            try await world.book(world.line(100, paid.reference))
            #expect(try await anna.lastNotice() == "An aunt gave €1 to “A new boat”.")
            try await world.guest(CancelPledge(id: withdrawn.id, key: withdrawn.key))
            #expect(try await standing() == [100, 3])
            #expect(try await anna(ListPledges(id: pot)).items.map(\.id) == [stale.id])

            await world.pass(days: 15)
            #expect(try await standing() == [100, 0])
            try await world.book(world.line(3, stale.reference))
            #expect(try await standing() == [103, 0])
        }
    }

    @Test func `a pledge that its owner hides still locks the terms, and still counts`() async throws {
        try await World.run(.sqlite) { world in
            let wish = try await world.treasurer.wish()
            let pledge = try await world.guest.give(300, to: wish, by: .bank)
            try await world.treasurer(DismissPledge(id: wish, pledge: pledge.id))

            #expect(try await world.guest(GetPot(id: wish)).pledged?.minor == 0)
            #expect(await world.treasurer.refusal(UpdatePot(id: wish, goal: cents(300))) == .termsLocked)
            try await world.book(world.line(300, pledge.reference))
            #expect(try await world.raised(wish) == 300)
        }
    }

    @Test func `an anonymous pledge names nobody to the owner`() async throws {
        try await World.run(.sqlite) { world in
            let pot = try await world.treasurer.campaign()
            try await world.guest(
                GiveToPot(id: pot, amount: cents(100), method: .bank, anonymous: true, name: "An aunt"))

            #expect(try await world.treasurer.lastNotice().hasPrefix("Someone pledged"))
            #expect(try await world.treasurer(ListPledges(id: pot)).items.map(\.name) == [nil])
        }
    }

    @Test(arguments: Backend.all)
    func `each payment of a standing order is mailed, and opens with either key`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let order = try await world.guest(pledge(500, to: world.treasurer.campaign(), monthly: true))
            for _ in 1...3 {
                await world.pass(days: 30)
                try await world.book(world.line(500, order.reference))
            }

            let letters = await world.mail(to: Self.address).filter { $0.subject.contains("has arrived") }
            #expect(letters.count == 3)
            let further = try await world.guest(ListFurtherPayments(id: order.id, key: order.key)).items
            #expect(further.map(\.amount.minor) == [500, 500])
            for key in [order.key, linkToken(letters.last?.text)] {
                #expect(try await world.guest(GetGift(id: further[0].id, key: key)).state == .paid)
            }
            let another = try await world.guest.give(1, to: order.pot.id, by: .bank)
            #expect(await world.guest.refusal(GetGift(id: another.id, key: linkToken(letters.last?.text))) == .notFound)
        }
    }

    @Test(arguments: Backend.all)
    func `updates reach a guest who has paid once each, until they stop them`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let pot = try await world.treasurer.campaign()
            let (first, second) = try await (world.guest(pledge(100, to: pot)), world.guest(pledge(200, to: pot)))
            func timesMailed(_ text: String) async throws -> Int {
                try await world.treasurer(PostUpdate(id: pot, text: text))
                return await world.mail(to: Self.address).count { $0.text.contains(text) }
            }

            #expect(try await timesMailed("Before paying") == 0)
            try await world.book(world.line(100, first.reference), world.line(200, second.reference))
            #expect(try await timesMailed("After paying") == 1)
            let strangers = try await world.guest(pledge(1, to: pot))
            try await world.guest(SetGiftUpdates(id: strangers.id, key: #require(strangers.key), isOn: false))
            #expect(try await timesMailed("After a stranger's try") == 1)

            let key = linkToken(await world.mail(to: Self.address).last?.text)
            #expect(await world.guest.refusal(GetGift(id: second.id, key: key)) == .notFound)
            try await world.guest(SetGiftUpdates(id: second.id, key: key, isOn: false))
            #expect(try await timesMailed("After stopping") == 0)
        }
    }

    @Test func `an older account cannot take over a gift by its link, and nor can a much later one`() async throws {
        try await World.run(.sqlite) { world in
            let older = try await world.member("older")
            await world.pass(seconds: 60)
            let gift = try await world.guest.give(100, to: world.treasurer.campaign(), by: .bank)
            let adoption = AdoptGift(gift: gift.id, key: try #require(gift.key))

            #expect(await older.refusal(adoption) == .wrongState)
            await world.pass(days: 32)
            #expect(try await world.member("later").refusal(adoption) == .wrongState)
        }
    }

    @Test func `a voided link ends a guest's updates`() async throws {
        try await World.run(.sqlite) { world in
            let wish = try await world.treasurer.wish(visibility: .friends)
            let guest = world.guest.holding(try await world.treasurer(GetPot(id: wish)).shareLink)
            try await world.book(world.line(100, guest(pledge(100, to: wish)).reference))
            try await world.treasurer(ThankGivers(id: wish, text: "Seen"))
            #expect(await world.mail(to: Self.address).last?.subject == "Treasurer thanks you for “A kite”.")

            try await world.treasurer(VoidShareLink(id: wish))
            try await world.treasurer(PostUpdate(id: wish, text: "Unseen"))

            #expect(await !world.mail(to: Self.address).contains { $0.text.contains("Unseen") })
        }
    }

    @Test(arguments: Backend.all)
    func `a guest's gift follows into an account, with its karma, but its refund goes to who paid`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let wish = try await world.treasurer.wish(goal: 5000, visibility: .friends)
            let guest = world.guest.holding(try await world.treasurer(GetPot(id: wish)).shareLink)
            let gift = try await guest(pledge(300, to: wish))
            try await world.book(world.line(300, gift.reference), world.line(200, gift.reference))
            let (aunt, other) = try await (world.member("aunt"), world.member("other"))
            let adoption = AdoptGift(gift: gift.id, key: try #require(gift.key))

            #expect(await other.refusal(adoption) == .wrongState)
            try await aunt(adoption)

            #expect(try await aunt(ListMyGifts()).items.map(\.pot.title) == ["A kite", "A kite"])
            #expect(try await aunt.karma() == 5)
            #expect(try await aunt(GetPot(id: wish)).givers == 1)
            #expect(await other.refusal(adoption) == .wrongState)
            try await world.treasurer(ClosePot(id: wish))
            await world.pass()
            #expect(try await aunt.balance() == 0)
            #expect(try await world.treasurer(ListOwedRefunds()).items.map(\.account) == [World.payer, World.payer])
        }
    }
}
