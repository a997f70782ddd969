import CollettaAPI
import Testing

@Suite(.serialized) struct WishTests {
    @Test(arguments: Backend.all) func `a fulfilled wish goes to the wallet, and everyone is told`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let (anna, ben) = try await (world.member("anna"), world.member("ben", wallet: 5000))
            let wish = try await anna.wish()
            let pledge = try await world.guest.give(300, to: wish, by: .bank)
            try await ben.give(1200, to: wish)
            #expect(try await [anna.balance(), anna.karma(), ben.karma()] == [1200, -12, 12])
            #expect(
                try await [anna.notices(), ben.notices()] == [
                    [.pledgeReceived, .giftReceived, .potFulfilled], [.supportedPotFulfilled],
                ])
            try await world.book(world.line(300, pledge.reference))
            #expect(try await anna.balance() == 1500)
        }
    }

    @Test(arguments: Backend.all) func `an expired wish refunds every giver`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let (anna, ben) = try await (world.member("anna"), world.member("ben", wallet: 500))
            let wish = try await anna.wish(deadline: world.now.adding(days: 1))
            try await ben.give(333, to: wish)
            try await world.book(world.line(101, world.guest.give(101, to: wish, by: .bank).reference))
            await world.pass(days: 1)
            #expect(
                try await [ben.balance(), ben.karma(), anna.karma(), world.books().refundsOwed.minor] == [
                    500, 0, 0, 101,
                ])
            #expect(try await [anna.notices().last, ben.notices().last] == [.potExpired, .giftRefunded])
        }
    }

    @Test(arguments: Backend.all) func `a bank reversal takes from the wallet that the wish paid`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let anna = try await world.member("anna")
            let pledge = try await world.guest.give(1000, to: anna.wish(), by: .bank)
            try await world.book(world.line(1000, pledge.reference))
            try await anna.give(700, to: world.treasurer.campaign())
            #expect(await anna.refusal(RefundGift(id: pledge.id)) == .insufficientFunds)
            try await world.book(world.line(-1000, pledge.reference, isReversal: true))
            try await world.assign(world.lastLine(), to: .gift, pledge.id)
            #expect(try await [anna.balance(), world.books().debts.minor] == [-700, 700])
        }
    }

    @Test(arguments: Backend.all) func `undoing the gift that fulfilled a wish opens it again`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let (anna, ben) = try await (world.member("anna"), world.member("ben", wallet: 300))
            let wish = try await anna.wish()
            try await ben.give(300, to: wish)
            let mistake = try await world.treasurer(
                RecordGift(id: wish, amount: cents(700), method: .cash, giver: "ben", anonymous: true))
            #expect(try await world.treasurer(ListAuditRecords(limit: 1)).items.map(\.input) == [nil])
            try await world.treasurer(VoidRecordedGift(id: mistake.id))
            #expect(try await (anna(GetPot(id: wish)).state, anna.balance()) == (.open, 0))
        }
    }

    @Test(arguments: Backend.all) func `a forgotten surprise is revealed after a year, unless its maker is blocked`(
        backend: Backend
    ) async throws {
        try await World.run(backend) { world in
            let (anna, ben, cora) = try await (
                world.member("anna", wallet: 2000), world.member("ben"), world.member("cora")
            )
            for target in ["ben", "cora"] { try await anna.give(1000, to: anna.wish(for: target)) }
            try await cora(BlockMember(username: "anna"))
            try await anna(AdvanceSandboxClock(advanceSeconds: 366 * 86_400))
            #expect(
                try await [anna.balance(), ben.balance(), cora.balance(), cora.notices().count] == [1000, 1000, 0, 0])
        }
    }

    @Test func `a removed friend cannot come back by the old link`() async throws {
        try await World.run(.sqlite) { world in
            let (anna, ben) = try await (world.member("anna"), world.member("ben"))
            let accept = AcceptFriendLink(token: linkToken(try await anna(CreateFriendLink()).link))
            try await ben(accept)
            try await anna(RemoveFriend(username: "ben"))
            #expect(await ben.refusal(accept) == .invalidLink)
        }
    }

    @Test(arguments: Backend.all) func `a surprise keeps its money and karma until its date`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let (anna, ben) = try await (world.member("anna"), world.member("ben", wallet: 1000))
            let wish = try await anna.wish(for: "treasurer", revealAt: world.now.adding(days: 2))
            #expect(try await anna(GetPot(id: wish)).warning != nil)
            let gift = try await ben.give(1000, to: wish)
            try await ben(ReportPot(id: wish, reason: "A report must not show it to its target"))
            let target = world.treasurer
            func figures() async throws -> [Int] {
                try await [
                    target.balance(), target.karma(), anna(GetProfile(username: "ben")).karma, target.notices().count,
                    anna.karma(),
                ]
            }
            #expect(try await figures() == [0, 0, 0, 0, 0])
            #expect(try await target(ListReports()).items.isEmpty)
            let steps: [any APIOperation] = [
                GetPot(id: wish), RefundGift(id: gift.id), TakeDownPot(id: wish), ListComments(id: wish),
            ]
            for step in steps { #expect(await target.refusal(step) == .notFound) }
            #expect(await world.guest.refusal(GetPot(id: wish)) == .notFound)
            await world.pass(days: 2)
            #expect(try await figures() == [1000, -10, 0, 2, 0])
            #expect(await anna.refusal(RefundGift(id: gift.id)) == .notFound, "It is no longer the maker's money")
        }
    }

    @Test(arguments: Backend.all) func `each audience sees a wish, and a block hides it`(backend: Backend) async throws
    {
        try await World.run(backend) { world in
            let (anna, ben, cora) = try await (world.member("anna"), world.member("ben"), world.member("cora"))
            for friend in [ben, cora] { try await anna.befriend(friend) }
            for visibility in Pot.Visibility.allCases {
                try await anna(
                    CreatePot(
                        kind: .wish, title: visibility.rawValue, goal: cents(1), visibility: visibility,
                        chosenFriends: ["ben"]))
            }
            func seen(by reader: Caller) async throws -> [String] {
                try await reader(ListPots(sort: .oldest)).items.map(\.title)
            }
            #expect(
                try await [seen(by: ben), seen(by: cora)] == [["public", "friends", "chosen"], ["public", "friends"]])
            #expect(try await [seen(by: world.treasurer), seen(by: world.guest)] == [["public"], ["public"]])
            for (query, count) in [("publ", 1), ("frie", 0), ("l", 0)] {
                #expect(try await cora(SuggestProducts(q: query)).items.count == count)
            }
            try await anna(BlockMember(username: "ben"))
            #expect(try await seen(by: ben) + ben(GetFeed()).items.map(\.title) == [])
            let before = try await anna.notices()
            #expect(try await ben(AddFriend(username: "anna")).relation == .requested)
            #expect(try await anna.notices() == before)
            #expect(try await anna(ListFriends(relation: .asking)).items.isEmpty)
        }
    }

    @Test(arguments: Backend.all) func `the feed hides a wish or a friend, and shows them again`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let (anna, ben) = try await (world.member("anna"), world.member("ben"))
            let early = try await anna.wish("early", visibility: .friends)
            try await ben(AcceptFriendLink(token: linkToken(anna(CreateFriendLink()).link)))
            _ = try await anna.wish("late", visibility: .friends)
            let steps: [(any APIOperation, [String])] = [
                (HideWish(id: early, isHidden: true), ["late"]), (HideFriend(username: "anna", isHidden: true), []),
                (HideWish(id: early, isHidden: false), []),
                (HideFriend(username: "anna", isHidden: false), ["late", "early"]),
                (CopyWish(id: early), ["late", "early"]), (RemoveFriend(username: "anna"), []),
            ]
            for (step, titles) in steps {
                #expect(await ben.refusal(step) == nil)
                #expect(try await ben(GetFeed()).items.map(\.title) == titles)
            }
        }
    }

    @Test(arguments: Backend.all) func `reminders come weekly, and once before a birthday`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let (anna, ben) = try await (world.member("anna"), world.member("ben"))
            try await anna.befriend(ben)
            let wish = try await anna.wish()
            try await anna(UpdateProfile(birthday: Day("1990-01-14")))
            for _ in 1...15 { await world.pass(days: 1) }
            try await anna(UpdateProfile(birthday: Day("1990-01-21")))
            try await anna(ClosePot(id: wish))
            await world.pass(days: 1)
            await world.pass(days: 10)
            #expect(
                try await [anna.notices().count { $0 == .weeklyReminder }, ben.notices().count { $0 == .birthday }] == [
                    2, 1,
                ])
            try await ben(ReadAllNotifications())
            try await anna(PostComment(id: ben.wish(), text: "Yes!"))
            #expect(try await ben(CountUnreadNotifications()).unread == 1)
        }
    }

    @Test(arguments: Backend.all) func `an account goes once its money has, and the books keep the amounts`(
        backend: Backend
    ) async throws {
        try await World.run(backend) { world in
            let (anna, ben) = try await (
                world.member("anna", name: "Anna Leaving", wallet: 500), world.member("ben", wallet: 300)
            )
            let (pot, leave) = (try await ben.campaign(), DeleteAccount(currentPassword: World.password))
            try await ben.give(300, to: ben.wish(for: "anna"))
            try await anna(PostComment(id: pot, text: "Goodbye"))
            #expect(await anna.refusal(leave) == .wrongState)
            let (gift, reference) = try await (anna.give(500, to: pot), anna(GetWallet()).topUp.reference)
            try await anna(leave)
            #expect(
                await [anna.refusal(GetMe()), ben.refusal(GetProfile(username: "anna"))] == [.notSignedIn, .notFound])
            #expect(
                try await !"\(ben(ListPotGifts(id: pot))) \(ben(ListComments(id: pot))) \(ben(ListNotifications()))"
                    .contains("Leaving"))
            #expect(try await [world.raised(pot), ben.balance()] == [500, 300])
            try await ben(RefundGift(id: gift.id))
            #expect(try await world.books().refundsOwed.minor == 500)
            #expect(try await world.book(world.line(100, reference)).counts == [.unmatched: 1])
            _ = try await world.member("anna")
        }
    }
}
