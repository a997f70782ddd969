import CollettaAPI
import Storage

extension GetFeed: Query {
    func run(in context: ReadContext) throws -> Page<Pot> {
        let window = try window()
        return window.page(try context.feed(hidden: false, window.newestFirst(by: "feed_items.pot_id")), key: \.id)
    }
}

extension HideWish: Command {
    func run(in context: WriteContext) throws -> Done {
        try context.db.setHidden(isHidden, wish: context.pot(id).id, for: context.member().id)
        return Done()
    }
}

extension HideFriend: Command {
    func run(in context: WriteContext) throws -> Done {
        guard try context.db.setHidden(isHidden, friend: context.otherMember(username).id, for: context.member().id)
        else {
            throw Problem.notFound
        }
        return Done()
    }
}

extension GetHiddenFromFeed: Query {
    func run(in context: ReadContext) throws -> HiddenFromFeed {
        try HiddenFromFeed(
            wishes: context.feed(hidden: true, "ORDER BY feed_items.pot_id DESC LIMIT 100"),
            friends: context.db.people(
                related: .friend, to: context.member().id, "AND is_hidden = 1 ORDER BY other_id DESC LIMIT 100"))
    }
}

extension CopyWish: StagedCommand {
    func prepare(on stage: Stage) async throws -> [ID<Picture>] {
        var copies: [ID<Picture>] = []
        for picture in try await stage.read({ try $0.presentedPot(id).pictures }) {
            copies.append(try await stage.storeCopy(of: picture))
        }
        return copies
    }

    func run(_ pictures: [ID<Picture>], in context: WriteContext) throws -> Outcome<Pot> {
        let original = try context.presentedPot(id)
        // A copy of a surprise would show up in the feed of the person it is for.
        guard original.kind == .wish, !original.isSecret else {
            throw Problem.invalid("id", "Only a wish that is no secret can be copied.")
        }
        for picture in pictures { try context.register(picture) }
        let copy = CreatePot(
            kind: .wish, title: original.title, description: original.description, goal: original.goal,
            pictures: pictures,
            shopLink: original.shopLink)
        return .done(try copy.run(in: context))
    }

    func discard(_ pictures: [ID<Picture>], on stage: Stage) async {
        for picture in pictures { await stage.discard(picture) }
    }
}
