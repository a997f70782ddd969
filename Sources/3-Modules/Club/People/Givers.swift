import CollettaAPI
import Giving
import Identity
import Kernel
import Storage

/// The other party of a payment, as the bank names them.
package struct Payer {
    package var name: String?
    package var account: String?
    package let folded: FoldedName

    private static let services: Set = [
        "paypal", "stripe", "wise", "transferwise", "revolut", "sumup", "mollie", "adyen",
    ]

    package init(name: String?, account: String?) {
        self.name = name
        folded = FoldedName(name ?? "")
        // Many people pay from a payment service's one account.
        self.account = folded.words.contains(where: Self.services.contains) ? nil : account?.asAccountKey.nonEmpty
    }
}

extension Givers {
    /// Those who are known by this account. One that was learnt from a bank line counts only under the same name.
    package func holders(ofAccountOf payer: Payer) throws -> [PersonRecord] {
        guard let account = payer.account else { return [] }
        let known: [(person: ID<Contact>, payer: String?)] = try db.all(
            "SELECT person_id, payer FROM person_accounts WHERE account = \(account) LIMIT 50"
        ) { row in try (row["person_id"], row["payer"]) }
        return try known.compactMap { id, name in
            let person = try db.personRecord(id)
            let isTheirs = name == nil || name == payer.folded.key || FoldedName(person.name).isClose(to: payer.folded)
            return isTheirs ? person : nil
        }
    }

    /// The one person whose own account this is. A name alone never decides.
    package func known(_ payer: Payer) throws -> PersonRecord? {
        let holders = try holders(ofAccountOf: payer)
        let fitting = holders.filter { payer.name == nil || FoldedName($0.name).isClose(to: payer.folded) }
        guard fitting.count > 1 else { return fitting.first }
        // Of a couple, the gifts from their joint account stay with whoever has had them so far.
        let givers = fitting.filter(\.isGiver)
        return fitting.first { FoldedName($0.name).key == payer.folded.key } ?? (givers.count == 1 ? givers.first : nil)
    }

    func gifts(of person: ID<Contact>) throws -> [GiftRecord] {
        try db.gifts(where: "id IN (SELECT gift_id FROM gift_givers WHERE person_id = \(person))")
    }
}

extension Givers where DB == Writing {
    /// Finds or registers whoever made a donation. Nil if the bank names nobody.
    package func giver(paying payer: Payer) throws -> ID<Contact>? {
        try person(paying: payer).map(markAsGiver)
    }

    package func markAsGiver(_ stored: PersonRecord) throws -> ID<Contact> {
        var person = stored
        person.isGiver = true
        if !stored.isGiver { try db.store(person) }
        return person.id
    }

    package func rememberSupplier(_ payer: Payer) throws {
        guard var person = try person(paying: payer), !person.isSupplier else { return }
        person.isSupplier = true
        try db.store(person)
    }

    /// Notes that a person pays from this account, and merges into them whoever was known only by it.
    package func learn(_ payer: Payer, paysFor id: ID<Contact>, from source: ID<Assignment>) throws {
        guard let account = payer.account else { return }
        var person = try db.personRecord(id)
        guard person.isShown else { return }
        let name = FoldedName(person.name)
        for holder in try holders(ofAccountOf: payer)
        where holder.standing == .seen && holder.id != person.id && holder.member == nil
            && FoldedName(holder.name).isClose(to: name)
        {
            person = try people.merge(holder, into: person)
        }
        try db.add(account: account, to: person.id, payer: payer.folded.key, source: source.description)
    }

    package func unlearn(from source: ID<Assignment>, about person: ID<Contact>) throws {
        try db.execute("DELETE FROM person_accounts WHERE person_id = \(person) AND source_id = \(source)")
    }

    /// Whom a gift's receipt is for. Where the staff may not know that, it is a hidden entry.
    package func register(giverOf gift: GiftRecord) throws {
        guard gift.kept > 0, gift.method != .allotment,
            try !db.exists("SELECT 1 FROM gift_givers WHERE gift_id = \(gift.id)"),
            let person = try person(behind: gift)
        else { return }
        try db.execute("INSERT INTO gift_givers (gift_id, person_id) VALUES (\(gift.id), \(markAsGiver(person)))")
    }

    /// Only a giver whom the staff can see on an open campaign or on a bank line. Any other is when receipts are made.
    func registerIfShown(_ gift: GiftRecord) throws {
        guard !gift.isAnonymous || gift.senderName != nil else { return }
        let pot = try db.potRecord(gift.pot)
        if pot.kind == .campaign, try !pots.isHidden(pot) { try register(giverOf: gift) }
    }

    /// Someone else may pay a pledge whose booking was undone.
    func forgetIfUnpaid(_ gift: ID<Gift>) throws {
        guard try db.gift(gift).position == nil else { return }
        try db.execute("DELETE FROM gift_givers WHERE gift_id = \(gift)")
    }

    private func person(behind gift: GiftRecord) throws -> PersonRecord? {
        let payer = Payer(name: gift.senderName, account: gift.senderAccount)
        if try gift.isAnonymous || pots.isHidden(db.potRecord(gift.pot)) {
            // With no address to send a receipt to, the staff learn what the bank line tells them anyway.
            return try hiddenPerson(behind: gift) ?? person(paying: payer)
        }
        if let id = gift.giver { return try person(ofMember: id) }
        guard var person = try person(paying: payer) else { return try guest(named: gift.name, email: gift.email) }
        // A pledge's reference can be passed on, so its address is the payer's only if the name is, or nobody else has paid.
        let isTheirs = gift.name.map { FoldedName($0).isClose(to: payer.folded) } ?? (gift.pledge == nil)
        if isTheirs, person.standing == .seen, !person.isGiver {
            person.name = gift.name ?? person.name
            person.email = gift.email
            try db.store(person)
        }
        return person
    }

    private func person(paying payer: Payer) throws -> PersonRecord? {
        if let known = try known(payer) { return known }
        guard let name = payer.name, !payer.folded.words.isEmpty else { return nil }
        let person = PersonRecord(id: newID(), standing: .seen, name: name.cut(toScalars: 140))
        if payer.account == nil, let same = try seenWithoutAccount(like: person) { return same }

        try db.store(person)
        if let account = payer.account { try db.add(account: account, to: person.id, payer: payer.folded.key) }
        return person
    }

    private func seenWithoutAccount(like new: PersonRecord) throws -> PersonRecord? {
        try db.people(
            where: """
                sort_name = \(new.sortName) AND standing = 'seen' AND member_id IS NULL AND email IS NULL
                AND NOT EXISTS (SELECT 1 FROM person_accounts WHERE person_id = people.id) LIMIT 1
                """
        ).first
    }

    private func person(ofMember id: ID<Member>) throws -> PersonRecord? {
        guard try db.person(id) != nil else { return nil }
        let member = try members.find(id)
        if let linked = try people.link(member) { return linked }
        let person = PersonRecord(id: newID(), standing: .seen, name: member.name, member: id)
        try db.store(person)
        return person
    }

    private func guest(named name: String?, email: String?) throws -> PersonRecord? {
        guard let shown = name ?? email else { return nil }
        let person = PersonRecord(id: newID(), standing: .seen, name: shown, email: email)
        let fitting = try db.people(where: "email = \(email)").filter {
            FoldedName($0.name).isClose(to: FoldedName(shown))
        }
        if fitting.count == 1 { return fitting.first }
        if email == nil, let same = try seenWithoutAccount(like: person) { return same }
        try db.store(person)
        return person
    }

    private func hiddenPerson(behind gift: GiftRecord) throws -> PersonRecord? {
        let member = try gift.giver.flatMap(db.person)
        guard let name = member?.name ?? gift.email.map({ gift.name ?? $0 }) else { return nil }
        let isSame: SQL = member.map { "member_id = \($0.id)" } ?? "email = \(gift.email) AND name = \(name)"
        if let known: PersonRecord = try db.record(where: "standing = 'hidden' AND \(isSame)") { return known }
        let person = PersonRecord(id: newID(), standing: .hidden, name: name, email: gift.email, member: member?.id)
        try db.store(person)
        return person
    }
}

/// Registers the guests who gave before there was a register.
struct RegisterGuests: DatabaseJob {
    static let kind = "register-guests"
    var after: ID<Gift>?

    private static let batch = 100

    func run(in context: WriteContext) throws {
        let gifts = try context.db.gifts(where: "id > \(after ?? .blank) ORDER BY id LIMIT \(Self.batch)")
        for gift in gifts where gift.giver == nil { try context.givers.registerIfShown(gift) }
        if gifts.count == Self.batch { try context.enqueue(Self(after: gifts.last?.id)) }
    }
}
