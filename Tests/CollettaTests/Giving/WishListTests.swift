import CollettaAPI
import Foundation
import Testing

struct WishListTests {
    private let kite = NewWish(title: "A kite", goal: cents(1000))
    private let drum = NewWish(title: "A drum", goal: cents(2000))

    @Test(arguments: Backend.all)
    func `one link opens a list and the wishes that are on it`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let anna = try await world.member("anna")
            let old = try await anna.wish("A lamp", visibility: .friends)
            let list = try await anna(CreateWishList(title: "Birthday", wishes: [old], newWishes: [kite, drum]))
            let guest = world.guest.holding(list.shareLink)

            let shared = try #require(try await world.guest(OpenShareLink(key: linkToken(list.shareLink))).list)
            #expect(shared.wishes.map(\.title) == ["A lamp", "A kite", "A drum"])
            #expect(shared.shareLink == nil)
            #expect(await world.guest.refusal(GetWishList(id: list.id)) == .notFound)

            try await anna(RemoveFromWishList(id: list.id, wish: old))
            #expect(await [guest.sees(old), guest.sees(list.wishes[1].id)] == [false, true])
            try await anna(VoidWishListLink(id: list.id))
            #expect(await !guest.sees(list.wishes[1].id))
        }
    }

    @Test func `nobody can open up another's wish by listing it, and a refusal makes nothing`() async throws {
        try await World.run(.sqlite) { world in
            let (anna, ben) = try await (world.member("anna"), world.member("ben"))
            try await anna.befriend(ben)
            let wish = try await anna.wish(visibility: .friends)

            #expect(await ben.refusal(CreateWishList(title: "Mine", wishes: [wish])) == .forbidden)
            let priceless = NewWish(title: "Free", goal: cents(0))
            #expect(await ben.refusal(CreateWishList(title: "Mine", newWishes: [kite, priceless])) == .invalidInput)
            #expect(try await ben(ListWishLists()).items.isEmpty)
            #expect(try await ben(ListPots(owner: "ben")).items.isEmpty)
        }
    }

    @Test(arguments: Backend.all)
    func `a friend finds the lists that show them a wish, and a stranger none`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let (anna, ben, stranger) = try await (world.member("anna"), world.member("ben"), world.member("stranger"))
            try await anna.befriend(ben)
            let open = try await anna(CreateWishList(title: "Birthday", wishes: [anna.wish(visibility: .public)]))
            let closed = try await anna(CreateWishList(title: "Private", wishes: [anna.wish(visibility: .chosen)]))

            #expect(try await ben(ListWishLists(owner: "anna")).items.map(\.id) == [open.id])
            #expect(try await ben(GetWishList(id: open.id)).shareLink == nil)
            #expect(await ben.refusal(GetWishList(id: closed.id)) == .notFound)
            #expect(try await stranger(ListWishLists(owner: "anna")).items.isEmpty)
            #expect(await stranger.refusal(GetWishList(id: open.id)) == .notFound)
            #expect(try await stranger(GetPot(id: open.wishes[0].id)).list == nil)
        }
    }

    @Test func `a new day moves only the deadlines that nobody has given on`() async throws {
        try await World.run(.sqlite) { world in
            let anna = try await world.member("anna")
            let day = world.today.adding(days: 10)
            let list = try await anna(CreateWishList(title: "Birthday", newWishes: [kite, drum], day: day))
            try await world.guest.holding(list.shareLink).give(100, to: list.wishes[0].id, by: .bank)

            let moved = try await anna(UpdateWishList(id: list.id, day: day.adding(days: 5)))

            let zone = try #require(TimeZone(identifier: "Europe/Berlin"))
            #expect(moved.wishes.map { $0.deadline?.day(in: zone) } == [day.adding(days: 7), day.adding(days: 12)])
        }
    }

    @Test(arguments: Backend.all)
    func `givers see who brings a wish, and neither host does`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let (anna, ben) = try await (world.member("anna"), world.member("ben"))
            try await anna.befriend(ben)
            let list = try await anna(CreateWishList(title: "Wedding", newWishes: [kite, drum], partner: "ben"))
            let (wish, guest) = (list.wishes[0].id, world.guest.holding(list.shareLink))

            let reservation = try await guest(ReserveWish(wish: wish, name: "An aunt"))

            #expect(try await guest(GetPot(id: wish)).reservation?.name == "An aunt")
            #expect(await guest.refusal(ReserveWish(wish: wish)) == .wrongState)
            for host in [anna, ben] {
                let wishes = try await host.holding(list.shareLink)(GetWishList(id: list.id)).wishes
                #expect(wishes.allSatisfy { $0.reservation == nil && $0.mayReserve == nil })
                for each in wishes { #expect(await host.refusal(ReserveWish(wish: each.id)) == .forbidden) }
            }
            #expect(await guest.refusal(CancelReservation(wish: wish, key: "guess")) == .notFound)
            try await guest(CancelReservation(wish: wish, key: reservation.key))
            #expect(try await guest(GetPot(id: wish)).mayReserve == true)

            try await guest.give(100, to: wish, by: .bank)
            #expect(await guest.refusal(ReserveWish(wish: wish)) == .wrongState)
        }
    }

    @Test(arguments: Backend.all)
    func `a host who leaves takes their wishes, and the list stays with the other`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let (anna, ben) = try await (world.member("anna"), world.member("ben"))
            try await anna.befriend(ben)
            let list = try await anna(CreateWishList(title: "Wedding", newWishes: [kite], partner: "ben"))
            try await ben(AddToWishList(id: list.id, newWishes: [drum]))

            try await anna(DeleteAccount(currentPassword: World.password))

            let rest = try await world.guest.holding(list.shareLink)(GetWishList(id: list.id))
            #expect((rest.owner.username, rest.partner, rest.wishes.map(\.title)) == ("ben", nil, ["A drum"]))
        }
    }

    @Test func `a list of nothing but surprises does not exist for their recipient`() async throws {
        try await World.run(.sqlite) { world in
            let (maker, anna) = try await (world.member("maker"), world.member("anna"))
            let list = try await maker(CreateWishList(title: "For Anna", wishes: [maker.wish(for: "anna")]))

            #expect(await anna.refusal(OpenShareLink(key: linkToken(list.shareLink))) == .notFound)
            #expect(await anna.holding(list.shareLink).refusal(GetWishList(id: list.id)) == .notFound)
        }
    }

    @Test func `a surprise and its recipient are never on one list, and a list that they know does not vanish`()
        async throws
    {
        try await World.run(.sqlite) { world in
            let (maker, anna) = try await (world.member("maker"), world.member("anna"))
            try await maker.befriend(anna)
            let surprise = try await maker.wish(for: "anna")
            let known = try await maker(CreateWishList(title: "Ideas"))
            try await anna(OpenShareLink(key: linkToken(known.shareLink)))

            #expect(
                await maker.refusal(CreateWishList(title: "Ours", wishes: [surprise], partner: "anna")) == .invalidInput
            )
            try await maker(AddToWishList(id: known.id, wishes: [surprise]))
            #expect(await maker.refusal(UpdateWishList(id: known.id, partner: "anna")) == .invalidInput)
            #expect(try await anna(GetWishList(id: known.id)).wishes.isEmpty)
        }
    }

    @Test func `a partner is told of the list, and loses it with the friendship`() async throws {
        try await World.run(.sqlite) { world in
            let (anna, ben) = try await (world.member("anna"), world.member("ben"))
            try await anna.befriend(ben)
            let list = try await anna(CreateWishList(title: "Wedding", newWishes: [kite], partner: "ben"))
            #expect(try await ben.lastNotice() == "anna made a wish list for the two of you.")

            try await anna(BlockMember(username: "ben"))

            #expect(await ben.refusal(VoidWishListLink(id: list.id)) == .notFound)
            #expect(await ben.holding(list.shareLink).refusal(GetWishList(id: list.id)) == .notFound)
        }
    }

    @Test func `a stranger reads no name on a public wish, and its owner can free it`() async throws {
        try await World.run(.sqlite) { world in
            let (anna, ben) = try await (world.member("anna"), world.member("ben"))
            let wish = try await anna.wish(visibility: .public)
            try await ben(ReserveWish(wish: wish))

            let reservation = try #require(try await world.guest(GetPot(id: wish)).reservation)
            #expect(reservation.name == nil)
            try await anna(ClearReservation(id: wish))
            #expect(try await world.guest(GetPot(id: wish)).mayReserve == true)
        }
    }

    @Test func `with wishes turned off none can be made, and an open one still comes true`() async throws {
        try await World.run(.sqlite) { world in
            let (anna, ben) = try await (world.member("anna"), world.member("ben", wallet: 1000))
            let wish = try await anna.wish()
            try await world.treasurer(UpdateSiteDetails(turnedOff: Feature.allCases))

            #expect(await anna.refusal(CreatePot(kind: .wish, title: "More", goal: cents(1))) == .forbidden)
            #expect(await anna.refusal(CreateWishList(title: "More")) == .forbidden)
            #expect(await anna.refusal(CreateCard(label: "Mine", funding: .init(kind: .wallet))) == .forbidden)
            try await ben.give(1000, to: wish)
            #expect(try await anna.balance() == 1000)
        }
    }
}
