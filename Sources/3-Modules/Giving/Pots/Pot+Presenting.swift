import Addresses
import CollettaAPI
import Identity
import Kernel
import Languages
import Storage

/// A pot as its reader gets it.
extension Pots {
    package func presented(_ id: ID<Pot>) throws -> Pot {
        var pot = try list(.direct, where: "pots.id = \(id)").pots.first.orNotFound()
        if pot.state == .open, !pot.takesGifts,
            try rails.pendingPayments(for: db.potRecord(id)).contains(where: \.awaitsReport)
        {
            pot.awaitsStatement = true
        }
        if pot.kind == .wish {
            pot.list = try wishLists.label(holding: id)
        } else {
            pot.pledged = try gifts.pledged(to: pot)
        }
        guard try pot.owner.id == actor.id || organisations.owns(pot.organisation?.id) else { return pot }
        pot.mayManage = true
        // A share link would outlive an API key.
        if !actor.isKey { pot.shareLink = try db.potRecord(id).needsShareLink ? shares.link(to: id) : link(.pot(id)) }
        if pot.visibility == .chosen {
            pot.chosenFriends = try db.all(
                "SELECT \(Person.columns) FROM pot_audiences JOIN members ON members.id = member_id WHERE pot_id = \(id)",
                Person.init)
        }
        let targets = [pot.surpriseFor, pot.surprisePartner].compactMap { $0 }
        if pot.isSecret, let target = try targets.first(where: { try members.find($0.id).role != .member }) {
            pot.warning = language(
                Message("\(target.name) helps to run this site and sees its books, so may notice the money."))
        }
        return pot
    }

    func latest(of owner: ID<Member>, onlyOpen: Bool) throws -> [Pot] {
        let state: SQL = onlyOpen ? "AND pots.state = 'open'" : ""
        return try list(
            .listed,
            where: "pots.owner_id = \(owner) AND pots.organisation_id IS NULL \(state) ORDER BY pots.id DESC LIMIT 12"
        ).pots
    }

    /// The pots that the caller may see, and the value of `key` for each. `source` ends in the table `pots`.
    func list(
        _ reach: Viewer.Reach, as viewer: Viewer? = nil, from source: SQL = "pots", key: SQL = "0", where rest: SQL
    ) throws -> (pots: [Pot], keys: [SQLValue]) {
        let viewer = viewer ?? self.viewer
        let isBookmarked: SQL? = viewer.id.map {
            "EXISTS (SELECT 1 FROM bookmarks AS own WHERE own.member_id = \($0) AND own.pot_id = pots.id)"
        }
        let currency = installation.currency
        let now = now
        var keys: [SQLValue] = []
        let pots: [Pot] = try db.all(
            """
            SELECT pots.state, pots.deadline, pots.id, pots.kind, pots.title, pots.description, pots.pictures,
                \(Person.columns), pots.goal, pots.raised, pots.givers, pots.all_or_nothing, pots.visibility,
                pots.created_at, \(isBookmarked ?? "0") AS is_bookmarked, pots.removal IS NOT NULL AS is_taken_down, pots.surprise_for, pots.is_secret,
                pots.reveal_at, pots.shop_link, pots.organisation_id, pots.partner_id, pots.is_for_their_friends, pots.is_markdown,
                \(gifts.pledgedToWish) AS pledged_sum, \(reservations.columns(for: viewer)), \(key) AS sort_key
            FROM \(source) CROSS JOIN members WHERE members.id = pots.owner_id AND \(viewer.sees(reach)) AND \(rest)
            """
        ) { row in
            let state: Pot.State = try row["state"]
            let deadline: Timestamp? = try row["deadline"]
            var pot = try Pot(
                id: row["id"], kind: row["kind"], title: row["title"], description: row["description"],
                pictures: (row["pictures"] as PictureList).ids, owner: Person(row),
                goal: Money(minor: row["goal"], currency: currency),
                raised: Money(minor: row["raised"], currency: currency),
                givers: row["givers"], state: state, allOrNothing: row["all_or_nothing"], visibility: row["visibility"],
                deadline: deadline,
                createdAt: row["created_at"], takesGifts: state.takesGifts(deadline: deadline, at: now),
                isBookmarked: row["is_bookmarked"],
                isTakenDown: row["is_taken_down"], surpriseFor: (row["surprise_for"] as ID<Member>?).flatMap(db.person),
                isSecret: row["is_secret"],
                revealAt: row["reveal_at"], shopLink: row["shop_link"],
                organisation: (row["organisation_id"] as ID<Organisation>?).flatMap(db.organisation)?.label)
            if try !row["is_markdown"], !pot.description.isEmpty { pot.isPlainText = true }
            if pot.kind == .wish {
                pot.surprisePartner = try (row["partner_id"] as ID<Member>?).flatMap(db.person)
                pot.isForTheirFriends = try row["is_for_their_friends"] ? true : nil
                pot.pledged = try Money(minor: row["pledged_sum"], currency: currency)
                try reservations.present(in: &pot, from: row, to: viewer)
            }
            keys.append(try row["sort_key"])
            return pot
        }
        return (pots, keys)
    }
}
