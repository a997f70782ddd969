import CollettaAPI
import Identity
import Kernel
import Storage

extension Gifts where DB == Writing {

    package func redate(_ id: ID<Gift>, to paidAt: Timestamp) throws {
        var gift = try db.gift(id)
        guard let before = gift.paidAt else { return }
        try db.addToDay(before.day(in: zone), of: gift.pot, raised: -gift.kept)
        try db.addToDay(paidAt.day(in: zone), of: gift.pot, raised: gift.kept)
        gift.paidAt = paidAt
        // A pot that is refunding walks its gifts by position.
        if gift.position != nil, try !db.potRecord(gift.pot).isRefunding { gift.position = position(at: paidAt) }
        try db.save(gift)
        try publish(GiftAmended(gift: id))
    }

    /// It sorts by the time of payment, and then by the order of entry.
    func position(at paidAt: Timestamp) -> ID<Gift> {
        let unique: ID<Gift> = newID()
        return paidAt == now ? unique : ID(IDSource.prefix(at: paidAt) + unique.description.prefix(16))
    }

    /// The one way to change how much of a gift its pot has, so that every total and both karmas follow.
    package func change(_ gift: inout GiftRecord, in pot: inout PotRecord, _ change: (inout GiftRecord) -> Void) throws
    {
        let before = gift
        change(&gift)
        try db.save(gift)
        let difference = gift.kept - before.kept
        let counted = difference > 0 ? gift : before
        guard difference != 0, let paidAt = counted.paidAt else { return }

        if before.kept > 0 { try publish(GiftAmended(gift: gift.id)) }
        let gifts = gift.kept.signum() - before.kept.signum()
        let givers: SQL = gifts == 0 ? "0" : try db.countGiver(of: counted, by: gifts)
        try db.addToTotals(of: pot.id, raised: difference, givers: givers, gifts: gifts, largest: gift.kept)
        pot.raised += difference
        if difference < 0, !pot.isRefunding, try db.totals(of: pot.id).largest == before.kept {
            try db.setLargestGift(of: pot.id, to: db.largestKeptGift(to: pot.id))
        }
        try db.addToDay(paidAt.day(in: zone), of: pot.id, raised: difference)
        let openly = pot.isPublic ? difference : 0
        if !pot.isSecret, pot.organisation == nil {
            try db.add(Karma(received: difference, receivedOpenly: openly), to: pot.recipient)
        }
        if let giver = gift.giver {
            try db.add(Karma(given: difference, givenOpenly: gift.isAnonymous ? 0 : openly), to: giver)
        }
    }

    /// Makes a guest's gift a member's, in the number of givers and in karma too.
    func assign(_ guests: GiftRecord, to member: ID<Member>) throws {
        var gift = guests
        gift.giver = member
        try db.execute(
            "UPDATE gifts SET giver_id = \(member), is_adopted = 1, name = NULL, email = NULL WHERE id = \(gift.id)")
        guard gift.kept > 0 else { return }

        try db.addToTotals(of: gift.pot, givers: db.countGiver(of: guests, by: -1))
        try db.addToTotals(of: gift.pot, givers: db.countGiver(of: gift, by: 1))
        let isOpen = try db.potRecord(gift.pot).isPublic && !gift.isAnonymous
        try db.add(Karma(given: gift.kept, givenOpenly: isOpen ? gift.kept : 0), to: member)
    }

    /// For a pot that was revealed, or whose audience has changed.
    func recountKarma(of pot: PotRecord, after old: PotRecord) throws {
        if old.isSecret, !pot.isSecret { try db.add(Karma(received: pot.raised), to: pot.recipient) }
        guard pot.isPublic != old.isPublic else { return }
        let sign = pot.isPublic ? 1 : -1
        if pot.organisation == nil { try db.add(Karma(receivedOpenly: sign * pot.raised), to: pot.recipient) }
        let open: [(giver: ID<Member>, minor: Int)] = try db.all(
            """
            SELECT giver_id, CAST(SUM(amount - refunded) AS BIGINT) AS minor FROM gifts
            WHERE pot_id = \(pot.id) AND position IS NOT NULL AND giver_id IS NOT NULL AND is_anonymous = 0
            GROUP BY giver_id
            """
        ) { row in try (row["giver_id"], row["minor"]) }
        for gift in open { try db.add(Karma(givenOpenly: sign * gift.minor), to: gift.giver) }
    }
}

extension Writing {
    /// Returns an expression for the change in the number of givers, which only their first and last gift make.
    ///
    /// Someone's anonymous gifts count apart from their open ones: a number that stood still would give them away.
    fileprivate func countGiver(of gift: GiftRecord, by change: Int) throws -> SQL {
        try execute(
            """
            INSERT INTO pot_givers (pot_id, giver, is_anonymous, gifts)
            VALUES (\(gift.pot), \(gift.giverKey), \(gift.isAnonymous), \(change))
            ON CONFLICT (pot_id, giver, is_anonymous) DO UPDATE SET gifts = pot_givers.gifts + excluded.gifts
            """)
        return """
            (SELECT CASE WHEN own.gifts > \(max(change, 0)) THEN 0 ELSE \(change) END FROM pot_givers AS own
            WHERE own.pot_id = \(gift.pot) AND own.giver = \(gift.giverKey) AND own.is_anonymous = \(gift.isAnonymous))
            """
    }

    fileprivate func addToDay(_ day: Day, of pot: ID<Pot>, raised: Int) throws {
        try execute(
            """
            INSERT INTO pot_days (pot_id, day, raised) VALUES (\(pot), \(day), \(raised))
            ON CONFLICT (pot_id, day) DO UPDATE SET raised = pot_days.raised + excluded.raised
            """)
    }

}

extension Gifts {

    func history(of pot: ID<Pot>) throws -> [PotStatistics.DailyTotal] {
        var raised = 0
        return try db.all("SELECT day, raised FROM pot_days WHERE pot_id = \(pot) AND raised <> 0 ORDER BY day") {
            row in
            let day: Day = try row["day"]
            raised += try row["raised"]
            return PotStatistics.DailyTotal(day: day, raised: money(raised))
        }
    }
}
