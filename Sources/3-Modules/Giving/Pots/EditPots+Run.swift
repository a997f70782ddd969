import CollettaAPI
import Formats
import Identity
import Kernel
import Languages
import Ledger
import Storage

extension CreatePot: Command {
    package var clearance: Clearance { .none(because: "What it makes is empty.") }

    package func run(in context: WriteContext) throws -> Pot {
        let member = try context.members.vouchedCaller()
        try context.quotas.require(.potsPerDay, for: member.id)
        if kind == .wish { try context.installation.require(.wishes) }
        let target = try surpriseFor.map { try context.pots.surpriseTarget($0, "surpriseFor", kind: kind) }
        let partner = try surprisePartner.map { try context.pots.surpriseTarget($0, "surprisePartner", kind: kind) }
        if partner != nil, target == nil { throw Problem.required("surpriseFor") }
        var pot = try PotRecord(
            id: context.newID(), kind: kind, owner: member.id, recipient: target?.id ?? member.id,
            recipientName: (target ?? member.person).name, title: Input.potTitle(title),
            terms: PotRecord.Terms(
                goal: context.minor(of: goal, "goal"),
                deadline: deadline.map { try PotRecord.Terms.checked(deadline: $0, at: context.now) },
                allOrNothing: kind == .wish || allOrNothing == true),
            state: .open, visibility: visibility ?? (kind == .wish ? .friends : .public), raised: 0, isRefunding: false,
            isSecret: target != nil, partner: partner == target ? nil : partner?.id, isForTheirFriends: target != nil,
            organisation: organisation.map { try context.organisations.own($0).id },
            createdAt: context.now)
        try context.db.insert(pot)
        try context.pots.edit(
            wordsOf: pot,
            as: UpdatePot(id: pot.id, title: title, description: description, pictures: pictures, shopLink: shopLink))
        try context.references.issue(for: .pot(pot.id))
        try context.pots.watchDeadline(of: pot)

        try context.pots.edit(&pot, chosenFriends: chosenFriends, revealAt: revealAt)
        try context.publish(PotCreated(pot: pot.id, owner: member.id, isWish: kind == .wish))
        return try context.pots.presented(pot.id)
    }
}

extension UpdatePot: Command {
    package var clearance: Clearance { .owners(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> Pot {
        var pot = try context.pots.own(id)
        guard pot.removal == nil else { throw Problem.potEnded }
        if context.actor.isKey { try requireOnlyWords() }
        let old = pot
        pot.terms = try terms(of: pot, in: context)
        pot.visibility = visibility ?? pot.visibility
        if remove?.contains(.revealAt) == true { pot.revealAt = nil }
        if pot.visibility != old.visibility { try context.publish(PotAudienceChanging(pot: id)) }
        try context.db.save(pot)
        try context.gifts.recountKarma(of: pot, after: old)
        if pot.terms.deadline != old.terms.deadline { try context.pots.watchDeadline(of: pot) }

        try context.pots.edit(wordsOf: pot, as: self)
        try context.pots.edit(&pot, chosenFriends: chosenFriends, revealAt: revealAt)
        return try context.pots.presented(id)
    }

    /// The rest decides who sees a pot and whether it refunds, and much of that needs no approval.
    private func requireOnlyWords() throws {
        let others: [Any?] = [goal, deadline, allOrNothing, visibility, chosenFriends, revealAt]
        guard others.allSatisfy({ $0 == nil }), (remove ?? []).allSatisfy({ $0 == .shopLink }) else {
            throw Problem(.forbidden, "An API key can change only the title, story, pictures and shop link.")
        }
    }

    func terms(of pot: PotRecord, in context: WriteContext) throws -> PotRecord.Terms {
        var terms = pot.terms
        if let goal { terms.goal = try context.minor(of: goal, "goal") }
        if let allOrNothing, pot.kind == .campaign { terms.allOrNothing = allOrNothing }
        if let deadline, deadline != terms.deadline {
            terms.deadline = try PotRecord.Terms.checked(deadline: deadline, at: context.now)
        }
        if remove?.contains(.deadline) == true { terms.deadline = nil }
        guard terms != pot.terms else { return terms }
        guard pot.takesGifts(at: context.now) else { throw Problem.potEnded }
        // A transfer that was pledged lately may be on its way, so it counts as money that is in.
        let isBeingPaid = try context.db.hasPendingGift(
            to: id, pledgedSince: context.now.adding(days: -GiftRecord.freshPledgeDays))
        if pot.raised > 0 || isBeingPaid {
            let hasSpent = try context.db.balance(of: .pot(id)).available < pot.raised
            try pot.terms.checkChange(to: terms, raised: pot.raised, hasSpent: hasSpent)
        }
        return terms
    }

    func jointStep(in context: WriteContext) throws -> JointStep? { try context.pots.jointStep(of: self, in: id) }

    /// A pot that is made to fail refunds itself.
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let pot = try context.pots.own(id)
        let old = pot.terms
        let new = try terms(of: pot, in: context)
        let endsSooner = new.deadline.map { $0 < old.deadline ?? $0.adding(days: 1) } ?? false
        guard new.allOrNothing, !old.allOrNothing || endsSooner || new.goal > old.goal else { return nil }
        var request = try context.pots.refundRequest(
            Message("Refund unless this goal is reached"), of: id, need: .step(.refund))
        request?.terms += [
            Fact(Message("Goal"), context.money(new.goal).description),
            Fact(Message("Deadline"), new.deadline.map { context.language.spell($0, in: context.zone) }),
        ]
        return request
    }
}

extension Pots where DB == Writing {

    fileprivate func surpriseTarget(_ username: String, _ field: String, kind: Pot.Kind) throws -> Person {
        guard kind == .wish else { throw Problem.invalid(field, "Only a wish can be a surprise.") }
        guard let target = try db.memberID(username: username).flatMap(db.person),
            try friends.mayBefriend(member().id, target.id)
        else {
            throw Problem.invalid(field, "Choose another member.")
        }
        return target
    }

    fileprivate func edit(wordsOf pot: PotRecord, as change: UpdatePot) throws {
        var words = try db.words(of: pot.id)
        if let title = change.title { words.title = try Input.potTitle(title) }
        if let description = try change.description.map(Input.potDescription), description != words.description {
            words.description = description
            words.isMarkdown = true
        }
        if change.remove?.contains(.shopLink) == true { words.shopLink = nil }
        if let shopLink = change.shopLink { words.shopLink = try Input.webAddress(shopLink, "shopLink").text }
        if let pictures = change.pictures {
            try context.pictures.replace(
                words.pictures.ids, with: Input.pictures(pictures), of: pot.id, "pictures")
            words.pictures.ids = pictures
        }
        try db.save(words)
    }

    /// The last step of making or editing a pot. What is nil stays as it is.
    fileprivate func edit(_ pot: inout PotRecord, chosenFriends: [String]?, revealAt: Timestamp?)
        throws
    {
        // So all its owners see it, whoever their friends are.
        guard
            pot.organisation == nil || (pot.kind == .campaign && (pot.visibility == .public || pot.visibility == .link))
        else {
            throw Problem.invalid("visibility", "An organisation has only campaigns that are public or open by link.")
        }
        if let chosenFriends {
            guard chosenFriends.count <= Friends<DB>.maximumFriends else {
                throw Problem.invalid("chosenFriends", "Choose at most \(Friends<DB>.maximumFriends) friends.")
            }
            let audience = try chosenFriends.map { [owner = pot.owner] username in
                guard let friend = try db.memberID(username: username),
                    try db.storedRelation(of: owner, to: friend) == .friend
                else {
                    throw Problem.invalid("chosenFriends", "Only friends can be chosen.")
                }
                return friend
            }
            try db.setAudience(of: pot.id, to: Set(audience))
        }
        if let revealAt, revealAt != pot.revealAt {
            guard pot.isSecret else { throw Problem.invalid("revealAt", "There is no surprise left to reveal.") }
            pot.revealAt = try PotRecord.Terms.checked(deadline: revealAt, at: now, field: "revealAt")
            try db.save(pot)
            try enqueue(RevealOnDate(pot: pot.id), at: revealAt)
        }

        try wishes.limitSecrecy(of: &pot)
        if pot.kind == .wish { try products.offer(pot.id) }
        if pot.needsShareLink { try shares.issue(for: pot.id) }
    }
}

extension Input {
    fileprivate static func potTitle(_ text: String) throws -> String { try line(text, "title", atMost: 120) }

    fileprivate static func potDescription(_ text: String?) throws -> String {
        try paragraphs(text, "description", atMost: 10_000)
    }

    static func pictures(_ ids: [ID<Picture>]) throws -> [ID<Picture>] {
        guard ids.count <= 6, Set(ids).count == ids.count else {
            throw Problem.invalid("pictures", "Use at most six pictures.")
        }
        return ids
    }
}
