import Banking
import Club
import CollettaAPI
import Giving
import Identity
import Kernel
import Storage

extension AcceptClaim: Command {
    package var clearance: Clearance { .owners(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> Claim {
        var claim = try accepted(in: context)
        let order = try reimbursement(of: claim, in: context)
        try context.claims.requireUnpaid(claim, to: order.payee.iban)
        claim.payout = try context.payouts.reimburse(order)
        try context.claims.answer(&claim, as: .accepted, note: nil)
        return try context.claims.presented(claim)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let claim = try accepted(in: context)
        let pot = try claim.pot.map(context.pots.own)
        return try ApprovalRequest(
            need: .step(.payout), action: Message("Pay an expense claim"), minor: claim.amount,
            payee: context.payouts.signedPayee(reimbursement(of: claim, in: context).payee, claimant: claim.claimant),
            terms: [
                Fact(Message("Claimed by"), person: context.db.person(claim.claimant)),
                Fact(Message("From"), title: pot?.title, of: claim.pot), Fact(Message("Purpose"), "“\(claim.purpose)”"),
                context.organisations.fact(about: claim.organisation),
                Fact(Message("Restored"), claim.restoredFrom.map { _ in context.language(.claimMayBePaid) }),
            ],
            unshownTerms: "\(claim.id) \(claim.revision)", isPrivate: pot.map(context.pots.isHidden) ?? false)
    }

    func jointStep(in context: WriteContext) throws -> JointStep? {
        let claim = try accepted(in: context)
        guard let organisation = claim.organisation else { return nil }
        let receipt = try context.db.receipts(of: id.description).first
        var step = try context.payouts.jointStep(paying: claim.amount, from: organisation, receipt: receipt)
        step.gainer = claim.claimant
        return step
    }

    private func accepted(in context: WriteContext) throws -> ClaimRecord {
        var claim = try context.claims.answerable(id)
        guard revision ?? claim.revision == claim.revision else {
            throw Problem(.wrongState, "This claim was changed meanwhile. Read it again.")
        }
        if let pot = try claim.pot.map(context.pots.own), !pot.maySpend { throw Problem.notSpendable(field: "pot") }
        guard try !context.members.find(claim.claimant).isSuspended else {
            throw Problem(.wrongState, "Its claimant is suspended.")
        }
        claim.category = try category.map { try context.claims.category($0, for: claim) } ?? claim.category
        return claim
    }

    private func reimbursement(of claim: ClaimRecord, in context: WriteContext) throws -> Reimbursement {
        guard let payee = try context.payouts.savedPayee(of: .member(claim.claimant)) else {
            throw Problem(.wrongState, "Its claimant has yet to save a bank account.")
        }
        return Reimbursement(
            claim: claim.id, claimant: claim.claimant, payee: payee, organisation: claim.organisation, pot: claim.pot,
            minor: claim.amount, purpose: claim.purpose, category: claim.category)
    }
}

extension AskBackClaim: Command {
    package var clearance: Clearance { .none(because: "It pays nothing.") }

    package func run(in context: WriteContext) throws -> Claim {
        var claim = try context.claims.answerable(id)
        try context.claims.answer(&claim, as: .askedBack, note: Input.line(note, "note", atMost: 500))
        return try context.claims.presented(claim)
    }
}

extension DeclineClaim: Command {
    package var clearance: Clearance { .none(because: "It pays nothing.") }

    package func run(in context: WriteContext) throws -> Claim {
        var claim = try context.claims.answerable(id, evenIfAskedBack: true)
        try context.claims.answer(&claim, as: .declined, note: Input.optionalLine(note, "note", atMost: 500))
        return try context.claims.presented(claim)
    }
}

extension Claims where DB == Writing {
    fileprivate func answer(_ claim: inout ClaimRecord, as stage: ClaimRecord.Stage, note: String?) throws {
        claim.stage = stage
        claim.answerer = actor.id
        claim.note = note
        claim.reply = nil
        try db.save(claim)
        try publish(ClaimAnswered(claim: claim.id, state: db.state(of: claim)))
    }

    /// The payout did reach the claimant, so whatever was made of the claim since its return no longer counts.
    func restore(paidBy id: ID<Payout>) throws {
        let payout = try db.payout(id)
        guard var claim = try db.claims(where: "id = \(payout.claim)").first, claim.payout != id else { return }
        let state = try db.state(of: claim)
        guard state != .accepted, state != .paid else {
            throw Problem(.wrongState, "Its expense claim was accepted again. Stop or undo that payout first.")
        }
        if claim.amount != payout.amount { claim.lines = ClaimLines() }
        claim.stage = .accepted
        claim.amount = payout.amount
        claim.purpose = payout.purpose
        claim.payout = id
        claim.answerer = nil
        claim.note = nil
        claim.reply = nil
        try db.save(claim)
    }

    /// For those whose payer is gone, and so can no longer answer.
    func declineOpen(where condition: SQL) throws {
        for var claim in try db.claims(where: "\(isOpenClaim) AND \(condition)") {
            claim.stage = .declined
            claim.answerer = nil
            claim.note = nil
            claim.reply = nil
            try db.save(claim)
            try publish(ClaimAnswered(claim: claim.id, state: .declined))
        }
    }
}
