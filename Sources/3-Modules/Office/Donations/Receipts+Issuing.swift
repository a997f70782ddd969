import Banking
import Club
import CollettaAPI
import Giving
import Identity
import Kernel
import Languages
import Storage

extension DonationReceipts where DB == Writing {
    /// Numbers it and fixes its words. Its PDF and its mail follow from `RenderReceipts`.
    @discardableResult
    func issue(
        _ donations: [DonationRecord], to id: ID<Contact>, in language: String, replacing former: ReceiptRecord? = nil
    )
        throws -> ReceiptRecord?
    {
        let person = try db.personRecord(id)
        guard donations.total > 0, person.standing != .erased, let year = donations.first?.day.parts.year else {
            return nil
        }
        let record = try ReceiptRecord(
            id: newID(), year: year,
            number: db.number("SELECT MAX(number) FROM donation_receipts WHERE year = \(year)") + 1,
            person: person.id, isPrivate: person.standing == .hidden, total: donations.total, issuedOn: today)
        let content = try ReceiptContent(
            number: record.spelledNumber, language: context.language(of: person, otherwise: language).code,
            letterhead: Letterhead(in: context), wording: db.receiptWording(),
            giver: [person.name] + person.addressLines,
            items: donations.map(item), total: money(record.total), replaces: former?.spelledNumber)
        try db.save(record)
        try db.execute("UPDATE donation_receipts SET content = \(content) WHERE id = \(record.id)")
        try attach(donations, to: record.id)
        return record
    }

    /// Replaces a receipt whose donations have changed, or voids it if nothing is left. Returns the new one.
    ///
    /// `added` is money that went back, with the gifts that it undoes, and `isForced` replaces it whatever has changed.
    @discardableResult
    func review(_ id: ID<DonationReceipt>, adding added: Set<ID<Donation>> = [], isForced: Bool = false) throws
        -> ReceiptRecord?
    {
        var former = try db.donationReceipt(id)
        let content = try db.content(of: id)
        let current = try Donations(in: db).all(by: former.person, context).filter {
            $0.receipt == id || (added.contains($0.id) && $0.receipt == nil)
        }
        let isSame =
            current.map { [$0.day.daysSince1970, $0.minor] }
            == content.items.map { [$0.day.daysSince1970, $0.amount.minor] }
        guard former.state != .replaced, isForced || !isSame || former.state == .void else { return nil }
        try db.execute("DELETE FROM receipted_donations WHERE receipt_id = \(id)")
        // One that has moved into another year waits for that year's receipt, unless a return concerns it.
        let hasReturn = current.contains { $0.minor < 0 }
        let kept = current.filter { hasReturn || $0.day.parts.year == former.year }
        let replacement = try issue(kept, to: former.person, in: content.language, replacing: former)
        if replacement == nil {
            // A gift and its return stay together, so that no later receipt has one without the other.
            try attach(kept, to: id)
            if former.state == .valid { try tellOfVoiding(former, content) }
        }
        former.state = replacement == nil ? .void : .replaced
        try db.save(former)
        try enqueue(RenderReceipts())
        return replacement
    }

    func reviewReceipts(holding donations: SQL) throws {
        let receipts: [ID<DonationReceipt>] = try db.values(
            "SELECT DISTINCT receipt_id FROM receipted_donations WHERE donation_id IN (\(donations))")
        for receipt in receipts { try enqueue(ReviewReceipt(receipt: receipt)) }
    }

    /// Money that went back to a giver comes off a gift of that amount, or else off their latest gifts.
    ///
    /// All of those go onto the oldest of their receipts, together with the return.
    func takeOff(_ returned: ID<Donation>) throws {
        guard let person: ID<Contact> = try db.value("SELECT person_id FROM assignments WHERE id = \(returned)"),
            try db.exists("SELECT 1 FROM donation_receipts WHERE person_id = \(person)")
        else { return }
        let all = try Donations(in: db).all(by: person, context)
        guard let back = all.first(where: { $0.id == returned && $0.minor < 0 && $0.receipt == nil }) else { return }
        let earlier = try all.filter { gift in
            try gift.minor > 0 && gift.day <= back.day && gift.receipt.map(db.donationReceipt)?.state != .void
        }
        var undone = earlier.filter { $0.minor == -back.minor }.suffix(1).map { $0 }
        for gift in earlier.reversed() where undone.total < -back.minor { undone.append(gift) }
        guard let oldest = undone.compactMap(\.receipt).last else { return }
        let moved = undone.filter { $0.receipt != nil && $0.receipt != oldest }
        try db.execute("DELETE FROM receipted_donations WHERE donation_id IN (\(list: moved.map(\.id)))")
        for receipt in Set(moved.compactMap(\.receipt)).sorted() { try review(receipt) }
        try review(oldest, adding: Set(undone.map(\.id) + [returned]))
    }

    /// Returns false where the giver has no address, or there is no mail server.
    func mail(_ letter: Letter, toGiverOf record: ReceiptRecord, in language: Language) throws -> Bool {
        let person = try db.personRecord(record.person)
        let member = try person.member.map(members.find)
        guard mail.canSend, let address = person.email ?? (member?.isEmailVerified == true ? member?.email : nil) else {
            return false
        }
        try mail.send(letter, to: address, in: language)
        return true
    }

    private func tellOfVoiding(_ record: ReceiptRecord, _ content: ReceiptContent) throws {
        guard record.isMailed else { return }
        let words = Message("Receipt \(content.number) is void, since its money went back or was booked in error.")
        _ = try mail(Letter(subject: content.title, paragraphs: [words]), toGiverOf: record, in: content.t)
    }

    private func item(of donation: DonationRecord) -> ReceiptContent.Item {
        ReceiptContent.Item(day: donation.day, amount: money(donation.minor), purpose: donation.purpose)
    }

    /// The table's key keeps a donation on one receipt at most.
    private func attach(_ donations: [DonationRecord], to receipt: ID<DonationReceipt>) throws {
        for donation in donations {
            try db.execute(
                "INSERT INTO receipted_donations (donation_id, receipt_id, amount) VALUES (\(donation.id), \(receipt), \(donation.minor))"
            )
        }
    }
}

extension [Part] {
    static let receiptsFollowTheirGifts: [Part] = [
        .reaction(to: GiftAmended.self) { try $1.donationReceipts.reviewReceipts(holding: "\($0.gift)") },
        .reaction(to: AssignmentAmended.self) { try $1.donationReceipts.reviewReceipts(holding: "\($0.assignment)") },
        .reaction(to: PersonPaidBack.self) { try $1.donationReceipts.takeOff(ID($0.assignment.description)) },
        .reaction(to: DonationsUnmarked.self) {
            try $1.donationReceipts.reviewReceipts(
                holding: "SELECT id FROM assignments WHERE category_id = \($0.category)")
        },
        .reaction(to: PeopleMerged.self) { event, context in
            try context.db.execute(
                "UPDATE donation_receipts SET person_id = \(event.kept) WHERE person_id = \(event.gone)")
            let returns: [ID<Donation>] = try context.db.values(
                """
                SELECT assignments.id FROM assignments JOIN bank_lines AS line ON line.id = line_id
                WHERE person_id = \(event.kept) AND line.amount < 0 AND reversed_at IS NULL ORDER BY day
                """)
            for id in returns { try context.donationReceipts.takeOff(id) }
        },
    ]
}
