import CollettaAPI
import Identity
import Kernel
import Languages
import Storage

extension Pot.Kind: SQLConvertible {}
extension Pot.State: SQLConvertible {}
extension Pot.Visibility: SQLConvertible {}
extension PotRecord.Removal: SQLConvertible {}

/// What a pot's owner has written and shown. No rule about money reads it, and erasing the pot blanks it.
struct PotWords {
    var pot: ID<Pot>
    var title = ""
    var description = ""
    var pictures = PictureList(ids: [])
    var shopLink: String?

    fileprivate var searchText: String { SearchIndex.text(title) }
}

extension PotWords: Record {
    static let table = Table<Self>(
        "pots",
        blank: PotWords(pot: .blank),
        [
            .key("id", \.pot),
            .changing("title", \.title),
            .changing("description", \.description),
            .changing("pictures", \.pictures),
            .changing("shop_link", \.shopLink),
            .derived("search_text") { $0.searchText },
        ])
}

private let recipientNameColumn: StaticString = """
    COALESCE(
        (SELECT name FROM organisations WHERE organisations.id = organisation_id),
        (SELECT name FROM members WHERE members.id = COALESCE(surprise_for, owner_id)))
    """

extension PotRecord: Record {
    package static let table = Table<Self>(
        "pots",
        blank: PotRecord(
            id: .blank, kind: .campaign, owner: .blank, recipient: .blank, recipientName: "", title: "",
            terms: Terms(goal: 0, allOrNothing: false), state: .open, visibility: .public, raised: 0,
            isRefunding: false, createdAt: .blank),
        [
            .key("id", \.id),
            .fixed("kind", \.kind),
            .fixed("owner_id", \.owner),
            .fixed("organisation_id", \.organisation),
            .fixed("created_at", \.createdAt),
            .changing("goal", \.terms.goal),
            .changing("deadline", \.terms.deadline),
            .changing("all_or_nothing", \.terms.allOrNothing),
            .changing("state", \.state),
            .changing("visibility", \.visibility),
            .changing("removal", \.removal),
            .changing("ended_at", \.endedAt),
            .changing("reopened_at", \.reopenedAt),
            .changing("is_refunding", \.isRefunding),
            .changing("is_secret", \.isSecret),
            .changing("reveal_at", \.revealAt),
            .readOnly("title", \.title),
            .fixed("raised", \.raised),
            .readOnly("COALESCE(surprise_for, owner_id)", \.recipient),
            .readOnly(recipientNameColumn, \.recipientName),
            .derived("ending_order") { $0.endingOrder },
            .initially("surprise_for") { $0.isSecret ? $0.recipient : nil },
            .initially("givers") { _ in 0 },
            .initially("gifts") { _ in 0 },
            .initially("largest") { _ in 0 },
            .initially("title") { _ in "" },
            .initially("description") { _ in "" },
            .initially("pictures") { _ in "" },
            .initially("search_text") { _ in "" },
        ])
}

extension Pots {
    /// The pot, if the caller may see it.
    package func visible(_ id: ID<Pot>) throws -> PotRecord {
        try db.potRecord(id, visibleTo: actor.viewer).orNotFound()
    }

    package func own(_ id: ID<Pot>) throws -> PotRecord {
        let pot = try visible(id)
        guard try manages(pot) else { throw Problem.notTheOwner }
        return pot
    }

    func manages(_ pot: PotRecord) throws -> Bool {
        try pot.owner == actor.id || organisations.owns(pot.organisation)
    }

    package func peopleToTell(of pot: PotRecord) throws -> [ID<Member>] {
        try pot.organisation.map { try db.owners(of: $0) } ?? pot.peopleInTheKnow
    }

    package func label(of id: ID<Pot>) throws -> PotLabel {
        let label = try db.first(
            """
            SELECT title, \(SQL(stringLiteral: recipientNameColumn)) AS recipient FROM pots
            WHERE pots.id = \(id) AND \(actor.viewer.sees(.direct))
            """
        ) { row in try PotLabel(id: id, title: row["title"], recipient: row["recipient"]) }
        return label ?? PotLabel(id: id)
    }

    func presented(_ id: ID<Pot>) throws -> Pot {
        var pot = try list(.direct, where: "pots.id = \(id)").first.orNotFound().pot
        if pot.state == .open, !pot.takesGifts,
            try rails.pendingPayments(for: db.potRecord(id)).contains(where: \.awaitsReport)
        {
            pot.awaitsStatement = true
        }
        guard try pot.owner.id == actor.id || organisations.owns(pot.organisation?.id) else { return pot }
        pot.mayManage = true
        if pot.visibility == .chosen {
            pot.chosenFriends = try db.all(
                "SELECT \(Person.columns) FROM pot_audiences JOIN members ON members.id = member_id WHERE pot_id = \(id)",
                Person.init)
        }
        if pot.isSecret, let target = pot.surpriseFor, try members.find(target.id).role != .member {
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
        ).map(\.pot)
    }

    typealias KeyedPot = (pot: Pot, key: SQLValue)

    /// The pots that the caller may see, each with the value of `key`. `source` ends in the table `pots`.
    func list(
        _ reach: Viewer.Reach, as viewer: Viewer? = nil, from source: SQL = "pots", key: SQL = "0", where rest: SQL
    ) throws -> [KeyedPot] {
        let viewer = viewer ?? actor.viewer
        let isBookmarked: SQL? = viewer.id.map {
            "EXISTS (SELECT 1 FROM bookmarks AS own WHERE own.member_id = \($0) AND own.pot_id = pots.id)"
        }
        let currency = installation.currency
        let now = now
        return try db.all(
            """
            SELECT pots.state, pots.deadline, pots.id, pots.kind, pots.title, pots.description, pots.pictures,
                \(Person.columns), pots.goal, pots.raised, pots.givers, pots.all_or_nothing, pots.visibility,
                pots.created_at, \(isBookmarked ?? "0") AS is_bookmarked, pots.removal IS NOT NULL AS is_taken_down, pots.surprise_for, pots.is_secret,
                pots.reveal_at, pots.shop_link, pots.organisation_id, \(key) AS sort_key
            FROM \(source) CROSS JOIN members WHERE members.id = pots.owner_id AND \(viewer.sees(reach)) AND \(rest)
            """
        ) { row in
            let state: Pot.State = try row["state"]
            let deadline: Timestamp? = try row["deadline"]
            let pot = try Pot(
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
            return (pot, try row["sort_key"])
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
        try record(where: "pots.id = \(id) \(condition)")
    }

    func words(of pot: ID<Pot>) throws -> PotWords {
        let words: PotWords? = try record(where: "id = \(pot)")
        return try words.orNotFound()
    }

    package func pictures(of pot: ID<Pot>) throws -> [ID<Picture>] {
        (try value("SELECT pictures FROM pots WHERE id = \(pot)") as PictureList?)?.ids ?? []
    }

    func totals(of pot: ID<Pot>) throws -> PotTotals {
        try first("SELECT raised, givers, gifts, largest FROM pots WHERE id = \(pot)") { row in
            try PotTotals(raised: row["raised"], givers: row["givers"], gifts: row["gifts"], largest: row["largest"])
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
    func insert(_ pot: PotRecord) throws {
        try PotRecord.table.insert(pot, in: self)
    }

    /// Its terms and state.
    func save(_ pot: PotRecord) throws {
        try PotRecord.table.update(pot, in: self)
    }

    func save(_ words: PotWords) throws {
        try reindex(words.pot, in: .pots, from: self.words(of: words.pot).searchText, to: words.searchText)
        try PotWords.table.update(words, in: self)
    }

    func handOverPots(of organisation: ID<Organisation>, from old: ID<Member>, to new: ID<Member>) throws {
        try execute("UPDATE pots SET owner_id = \(new) WHERE organisation_id = \(organisation) AND owner_id = \(old)")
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
struct PictureList: SQLConvertible {
    var ids: [ID<Picture>]

    var sqlValue: SQLValue { .text(ids.map(\.description).joined(separator: " ")) }
}

extension PictureList {
    init?(sqlValue: SQLValue) {
        guard case .text(let text) = sqlValue else { return nil }
        ids = text.isEmpty ? [] : text.split(separator: " ").map { ID(String($0)) }
    }
}
