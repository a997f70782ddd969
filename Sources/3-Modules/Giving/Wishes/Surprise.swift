import CollettaAPI
import Identity
import Kernel
import Storage

extension RevealSurprise: Command {
    package var clearance: Clearance { .none(because: "The money goes where its givers meant it to.") }

    package func run(in context: WriteContext) throws -> Pot {
        var pot = try context.pots.own(id)
        guard pot.isSecret, !pot.returnsItsMoney else {
            throw Problem(.wrongState, "There is no surprise left to reveal.")
        }
        guard try context.friends.mayBefriend(pot.owner, pot.recipient) else {
            throw Problem(.wrongState, "This surprise cannot be delivered. Delete it to refund its gifts.")
        }
        try context.wishes.reveal(&pot)
        return try context.pots.presented(id)
    }
}

extension LeaveSurprise: Command {
    package var clearance: Clearance { .none(because: "None of its money is theirs.") }

    package func run(in context: WriteContext) throws -> Done {
        var pot = try context.pots.visible(id)
        guard try pot.partner == context.member().id else { throw Problem.notFound }
        pot.partner = nil
        try context.db.save(pot)
        return Done()
    }
}

/// Reveals a surprise on its date. One that came to nothing stays secret for ever.
struct RevealOnDate: DatabaseJob {
    static let kind = "reveal-on-date"

    var pot: ID<Pot>

    func run(in context: WriteContext) throws {
        var pot = try context.db.potRecord(pot)
        guard pot.isSecret, !pot.returnsItsMoney, let date = pot.revealAt, date <= context.now else { return }
        // Only the recipient's block counts here. The maker's would be a way to refund it without approval.
        guard try context.db.storedRelation(of: pot.recipient, to: pot.owner) != .blocked else {
            return try context.pots.erase(&pot)
        }
        try context.wishes.reveal(&pot)
    }
}

extension Wishes where DB == Writing {
    /// The money of a fulfilled surprise must not wait for ever on a maker who has gone.
    func limitSecrecy(of pot: inout PotRecord) throws {
        guard pot.isSecret, pot.state == .fulfilled, pot.revealAt == nil else { return }
        pot.revealAt = now.adding(days: 365)
        try db.save(pot)
        try enqueue(RevealOnDate(pot: pot.id), at: pot.revealAt)
    }

    fileprivate func reveal(_ pot: inout PotRecord) throws {
        let secret = pot
        // A second recipient who has blocked its maker since is left out of it.
        if let partner = pot.partner, try db.storedRelation(of: partner, to: pot.owner) == .blocked {
            pot.partner = nil
        }
        try publish(PotAudienceChanging(pot: pot.id))
        pot.isSecret = false
        try db.save(pot)
        try gifts.recountKarma(of: pot, after: secret)
        try products.offer(pot.id)
        try handOverIfDue(pot)
        try publish(
            SurpriseRevealed(
                pot: pot.id, maker: pot.owner, recipient: pot.recipient,
                raised: pot.state == .fulfilled ? pot.raised : nil, partner: pot.partner))
    }
}
