import CollettaAPI
import Foundation
import Testing

struct ShareLinkTests {
    @Test(arguments: Backend.all)
    func `a link opens its own wish for a guest, until it is voided`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let anna = try await world.member("anna")
            let (wish, other) = try await (anna.wish(visibility: .friends), anna.wish(visibility: .friends))
            let link = try await anna(GetPot(id: wish)).shareLink
            let guest = world.guest.holding(link)

            #expect(await [guest.sees(wish), guest.sees(other), world.guest.sees(wish)] == [true, false, false])
            #expect(try await guest(GetPot(id: wish)).shareLink == nil)
            #expect(try await guest(ListPots()).items.isEmpty)
            let pledge = try await guest.give(300, to: wish, by: .bank)
            #expect(try await world.guest(GetGift(id: pledge.id, key: pledge.key)).pot.title == "A kite")

            let renewed = try await anna(VoidShareLink(id: wish)).shareLink
            try await anna(UpdatePot(id: wish, title: "A secret kite"))
            #expect(await [guest.sees(wish), world.guest.holding(renewed).sees(wish)] == [false, true])
            let afterwards = try await world.guest(GetGift(id: pledge.id, key: pledge.key))
            #expect(afterwards.pot.title == "A kite" && afterwards.shareKey == nil)
        }
    }

    @Test(arguments: Backend.all)
    func `a member who has opened a link needs no key, even for a gift that waits for approval`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let (anna, ben) = try await (world.member("anna"), world.member("ben", wallet: 9000).paired())
            let wish = try await anna.wish(goal: 9000, visibility: .friends)
            let key = linkToken(try await anna(GetPot(id: wish)).shareLink)

            try await ben(OpenShareLink(key: key))
            let gift = try await ben.give(6000, to: wish)
            #expect(try await ben(GetGift(id: gift.id)).shareKey == key)

            try await anna(VoidShareLink(id: wish))
            #expect(await !ben.sees(wish))
            #expect(try await ben(GetGift(id: gift.id)).shareKey == nil)
        }
    }

    @Test func `a link opens nothing for a member whom its owner has blocked`() async throws {
        try await World.run(.sqlite) { world in
            let (anna, ben) = try await (world.member("anna"), world.member("ben"))
            let link = try await anna(GetPot(id: anna.wish(visibility: .friends))).shareLink
            try await anna(BlockMember(username: "ben"))

            #expect(await ben.refusal(OpenShareLink(key: linkToken(link))) == .notFound)
        }
    }

    @Test func `a public campaign is shared by its own address`() async throws {
        try await World.run(.sqlite) { world in
            let pot = try await world.treasurer.campaign()
            #expect(try await world.treasurer(GetPot(id: pot)).shareLink == "https://give.example.org/p/\(pot)")
        }
    }

    @Test(arguments: Backend.all)
    func `a surprise for two is for their friends, and kept from both`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let (maker, anna, ben) = try await (world.member("maker"), world.member("anna"), world.member("ben"))
            let annas = try await world.member("annas", wallet: 1000)
            let (bens, makers) = try await (world.member("bens"), world.member("makers"))
            for (one, other) in [(maker, anna), (maker, ben), (anna, ben), (anna, annas), (ben, bens), (maker, makers)]
            {
                try await one.befriend(other)
            }
            let surprise = try await maker(
                CreatePot(
                    kind: .wish, title: "A tandem", goal: cents(1000), surpriseFor: "anna", surprisePartner: "ben"))

            for friend in [annas, bens] { #expect(try await friend(GetFeed()).items.map(\.id) == [surprise.id]) }
            #expect(await !makers.sees(surprise.id))
            #expect(await world.guest.holding(surprise.shareLink).sees(surprise.id))
            for recipient in [anna, ben] {
                #expect(await recipient.refusal(OpenShareLink(key: linkToken(surprise.shareLink))) == .notFound)
                #expect(await !recipient.holding(surprise.shareLink).sees(surprise.id))
                #expect(try await recipient(GetFeed()).items.isEmpty)
            }

            try await annas.give(1000, to: surprise.id)
            try await maker(RevealSurprise(id: surprise.id))
            #expect(try await [anna.balance(), ben.balance()] == [1000, 0])
            #expect(try await ben.notices().suffix(2) == [.surpriseRevealed, .potFulfilled])
            try await ben(ThankGivers(id: surprise.id, text: "We love it"))
            #expect(try await annas.lastNotice() == "ben thanks you for “A tandem”.")
        }
    }

    @Test func `a stranger's surprise is not put before the recipient's friends`() async throws {
        try await World.run(.sqlite) { world in
            let (stranger, anna, ben) = try await (world.member("stranger"), world.member("anna"), world.member("ben"))
            try await anna.befriend(ben)
            _ = try await stranger.wish(visibility: .friends, for: "anna")

            #expect(try await ben(GetFeed()).items.isEmpty)
        }
    }
}
