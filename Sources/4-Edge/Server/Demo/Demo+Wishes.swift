import CollettaAPI
import Kernel

extension Demo {
    /// Three friends, with a wish that came true, two open ones, and a surprise that the parent cannot see.
    func playWishes(_ members: [String: Call]) async throws {
        @discardableResult
        func send<Operation: APIOperation>(_ operation: Operation, as username: String) async throws -> Operation.Output
        {
            try await dispatcher.send(operation, members[username] ?? guest)
        }
        let friends = ["parent", "coach", "cox", "treasurer"]
        for one in friends {
            for other in friends where other != one { try await send(AddFriend(username: other), as: one) }
        }
        try await send(AddFriend(username: "parent"), as: "baker")
        let deadline = try await dispatcher.send(GetInstallation(), guest).now.adding(days: 18)
        let wishes:
            [(owner: String, picture: String, title: String, goal: Int, surpriseFor: String?, gifts: [String: Int])] = [
                ("parent", "binoculars", "Binoculars for race days", 60, nil, ["coach": 25, "cox": 35]),
                ("cox", "jacket", "A warm jacket for the stern", 140, nil, ["parent": 30, "coach": 40]),
                ("coach", "stopwatch", "A stopwatch that counts strokes", 90, nil, ["cox": 20]),
                ("coach", "weekend", "A weekend away for Petra", 300, "parent", ["cox": 50, "treasurer": 60]),
            ]
        for wish in wishes {
            let create = CreatePot(
                kind: .wish, title: wish.title, description: "This wish is fictional.", goal: euros(wish.goal),
                deadline: deadline, visibility: wish.surpriseFor == nil ? Pot.Visibility.public : .friends,
                pictures: [try await upload(wish.picture, as: members[wish.owner] ?? guest)],
                surpriseFor: wish.surpriseFor)
            let id = try await send(create, as: wish.owner).id
            for (giver, units) in wish.gifts.sorted(by: <) {
                try await send(
                    PostComment(id: id, text: units > 30 ? "Well deserved. Count me in!" : "Lovely idea."), as: giver)
                let message = units > 30 ? "Enjoy it!" : "With love from the whole boat."
                try await send(GiveToPot(id: id, amount: euros(units), method: .wallet, message: message), as: giver)
            }
        }
    }

    /// A birthday in five days, with a list that has a pledge and a wish that a guest brings.
    func playBirthday(of owner: Call) async throws {
        let day = try await today().adding(days: 5)
        let (_, month, dayOfMonth) = day.parts
        _ = try await dispatcher.send(UpdateProfile(birthday: Day(year: 2000, month: month, day: dayOfMonth)), owner)

        var wishes: [NewWish] = []
        for (picture, title, goal) in [
            ("kite", "A stunt kite", 45), ("teapot", "A proper teapot", 32),
            ("headlamp", "A headlamp for early starts", 58),
        ] {
            let pictures = [try await upload(picture, as: owner)]
            wishes.append(
                NewWish(title: title, goal: euros(goal), description: "This wish is fictional.", pictures: pictures))
        }
        let list = try await dispatcher.send(
            CreateWishList(title: "Zoë's birthday", newWishes: wishes, day: day), owner)

        var aunt = guest
        aunt.shareKey = list.shareLink?.split(separator: "=").last.map(String.init)
        let pledge = GiveToPot(id: list.wishes[0].id, amount: euros(20), method: .bank, name: "A fictional neighbour")
        _ = try await dispatcher.send(pledge, aunt)
        _ = try await dispatcher.send(ReserveWish(wish: list.wishes[1].id, name: "A fictional aunt"), aunt)
    }
}
