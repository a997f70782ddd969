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
        let wishes: [(owner: String, title: String, goal: Int, surpriseFor: String?, gifts: [String: Int])] = [
            ("parent", "Binoculars for race days", 60, nil, ["coach": 25, "cox": 35]),
            ("cox", "A warm jacket for the stern", 140, nil, ["parent": 30, "coach": 40]),
            ("coach", "A stopwatch that counts strokes", 90, nil, ["cox": 20]),
            ("coach", "A weekend away for Petra", 300, "parent", ["cox": 50, "treasurer": 60]),
        ]
        for wish in wishes {
            let create = CreatePot(
                kind: .wish, title: wish.title, description: "This wish is fictional.", goal: euros(wish.goal),
                deadline: deadline, visibility: wish.surpriseFor == nil ? Pot.Visibility.public : .friends,
                surpriseFor: wish.surpriseFor)
            let id = try await send(create, as: wish.owner).id
            for (giver, units) in wish.gifts.sorted(by: <) {
                try await send(
                    PostComment(id: id, text: units > 30 ? "Well deserved. Count me in!" : "Lovely idea."), as: giver)
                try await send(GiveToPot(id: id, amount: euros(units), method: .wallet), as: giver)
            }
        }
    }
}
