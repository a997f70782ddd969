import CollettaAPI
import Ledger
import Storage

extension CreatePot: Command {
    func run(in context: WriteContext) throws -> Pot {
        let member = try context.member()
        guard try context.installation.isSandbox || context.db.isVouchedFor(member.id) else {
            throw Problem(.emailUnverified, "Confirm your e-mail address before you start a campaign.")
        }
        try context.require(.potsPerDay, for: member.id)
        let pot = try PotRecord(
            id: context.newID(), kind: kind, owner: member.id, ownerName: member.person.name,
            title: Input.potTitle(title),
            terms: PotRecord.Terms(
                goal: context.minor(of: goal, "goal"),
                deadline: deadline.map { try PotRecord.Terms.checked(deadline: $0, at: context.now) },
                allOrNothing: allOrNothing ?? false),
            state: .open, visibility: visibility ?? .public, raised: 0, isRefunding: false)
        let pictures = try Input.potPictures(pictures ?? [])
        try context.db.insert(pot, description: Input.potDescription(description), pictures: pictures, at: context.now)
        try context.replacePictures([], with: pictures, of: pot.id, "pictures")
        try context.issueReference(for: .pot(pot.id))
        try context.watchDeadline(of: pot)
        return try context.presentedPot(pot.id)
    }
}

extension UpdatePot: Command {
    func run(in context: WriteContext) throws -> Pot {
        var pot = try context.ownPot(id)
        guard pot.removal == nil else { throw Problem.potEnded }
        let old = pot.terms
        pot.terms = try terms(of: pot, in: context)
        pot.visibility = visibility ?? pot.visibility
        try context.db.save(pot)
        if pot.terms.deadline != old.deadline { try context.watchDeadline(of: pot) }

        let oldPictures = try context.db.pictures(of: id)
        let newPictures = try Input.potPictures(pictures ?? oldPictures)
        try context.replacePictures(oldPictures, with: newPictures, of: id, "pictures")
        try context.db.saveWords(
            of: id, title: title.map(Input.potTitle) ?? pot.title, description: description.map(Input.potDescription),
            pictures: newPictures)
        return try context.presentedPot(id)
    }

    private func terms(of pot: PotRecord, in context: WriteContext) throws -> PotRecord.Terms {
        var terms = pot.terms
        if let goal { terms.goal = try context.minor(of: goal, "goal") }
        if let allOrNothing { terms.allOrNothing = allOrNothing }
        if let deadline, deadline != terms.deadline {
            terms.deadline = try PotRecord.Terms.checked(deadline: deadline, at: context.now)
        }
        if remove?.contains(.deadline) == true { terms.deadline = nil }
        guard terms != pot.terms else { return terms }
        guard pot.takesGifts(at: context.now) else { throw Problem.potEnded }
        // A transfer that was pledged lately may be on its way, so it counts as money that is in.
        if try pot.raised > 0 || !context.db.pendingPledgeAmounts(of: id, since: context.now.adding(days: -14)).isEmpty
        {
            let hasSpent = try context.db.balance(of: .pot(id)).available < pot.raised
            try pot.terms.checkChange(to: terms, raised: pot.raised, hasSpent: hasSpent)
        }
        return terms
    }
}

extension ClosePot: Command {
    func run(in context: WriteContext) throws -> Pot {
        var pot = try context.ownPot(id)
        guard pot.state == .open else { throw Problem.potEnded }
        try context.end(&pot, as: .closed)
        return try context.presentedPot(id)
    }
}

extension DeletePot: Command {
    func run(in context: WriteContext) throws -> Done {
        var pot = try context.ownPot(id)
        try context.replacePictures(context.db.pictures(of: id), with: [], of: id, "pictures")
        try context.db.saveWords(of: id, title: "", description: "", pictures: [])
        try context.db.deleteBookmarks(of: id)
        try context.db.deleteUpdates(of: id)
        try context.db.deleteReports(of: id)
        try context.db.eraseMessages(ofGiftsTo: id)
        try context.remove(&pot, as: .deleted)
        return Done()
    }
}

extension Input {
    fileprivate static func potTitle(_ text: String) throws -> String { try line(text, "title", atMost: 120) }

    fileprivate static func potDescription(_ text: String?) throws -> String {
        try paragraphs(text, "description", atMost: 10_000)
    }

    fileprivate static func potPictures(_ ids: [ID<Picture>]) throws -> [ID<Picture>] {
        guard ids.count <= 1 else { throw Problem.invalid("pictures", "A campaign has one picture.") }
        return ids
    }
}
