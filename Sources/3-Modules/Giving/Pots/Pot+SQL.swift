import CollettaAPI
import Identity
import Kernel
import Languages
import Storage

extension Pot.Kind: SQLConvertible {}
extension Pot.State: SQLConvertible {}
extension Pot.Visibility: SQLConvertible {}
extension PotRecord.Removal: SQLConvertible {}

extension Context {
    /// The pot, if the caller may see it.
    package func pot(_ id: ID<Pot>) throws -> PotRecord {
        try db.potRecord(id, visibleTo: actor.viewer).orNotFound()
    }

    package func ownPot(_ id: ID<Pot>) throws -> PotRecord {
        let pot = try pot(id)
        guard try manages(pot) else { throw Problem.notTheOwner }
        return pot
    }

    func manages(_ pot: PotRecord) throws -> Bool {
        try pot.owner == actor.id || owns(pot.organisation)
    }

    package func peopleToTell(of pot: PotRecord) throws -> [ID<Member>] {
        try pot.organisation.map { try db.owners(of: $0) } ?? pot.peopleInTheKnow
    }

    package func label(of id: ID<Pot>) throws -> PotLabel {
        try db.potRecord(id, visibleTo: actor.viewer)?.label ?? PotLabel(id: id)
    }

    func presentedPot(_ id: ID<Pot>) throws -> Pot {
        var pot = try pots(.direct, where: "pots.id = \(id)").first.orNotFound().pot
        if pot.state == .open, !pot.takesGifts,
            try pendingPayments(for: db.potRecord(id)).contains(where: \.awaitsReport)
        {
            pot.awaitsStatement = true
        }
        guard try pot.owner.id == actor.id || owns(pot.organisation?.id) else { return pot }
        pot.mayManage = true
        if pot.visibility == .chosen {
            pot.chosenFriends = try db.all(
                "SELECT \(Person.columns) FROM pot_audiences JOIN members ON members.id = member_id WHERE pot_id = \(id)",
                Person.init)
        }
        if pot.isSecret, let target = pot.surpriseFor, try member(target.id).role != .member {
            pot.warning = language(
                Message("\(target.name) helps to run this site and sees its books, so may notice the money."))
        }
        return pot
    }

    func latestPots(of owner: ID<Member>, onlyOpen: Bool) throws -> [Pot] {
        let state: SQL = onlyOpen ? "AND pots.state = 'open'" : ""
        return try pots(
            .listed,
            where: "pots.owner_id = \(owner) AND pots.organisation_id IS NULL \(state) ORDER BY pots.id DESC LIMIT 12"
        ).map(\.pot)
    }

    typealias KeyedPot = (pot: Pot, key: SQLValue)

    /// The pots that the caller may see, each with the value of `key`. `source` ends in the table `pots`.
    func pots(
        _ reach: Viewer.Reach, as viewer: Viewer? = nil, from source: SQL = "pots", key: SQL = "0", where rest: SQL
    ) throws -> [KeyedPot] {
        let viewer = viewer ?? actor.viewer
        let isBookmarked: SQL? = viewer.id.map {
            "EXISTS (SELECT 1 FROM bookmarks AS own WHERE own.member_id = \($0) AND own.pot_id = pots.id)"
        }
        let (currency, now) = (installation.currency, now)
        return try db.all(
            """
            SELECT pots.state, pots.deadline, pots.id, pots.kind, pots.title, pots.description, pots.pictures,
                \(Person.columns), pots.goal, pots.raised, pots.givers, pots.all_or_nothing, pots.visibility,
                pots.created_at, \(isBookmarked ?? "0"), pots.removal IS NOT NULL, pots.surprise_for, pots.is_secret,
                pots.reveal_at, pots.shop_link, pots.organisation_id, \(key)
            FROM \(source) CROSS JOIN members WHERE members.id = pots.owner_id AND \(viewer.sees(reach)) AND \(rest)
            """
        ) { row in
            let (state, deadline): (Pot.State, Timestamp?) = try (row.next(), row.next())
            let pot = try Pot(
                id: row.next(), kind: row.next(), title: row.next(), description: row.next(),
                pictures: (row.next() as PictureList).ids, owner: Person(&row),
                goal: Money(minor: row.next(), currency: currency),
                raised: Money(minor: row.next(), currency: currency),
                givers: row.next(), state: state, allOrNothing: row.next(), visibility: row.next(), deadline: deadline,
                createdAt: row.next(), takesGifts: state.takesGifts(deadline: deadline, at: now),
                isBookmarked: row.next(),
                isTakenDown: row.next(), surpriseFor: (row.next() as ID<Member>?).flatMap(db.person),
                isSecret: row.next(),
                revealAt: row.next(), shopLink: row.next(),
                organisation: (row.next() as ID<Organisation>?).flatMap(db.organisation)?.label)
            return (pot, try row.next())
        }
    }
}

extension Reading {
    /// Any pot, even a deleted one: for moving its money, never for showing it.
    package func potRecord(_ id: ID<Pot>) throws -> PotRecord {
        try potRecord(id, "").orNotFound()
    }

    package func potRecord(_ id: ID<Pot>, visibleTo viewer: Viewer) throws -> PotRecord? {
        try potRecord(id, "AND \(viewer.sees(.direct))")
    }

    private func potRecord(_ id: ID<Pot>, _ condition: SQL) throws -> PotRecord? {
        var pot = try first(
            """
            SELECT kind, owner_id, members.id, members.name, title, goal, deadline, all_or_nothing, state, visibility,
                removal, ended_at, reopened_at, raised, is_refunding, is_secret, reveal_at, organisation_id
            FROM pots JOIN members ON members.id = COALESCE(surprise_for, owner_id) WHERE pots.id = \(id) \(condition)
            """
        ) {
            try PotRecord(
                id: id, kind: $0.next(), owner: $0.next(), recipient: $0.next(), recipientName: $0.next(),
                title: $0.next(),
                terms: .init(goal: $0.next(), deadline: $0.next(), allOrNothing: $0.next()), state: $0.next(),
                visibility: $0.next(), removal: $0.next(), endedAt: $0.next(), reopenedAt: $0.next(), raised: $0.next(),
                isRefunding: $0.next(), isSecret: $0.next(), revealAt: $0.next(), organisation: $0.next())
        }
        if let id = pot?.organisation { pot?.recipientName = try organisation(id)?.name ?? "" }
        return pot
    }

    package func pictures(of pot: ID<Pot>) throws -> [ID<Picture>] {
        (try value("SELECT pictures FROM pots WHERE id = \(pot)") as PictureList?)?.ids ?? []
    }

    func totals(of pot: ID<Pot>) throws -> PotTotals {
        try first("SELECT raised, givers, gifts, largest FROM pots WHERE id = \(pot)") {
            try PotTotals(raised: $0.next(), givers: $0.next(), gifts: $0.next(), largest: $0.next())
        }.orNotFound()
    }

    func undeletedPots(where condition: SQL) throws -> [ID<Pot>] {
        try values("SELECT id FROM pots WHERE \(condition) AND COALESCE(removal, '') <> 'deleted'")
    }

    package func overduePots(at now: Timestamp) throws -> [ID<Pot>] {
        try values("SELECT id FROM pots WHERE ending_order <= \(now) ORDER BY ending_order")
    }
}

/// Kept with the pot, so that no read sums its gifts. All are after refunds.
struct PotTotals {
    var raised: Int
    var givers: Int
    var gifts: Int
    var largest: Int
}

extension Writing {
    func insert(_ pot: PotRecord, description: String, pictures: [ID<Picture>], at now: Timestamp) throws {
        let searchText = SearchIndex.text(pot.title)
        try execute(
            """
            INSERT INTO pots (id, kind, owner_id, state, visibility, goal, all_or_nothing, deadline, ending_order,
                raised, givers, gifts, largest, is_refunding, created_at, pictures, title, search_text, description,
                    surprise_for, is_secret, organisation_id)
            VALUES (\(pot.id), \(pot.kind), \(pot.owner), \(pot.state), \(pot.visibility), \(pot.terms.goal),
                \(pot.terms.allOrNothing), \(pot.terms.deadline), \(pot.endingOrder), 0, 0, 0, 0, 0, \(now),
                \(PictureList(ids: pictures)), \(pot.title), \(searchText), \(description),
                    \(pot.isSecret ? pot.recipient : nil), \(pot.isSecret), \(pot.organisation))
            """)
        try reindex(pot.id, in: .pots, from: "", to: searchText)
    }

    /// Saves its terms and state. Its words and totals have functions of their own.
    func save(_ pot: PotRecord) throws {
        try execute(
            """
            UPDATE pots SET state = \(pot.state), visibility = \(pot.visibility), removal = \(pot.removal),
                goal = \(pot.terms.goal), all_or_nothing = \(pot.terms.allOrNothing), deadline = \(pot.terms.deadline),
                ending_order = \(pot.endingOrder), is_refunding = \(pot.isRefunding), ended_at = \(pot.endedAt),
                reopened_at = \(pot.reopenedAt), is_secret = \(pot.isSecret), reveal_at = \(pot.revealAt)
            WHERE id = \(pot.id)
            """)
    }

    func saveWords(of id: ID<Pot>, title: String, description: String?, pictures: [ID<Picture>]) throws {
        let indexed: String? = try value("SELECT search_text FROM pots WHERE id = \(id)")
        let searchText = SearchIndex.text(title)
        try reindex(id, in: .pots, from: indexed ?? "", to: searchText)
        try execute(
            """
            UPDATE pots SET title = \(title), search_text = \(searchText), pictures = \(PictureList(ids: pictures))
                \(description.sql { ", description = \($0)" })
            WHERE id = \(id)
            """)
    }

    func handOverPots(of organisation: ID<Organisation>, from old: ID<Member>, to new: ID<Member>) throws {
        try execute("UPDATE pots SET owner_id = \(new) WHERE organisation_id = \(organisation) AND owner_id = \(old)")
    }

    func setShopLink(of id: ID<Pot>, to link: String?) throws {
        try execute("UPDATE pots SET shop_link = \(link) WHERE id = \(id)")
    }

    func setAudience(of id: ID<Pot>, to members: Set<ID<Member>>) throws {
        try execute("DELETE FROM pot_audiences WHERE pot_id = \(id)")
        for member in members { try execute("INSERT INTO pot_audiences (pot_id, member_id) VALUES (\(id), \(member))") }
    }

    /// Adds the first three, and raises `largest` to the fourth.
    func addToTotals(of id: ID<Pot>, _ change: PotTotals) throws {
        try execute(
            """
            UPDATE pots SET raised = raised + \(change.raised), givers = givers + \(change.givers),
                gifts = gifts + \(change.gifts),
                largest = CASE WHEN largest < \(change.largest) THEN \(change.largest) ELSE largest END
            WHERE id = \(id)
            """)
    }

    func setLargestGift(of id: ID<Pot>, to minor: Int) throws {
        try execute("UPDATE pots SET largest = \(minor) WHERE id = \(id)")
    }
}

extension PotRecord {
    /// The deadline of an open pot. Those without one follow, and then those that have ended.
    fileprivate var endingOrder: Int {
        state == .open ? terms.deadline?.millisecondsSince1970 ?? 1 << 50 : 1 << 51
    }
}

/// Stored as ids separated by spaces, so that a list of pots needs no join for them.
private struct PictureList: SQLConvertible {
    var ids: [ID<Picture>]

    var sqlValue: SQLValue { .text(ids.map(\.description).joined(separator: " ")) }
}

extension PictureList {
    init?(sqlValue: SQLValue) {
        guard case .text(let text) = sqlValue else { return nil }
        ids = text.isEmpty ? [] : text.split(separator: " ").map { ID(String($0)) }
    }
}
