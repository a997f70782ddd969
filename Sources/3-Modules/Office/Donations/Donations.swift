import Club
import CollettaAPI
import Giving
import Kernel
import Storage

struct DonationRecord: Sendable {
    /// That of its gift or its assignment.
    var id: ID<Donation>
    var isGift: Bool
    var person: ID<Contact>?
    var day: Day
    /// After refunds, and below zero for money that went back by a bank line of its own.
    var minor: Int
    var purpose: String
    var receipt: ID<DonationReceipt>?
}

/// Finds what counts as a donation: lines under a marked category, and gifts to a campaign of the club's or a marked one.
///
/// An all-or-nothing gift counts once its goal is reached.
struct Donations: Sendable {
    /// A marked pot has no tenures, and counts on every day. One that the staff may not see has no title.
    private var pots: [ID<Pot>: (title: String, tenures: [Tenure]?)] = [:]

    /// A condition on the table `pots`, for those that may count.
    static let isListedPot: SQL =
        "(id IN (SELECT pot_id FROM club_campaigns) OR id IN (SELECT pot_id FROM donation_marks))"

    init(in db: Reading) throws {
        let tenures = Dictionary(grouping: try db.records(where: "1 = 1") as [Tenure], by: \.pot)
        let rows: [(id: ID<Pot>, title: String, mark: Bool?)] = try db.all(
            """
            SELECT id, CASE WHEN visibility IN ('public', 'link') THEN title ELSE '' END AS title,
                (SELECT is_donation FROM donation_marks WHERE pot_id = id) AS mark FROM pots
            WHERE \(Self.isListedPot) AND (all_or_nothing = 0 OR state = 'fulfilled') AND is_secret = 0
            """
        ) { row in try (row["id"], row["title"], row["mark"]) }
        for row in rows where row.mark != false { pots[row.id] = (row.title, row.mark == true ? nil : tenures[row.id]) }
    }

    func all(in days: ClosedRange<Day>, _ context: Context<some Reading>) throws -> [DonationRecord] {
        let start = days.lowerBound.start(in: context.zone)
        let end = days.upperBound.adding(days: 1).start(in: context.zone)
        let gifts = try pots.keys.flatMap { pot in
            try self.gifts(where: "pot_id = \(pot) AND paid_at >= \(start) AND paid_at < \(end)", context)
        }
        return try gifts + lines(where: "day BETWEEN \(days.lowerBound) AND \(days.upperBound)", context)
    }

    /// Oldest first.
    func all(by person: ID<Contact>, _ context: Context<some Reading>) throws -> [DonationRecord] {
        let all =
            try gifts(where: "gifts.id IN (SELECT gift_id FROM gift_givers WHERE person_id = \(person))", context)
            + lines(where: "person_id = \(person)", context)
        return all.sorted { ($0.day, $0.id) < ($1.day, $1.id) }
    }

    private func gifts(where condition: SQL, _ context: Context<some Reading>) throws -> [DonationRecord] {
        try context.db.all(
            """
            SELECT gifts.id, pot_id, paid_at, gifts.amount - refunded AS kept, person_id, receipt_id FROM gifts
            LEFT JOIN gift_givers ON gift_id = gifts.id LEFT JOIN receipted_donations ON donation_id = gifts.id
            WHERE \(condition) AND position IS NOT NULL AND state = 'paid' AND method <> 'allotment'
            """
        ) { row -> DonationRecord? in
            let day = try (row["paid_at"] as Timestamp).day(in: context.zone)
            guard let pot = pots[try row["pot_id"]], pot.tenures?.contains(where: { $0.covers(day) }) != false else {
                return nil
            }
            return try DonationRecord(
                id: row["id"], isGift: true, person: row["person_id"], day: day, minor: row["kept"], purpose: pot.title,
                receipt: row["receipt_id"])
        }.compactMap { $0 }
    }

    private func lines(where condition: SQL, _ context: Context<some Reading>) throws -> [DonationRecord] {
        try context.db.all(
            """
            SELECT assignments.id, person_id, day, categories.name, receipt_id,
                CASE WHEN line.amount > 0 THEN assignments.amount ELSE -assignments.amount END AS minor
            FROM assignments JOIN bank_lines AS line ON line.id = line_id JOIN categories ON categories.id = category_id
            LEFT JOIN receipted_donations ON donation_id = assignments.id
            WHERE \(condition) AND is_donation = 1 AND reversed_at IS NULL
            """
        ) { row in
            try DonationRecord(
                id: row["id"], isGift: false, person: row["person_id"], day: row["day"], minor: row["minor"],
                purpose: row["name"], receipt: row["receipt_id"])
        }
    }
}

extension [DonationRecord] {
    var total: Int { reduce(0) { $0 + $1.minor } }

    /// The chosen ones that are on no receipt, with whatever has gone back since the first of them.
    func open(where isChosen: (DonationRecord) -> Bool) -> [DonationRecord] {
        let open = filter { $0.receipt == nil }
        guard let first = open.first(where: { $0.minor > 0 && isChosen($0) }) else { return [] }
        return open.filter { $0.minor > 0 ? isChosen($0) : $0.day >= first.day }
    }
}
