import CollettaAPI
import Storage

extension RevealSurprise: Command {
    func run(in context: WriteContext) throws -> Pot {
        var pot = try context.ownPot(id)
        guard pot.isSecret, !pot.returnsItsMoney else {
            throw Problem(.wrongState, "There is no surprise left to reveal.")
        }
        try context.reveal(&pot)
        return try context.presentedPot(id)
    }
}

/// Reveals a surprise on its date. One that came to nothing stays secret for ever.
struct RevealOnDate: DatabaseJob {
    static let kind = "reveal-on-date"

    var pot: ID<Pot>

    func run(in context: WriteContext) throws {
        var pot = try context.db.potRecord(pot)
        guard pot.isSecret, !pot.returnsItsMoney, let date = pot.revealAt, date <= context.now else { return }
        try context.reveal(&pot)
    }
}

extension WriteContext {
    fileprivate func reveal(_ pot: inout PotRecord) throws {
        pot.isSecret = false
        try db.save(pot)
        try countKarma(ofRevealed: pot)
        try offerAsProduct(pot.id)
        try handOverIfDue(pot)
        try notify(pot.recipient, of: .surpriseRevealed, by: pot.owner, pot: pot.id)
        if pot.state == .fulfilled { try notify(pot.recipient, of: .potFulfilled, pot: pot.id, minor: pot.raised) }
    }
}
