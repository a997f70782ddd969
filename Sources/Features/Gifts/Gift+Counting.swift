import CollettaAPI
import Ledger
import Storage

extension WriteContext {
    /// Moves a gift's money into its pot, stores the gift and counts it.
    @discardableResult
    func receive(_ gift: inout GiftRecord, into pot: inout PotRecord, from source: Account, at paidAt: Timestamp) throws
        -> EntryID
    {
        let entry = try ledger.post(
            Posting(
                debit: source, credit: .pot(pot.id), amount: money(gift.amount), reason: .gift,
                subject: gift.id.description, day: paidAt == now ? nil : paidAt.day(in: zone)))
        try change(&gift, in: &pot) { gift in
            gift.state = .paid
            gift.paidAt = paidAt
            gift.position = gift.isPaidLater || paidAt != now ? position(at: paidAt) : gift.id
        }
        for member in try peopleToTell(of: pot) where member != gift.giver {
            try notify(
                member, of: .giftReceived, by: gift.isAnonymous ? nil : gift.giver, pot: pot.id, minor: gift.amount)
        }
        if gift.method == .bank || gift.method == .bitcoin || gift.pledge != nil, let giver = gift.giver {
            try notify(giver, of: .giftArrived, pot: pot.id, minor: gift.amount)
        }
        try fulfilIfReached(&pot)
        return entry
    }

    /// Sends back a gift that arrived after its pot stopped taking any. Its giver sees it as refunded.
    func turnAway(_ gift: inout GiftRecord, from source: Account, at paidAt: Timestamp) throws -> (
        EntryID, owed: ID<Refund>?
    ) {
        gift.paidAt = paidAt
        gift.addRefund(gift.amount)
        try db.save(gift)
        return try sendBack(gift.amount, of: gift, from: source, on: paidAt.day(in: zone))
    }

    /// A bank tells only the day.
    func timeOfPayment(on day: Day) -> Timestamp {
        day == today ? now : day.start(in: zone).adding(seconds: 12 * 3600)
    }

    func redate(_ id: ID<Gift>, to paidAt: Timestamp) throws {
        var gift = try db.gift(id)
        guard let before = gift.paidAt else { return }
        try db.addToDay(before.day(in: zone), of: gift.pot, raised: -gift.kept)
        try db.addToDay(paidAt.day(in: zone), of: gift.pot, raised: gift.kept)
        gift.paidAt = paidAt
        // A pot that is refunding walks its gifts by position.
        if gift.position != nil, try !db.potRecord(gift.pot).isRefunding { gift.position = position(at: paidAt) }
        try db.save(gift)
    }

    /// It sorts by the time of payment, and then by the order of entry.
    private func position(at paidAt: Timestamp) -> ID<Gift> {
        let unique: ID<Gift> = newID()
        return paidAt == now ? unique : ID(IDSource.prefix(at: paidAt) + unique.description.prefix(16))
    }

    /// The one way to change how much of a gift its pot has, so that every total and both karmas follow.
    func change(_ gift: inout GiftRecord, in pot: inout PotRecord, _ change: (inout GiftRecord) -> Void) throws {
        let before = gift
        change(&gift)
        try db.save(gift)
        let difference = gift.kept - before.kept
        let counted = difference > 0 ? gift : before
        guard difference != 0, let paidAt = counted.paidAt else { return }

        let gifts = gift.kept.signum() - before.kept.signum()
        let givers = gifts == 0 ? 0 : try db.countGiver(of: counted, by: gifts)
        try db.addToTotals(of: pot.id, PotTotals(raised: difference, givers: givers, gifts: gifts, largest: gift.kept))
        pot.raised += difference
        if difference < 0, !pot.isRefunding, try db.totals(of: pot.id).largest == before.kept {
            try db.setLargestGift(of: pot.id, to: db.largestKeptGift(to: pot.id))
        }
        try db.addToDay(paidAt.day(in: zone), of: pot.id, raised: difference)
        if !pot.isSecret, pot.organisation == nil { try db.addKarma(of: pot.recipient, received: difference) }
        if let giver = gift.giver {
            try db.addKarma(of: giver, given: difference, openly: gift.isAnonymous || pot.isSecret ? 0 : difference)
        }
    }

    /// Catches up on what was kept out of karma while the pot was a secret.
    func countKarma(ofRevealed pot: PotRecord) throws {
        try db.addKarma(of: pot.recipient, received: pot.raised)
        let open: [(giver: ID<Member>, minor: Int)] = try db.all(
            """
            SELECT giver_id, CAST(SUM(amount - refunded) AS BIGINT) FROM gifts
            WHERE pot_id = \(pot.id) AND position IS NOT NULL AND giver_id IS NOT NULL
                AND is_anonymous = 0 GROUP BY giver_id
            """
        ) { try ($0.next(), $0.next()) }
        for gift in open { try db.addKarma(of: gift.giver, openly: gift.minor) }
    }
}

extension Writing {
    /// Returns the change in the number of givers.
    ///
    /// Someone's anonymous gifts count apart from their open ones: a number that stood still would give them away.
    fileprivate func countGiver(of gift: GiftRecord, by change: Int) throws -> Int {
        let isNeitherFirstNorLast =
            try countChanges(
                """
                UPDATE pot_givers SET gifts = gifts + \(change)
                WHERE pot_id = \(gift.pot) AND giver = \(gift.giverKey) AND is_anonymous = \(gift.isAnonymous)
                    AND gifts > 0 AND gifts + \(change) > 0
                """) == 1
        if isNeitherFirstNorLast { return 0 }
        try execute(
            """
            INSERT INTO pot_givers (pot_id, giver, is_anonymous, gifts)
            VALUES (\(gift.pot), \(gift.giverKey), \(gift.isAnonymous), \(change))
            ON CONFLICT (pot_id, giver, is_anonymous) DO UPDATE SET gifts = pot_givers.gifts + excluded.gifts
            """)
        return change
    }

    fileprivate func addToDay(_ day: Day, of pot: ID<Pot>, raised: Int) throws {
        try execute(
            """
            INSERT INTO pot_days (pot_id, day, raised) VALUES (\(pot), \(day), \(raised))
            ON CONFLICT (pot_id, day) DO UPDATE SET raised = pot_days.raised + excluded.raised
            """)
    }

    fileprivate func addKarma(of member: ID<Member>, given: Int = 0, openly: Int = 0, received: Int = 0) throws {
        try execute(
            """
            INSERT INTO karma (member_id, given, given_openly, received)
            VALUES (\(member), \(given), \(openly), \(received))
            ON CONFLICT (member_id) DO UPDATE SET given = karma.given + excluded.given,
                given_openly = karma.given_openly + excluded.given_openly, received = karma.received + excluded.received
            """)
    }
}

extension Context {
    /// Whole units given, less whole units received.
    func karma(of member: ID<Member>, countingAnonymous: Bool) throws -> Int {
        let unit = installation.currency.minorPerUnit
        let given: SQL = countingAnonymous ? "given" : "given_openly"
        return try db.number("SELECT \(given) / \(unit) - received / \(unit) FROM karma WHERE member_id = \(member)")
    }

    func history(of pot: ID<Pot>) throws -> [PotStatistics.DailyTotal] {
        var raised = 0
        return try db.all("SELECT day, raised FROM pot_days WHERE pot_id = \(pot) AND raised <> 0 ORDER BY day") {
            row in
            let day: Day = try row.next()
            raised += try row.next()
            return PotStatistics.DailyTotal(day: day, raised: money(raised))
        }
    }
}
