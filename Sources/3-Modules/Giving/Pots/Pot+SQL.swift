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
    var isMarkdown = true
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
            .changing("is_markdown", \.isMarkdown),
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
            .changing("partner_id", \.partner),
            .fixed("is_for_their_friends", \.isForTheirFriends),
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
        try db.potRecord(id, visibleTo: viewer).orNotFound()
    }

    func requireVisible(_ id: ID<Pot>) throws {
        guard try db.exists("SELECT 1 FROM pots WHERE id = \(id) AND \(viewer.sees(.direct))") else {
            throw Problem.notFound
        }
    }

    package func own(_ id: ID<Pot>) throws -> PotRecord {
        let pot = try visible(id)
        guard try manages(pot) else { throw Problem.notTheOwner }
        return pot
    }

    /// One that the caller manages, or a revealed surprise for them.
    func ownOrReceived(_ id: ID<Pot>) throws -> PotRecord {
        let pot = try visible(id)
        guard try pot.isFor(actor.id) || manages(pot) else { throw Problem.notTheOwner }
        return pot
    }

    func manages(_ pot: PotRecord) throws -> Bool {
        try pot.owner == actor.id || organisations.owns(pot.organisation)
    }

    package func peopleToTell(of pot: PotRecord) throws -> [ID<Member>] {
        try pot.organisation.map { try db.owners(of: $0) } ?? pot.peopleInTheKnow
    }

    package func label(of id: ID<Pot>) throws -> PotLabel { try label(of: id, as: viewer) }

    func label(of id: ID<Pot>, as reader: Viewer) throws -> PotLabel {
        try labels(of: "\(id)", as: reader)[id] ?? PotLabel(id: id)
    }

    /// Leaves out the pots that the reader may not see.
    func labels(of ids: SQL, as reader: Viewer) throws -> [ID<Pot>: PotLabel] {
        let labels = try db.all(
            """
            SELECT id, title, \(SQL(stringLiteral: recipientNameColumn)) AS recipient FROM pots
            WHERE pots.id IN (\(ids)) AND \(reader.sees(.direct))
            """
        ) { row in try PotLabel(id: row["id"], title: row["title"], recipient: row["recipient"]) }
        return Dictionary(uniqueKeysWithValues: labels.map { ($0.id, $0) })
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

    func removePartner(_ member: ID<Member>) throws {
        try execute("UPDATE pots SET partner_id = NULL WHERE partner_id = \(member)")
    }

    func handOverPots(of organisation: ID<Organisation>, from old: ID<Member>, to new: ID<Member>) throws {
        try execute("UPDATE pots SET owner_id = \(new) WHERE organisation_id = \(organisation) AND owner_id = \(old)")
    }

    func setAudience(of id: ID<Pot>, to members: Set<ID<Member>>) throws {
        try execute("DELETE FROM pot_audiences WHERE pot_id = \(id)")
        for member in members { try execute("INSERT INTO pot_audiences (pot_id, member_id) VALUES (\(id), \(member))") }
    }

    /// Adds the first three, and raises `largest` to the fourth.
    func addToTotals(of id: ID<Pot>, raised: Int = 0, givers: SQL, gifts: Int = 0, largest: Int = 0) throws {
        try execute(
            """
            UPDATE pots SET raised = raised + \(raised), givers = givers + \(givers),
                gifts = gifts + \(gifts),
                largest = CASE WHEN largest < \(largest) THEN \(largest) ELSE largest END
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
