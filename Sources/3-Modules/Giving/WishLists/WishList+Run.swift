import CollettaAPI
import Identity
import Kernel
import Storage

extension CreateWishList: Command {
    package var clearance: Clearance { .none(because: "What it makes is empty.") }

    package func run(in context: WriteContext) throws -> WishList {
        let me = try context.members.vouchedCaller().id
        try context.installation.require(.wishes)
        try context.quotas.require(.wishListsPerDay, for: me)
        let list = try WishListRecord(
            id: context.newID(), owner: me, partner: partner.map(context.wishLists.partner),
            title: Input.line(title, "title", atMost: 120), day: day.map(context.wishLists.checked))
        try context.db.save(list)
        try context.wishLists.share(list)
        try context.wishLists.add(wishes, newWishes, to: list)
        try context.wishLists.announcePartner(of: list)
        return try context.wishLists.presented(list)
    }
}

extension GetWishList: Query {
    package func run(in context: ReadContext) throws -> WishList {
        try context.wishLists.presented(context.db.wishList(id).orNotFound())
    }
}

extension ListWishLists: Query {
    package func run(in context: ReadContext) throws -> Page<WishListLabel> {
        let window = try window()
        let me = try context.member().id
        let host = try owner.map { try context.db.memberID(username: $0) } ?? me
        guard let host, try host == me || context.db.storedRelation(of: host, to: me) == .friend else {
            return Page(items: [])
        }
        let showsWish: SQL = """
            AND EXISTS (SELECT 1 FROM wish_list_items AS own_item JOIN pots ON pots.id = own_item.pot_id
                WHERE own_item.list_id = wish_lists.id AND \(context.viewer.sees(.direct)))
            """
        let lists = try context.db.wishLists(of: host, "\(host == me ? "" : showsWish) \(window.newestFirst(by: "id"))")
        return window.page(lists, key: \.id, item: \.label)
    }
}

extension UpdateWishList: Command {
    package var clearance: Clearance { .none(because: "It changes no terms that anyone has given on.") }

    package func run(in context: WriteContext) throws -> WishList {
        let old = try context.wishLists.own(id)
        var list = old
        if let title { list.title = try Input.line(title, "title", atMost: 120) }
        if let day, day != list.day { list.day = try context.wishLists.checked(day: day) }
        if remove?.contains(.day) == true { list.day = nil }
        try changePartner(of: &list, in: context)

        try context.db.save(list)
        try context.wishLists.share(list)
        try context.wishLists.moveDeadlines(of: list, after: old)
        return try context.wishLists.presented(list)
    }

    private func changePartner(of list: inout WishListRecord, in context: WriteContext) throws {
        guard partner != nil || remove?.contains(.partner) == true else { return }
        guard list.owner == context.actor.id else {
            throw Problem(.forbidden, "Only the maker of a list says who shares it.")
        }
        let new = try partner.map(context.wishLists.partner)
        if let old = list.partner, old != new { try context.wishLists.remove(old, from: &list) }
        guard new != list.partner else { return }
        list.partner = new
        try context.wishLists.requireNoSecret(context.db.wishes(on: id), fromHostsOf: list, "partner")
        try context.wishLists.announcePartner(of: list)
    }
}

extension AddToWishList: Command {
    package var clearance: Clearance { .none(because: "What it makes is empty.") }

    package func run(in context: WriteContext) throws -> WishList {
        let list = try context.wishLists.own(id)
        try context.wishLists.add(wishes, newWishes, to: list)
        return try context.wishLists.presented(list)
    }
}

extension RemoveFromWishList: Command {
    package var clearance: Clearance { .none(because: "It only ends access.") }

    package func run(in context: WriteContext) throws -> WishList {
        let list = try context.wishLists.own(id)
        try context.db.remove(context.pots.visible(wish).id, from: list.id)
        return try context.wishLists.presented(list)
    }
}

extension VoidWishListLink: Command {
    package var clearance: Clearance { .none(because: "It only ends access.") }

    package func run(in context: WriteContext) throws -> WishList {
        let list = try context.wishLists.own(id)
        try context.shares.void(of: list.id)
        try context.wishLists.share(list)
        return try context.wishLists.presented(list)
    }
}

extension DeleteWishList: Command {
    package var clearance: Clearance { .none(because: "It only ends access.") }

    package func run(in context: WriteContext) throws -> Done {
        var list = try context.wishLists.own(id)
        try context.wishLists.remove(context.member().id, from: &list)
        return Done()
    }
}
