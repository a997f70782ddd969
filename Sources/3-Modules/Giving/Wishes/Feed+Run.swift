import CollettaAPI
import Identity
import Kernel
import Storage

extension GetFeed: Query {
    package func dispatch(on stage: Stage) async throws -> Page<Pot> {
        try await stage.events.read(run)
    }

    package func run(in context: ReadContext) throws -> Page<Pot> {
        let window = try window()
        return window.page(
            try context.wishes.feed(hidden: false, window.newestFirst(by: "feed_items.pot_id")), key: \.id)
    }
}

extension HideWish: StagedCommand {
    package var clearance: Clearance { .none(because: "It only changes what the caller is shown or sent.") }

    package func prepare(on stage: Stage) async throws {
        try await stage.events.catchUp()
    }

    package func run(_: Void, in context: WriteContext) throws -> Outcome<Done> {
        try context.db.setHidden(isHidden, wish: context.pots.visible(id).id, for: context.member().id)
        return .done(Done())
    }
}

extension HideFriend: Command {
    package var clearance: Clearance { .none(because: "It only changes what the caller is shown or sent.") }

    package func run(in context: WriteContext) throws -> Done {
        guard
            try context.db.setHidden(
                isHidden, friend: context.friends.otherMember(username).id, for: context.member().id)
        else {
            throw Problem.notFound
        }
        return Done()
    }
}

extension GetHiddenFromFeed: Query {
    package func run(in context: ReadContext) throws -> HiddenFromFeed {
        try HiddenFromFeed(
            wishes: context.wishes.feed(hidden: true, "ORDER BY feed_items.pot_id DESC LIMIT 100"),
            friends: context.db.people(
                related: .friend, to: context.member().id, "AND is_hidden = 1 ORDER BY other_id DESC LIMIT 100"))
    }
}

extension CopyWish: StagedCommand {
    package var clearance: Clearance { .none(because: "What it makes is empty.") }

    package func prepare(on stage: Stage) async throws -> [ID<Picture>] {
        var copies: [ID<Picture>] = []
        for picture in try await stage.read({ try $0.pots.presented(id).pictures }) {
            copies.append(try await stage.pictureFiles.storeCopy(of: picture))
        }
        return copies
    }

    package func run(_ pictures: [ID<Picture>], in context: WriteContext) throws -> Outcome<Pot> {
        let original = try context.pots.presented(id)
        // A copy of a surprise would show up in the feed of the person it is for.
        guard original.kind == .wish, !original.isSecret else {
            throw Problem.invalid("id", "Only a wish that is no secret can be copied.")
        }
        for picture in pictures { try context.pictures.register(picture) }
        let copy = CreatePot(
            kind: .wish, title: original.title, description: original.description, goal: original.goal,
            pictures: pictures,
            shopLink: original.shopLink)
        return .done(try copy.run(in: context))
    }

    package func discard(_ pictures: [ID<Picture>], on stage: Stage) async {
        for picture in pictures { await stage.pictureFiles.discard(picture) }
    }
}
