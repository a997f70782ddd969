import CollettaAPI
import Identity
import Kernel
import Storage

extension WishLists {
    /// For its hosts, for those who hold its link, and for the hosts' friends if they may see one of its wishes.
    func presented(_ list: WishListRecord) throws -> WishList {
        let isHost = list.isHosted(by: actor.id)
        let holdsLink = try isHost || db.exists("SELECT 1 WHERE \(viewer.holdsLink(to: "\(list.id)"))")
        guard try holdsLink || isCallersFriend(on: list) else { throw Problem.notFound }
        let shown = try pots.list(
            .direct, from: "wish_list_items CROSS JOIN pots",
            where: "list_id = \(list.id) AND pots.id = wish_list_items.pot_id ORDER BY wish_list_items.position"
        ).pots
        if !isHost, shown.isEmpty, try !holdsLink || isKeptFromCaller(list) { throw Problem.notFound }

        return try WishList(
            id: list.id, title: list.title, day: list.day, owner: db.person(list.owner).orNotFound(),
            partner: list.partner.flatMap(db.person), wishes: shown,
            shareLink: isHost && !actor.isKey ? shares.link(to: list.id) : nil)
    }

    func isCallersFriend(on list: WishListRecord) throws -> Bool {
        guard let member = actor.id else { return false }
        return try list.hosts.contains { try db.storedRelation(of: $0, to: member) == .friend }
    }

    /// For a list with no wish that they may see. Its title alone would give away a list of surprises.
    /// But one that they knew before must not vanish, which would do the same.
    private func isKeptFromCaller(_ list: WishListRecord) throws -> Bool {
        guard let member = actor.id else { return false }
        if try list.hosts.contains(where: { try db.storedRelation(of: $0, to: member) == .blocked }) { return true }
        let isKnown = try db.exists("SELECT 1 WHERE \(Viewer(id: member, isStaff: false).holdsLink(to: "\(list.id)"))")
        return try !isKnown && !db.wishes(on: list.id).isEmpty
    }

    /// A host has the list's link, which opens a surprise once they sign out.
    func requireNoSecret(_ wishes: [PotRecord], fromHostsOf list: WishListRecord, _ field: String) throws {
        guard wishes.contains(where: { $0.isSecret && list.hosts.contains(where: $0.isFor) }) else { return }
        throw Problem.invalid(field, "A surprise cannot be on the list of someone that it is for.")
    }

    func own(_ id: ID<WishList>) throws -> WishListRecord {
        let list = try db.wishList(id).orNotFound()
        guard list.isHosted(by: actor.id) else { throw Problem.notFound }
        return list
    }

    /// The newest of those that hold the wish, and that the caller can open.
    func label(holding wish: ID<Pot>) throws -> WishListLabel? {
        let lists: [WishListRecord] = try db.records(
            where: "id IN (SELECT list_id FROM wish_list_items WHERE pot_id = \(wish)) ORDER BY id DESC LIMIT 10")
        return try lists.first {
            try db.exists("SELECT 1 WHERE \(viewer.holdsLink(to: "\($0.id)"))") || isCallersFriend(on: $0)
        }?.label
    }

    /// A transfer that is sent on the day reaches the bank some days later.
    func deadline(of list: WishListRecord) -> Timestamp? {
        list.day.map { $0.adding(days: 7).end(in: zone) }
    }

    func checked(day: Day) throws -> Day {
        guard day >= today else { throw Problem.invalid("day", "This date must lie ahead.") }
        _ = try PotRecord.Terms.checked(deadline: day.adding(days: 7).end(in: zone), at: now, field: "day")
        return day
    }

    func partner(named username: String) throws -> ID<Member> {
        guard let friend = try db.memberID(username: username),
            try db.storedRelation(of: member().id, to: friend) == .friend
        else {
            throw Problem.invalid("partner", "Only friends can be chosen.")
        }
        return friend
    }
}

extension WishLists where DB == Writing {
    private static var maximumWishesOfOneHost: Int { 50 }

    /// Its hosts always count as holding its link, and so see each other's wishes.
    func share(_ list: WishListRecord) throws {
        try shares.issue(for: list.id)
        for host in list.hosts { try shares.admit(host, to: list.id.description) }
    }

    func add(_ existing: [ID<Pot>]?, _ new: [NewWish]?, to list: WishListRecord) throws {
        let me = try member().id
        let tooMany = Problem.invalid("wishes", "A list holds at most \(Self.maximumWishesOfOneHost) of your wishes.")
        guard (existing?.count ?? 0) + (new?.count ?? 0) <= Self.maximumWishesOfOneHost else { throw tooMany }

        for id in existing ?? [] {
            let wish = try pots.own(id)
            guard wish.kind == .wish else { throw Problem.invalid("wishes", "Only wishes can be on a list.") }
            try requireNoSecret([wish], fromHostsOf: list, "wishes")
            try db.add(id, to: list.id, position: newID())
        }
        for wish in new ?? [] {
            let create = CreatePot(
                kind: .wish, title: wish.title, description: wish.description, goal: wish.goal,
                deadline: deadline(of: list).flatMap { $0 > now ? $0 : nil }, pictures: wish.pictures,
                shopLink: wish.shopLink)
            try db.add(create.run(in: context).id, to: list.id, position: newID())
        }
        guard try db.wishes(on: list.id, where: "owner_id = \(me)").count <= Self.maximumWishesOfOneHost else {
            throw tooMany
        }
    }

    /// The wishes that ended with the old day follow, except those that someone has given to on those terms.
    func moveDeadlines(of list: WishListRecord, after old: WishListRecord) throws {
        guard let before = deadline(of: old), list.day != old.day else { return }
        for var wish in try db.wishes(on: list.id, where: "deadline = \(before) AND raised = 0") {
            let isBeingPaid = try db.hasPendingGift(
                to: wish.id, pledgedSince: now.adding(days: -GiftRecord.freshPledgeDays))
            guard wish.takesGifts(at: now), !isBeingPaid else { continue }
            wish.terms.deadline = deadline(of: list)
            try db.save(wish)
            try pots.watchDeadline(of: wish)
        }
    }

    func announcePartner(of list: WishListRecord) throws {
        if let partner = list.partner {
            try publish(WishListShared(list: list.id, owner: list.owner, partner: partner))
        }
    }

    /// A list is shared only between friends.
    func part(_ one: ID<Member>, _ other: ID<Member>) throws {
        for var list in try db.wishLists(of: one) where list.isHosted(by: other) {
            if let partner = list.partner { try remove(partner, from: &list) }
        }
    }

    /// Their wishes leave with them. The list stays with its other host, or goes with its last.
    func remove(_ host: ID<Member>, from list: inout WishListRecord) throws {
        guard let other = list.hosts.first(where: { $0 != host }) else {
            try shares.void(of: list.id)
            return try db.delete(list.id)
        }
        for wish in try db.wishes(on: list.id, where: "owner_id = \(host)") { try db.remove(wish.id, from: list.id) }
        try shares.dismiss(host, from: list.id)
        list.owner = other
        list.partner = nil
        try db.save(list)
    }
}
