import Banking
import Club
import CollettaAPI
import Giving
import Identity
import Kernel
import Storage

extension CreateClaim: Command {
    package var clearance: Clearance { .none(because: "It only asks. Accepting it is what needs approval.") }

    package func run(in context: WriteContext) throws -> Claim {
        let me = try context.members.vouchedCaller().id
        var claim = ClaimRecord(id: context.newID(), claimant: me, createdAt: context.now)
        if let campaign = try pot.map(context.claims.campaign) {
            guard organisation == nil || organisation == campaign.organisation else {
                throw Problem.invalid("pot", "This campaign is not the organisation's.")
            }
            claim.pot = campaign.id
            claim.organisation = campaign.organisation
            claim.potOwner = campaign.organisation == nil ? campaign.owner : nil
        } else {
            claim.organisation = try context.claims.organisation(organisation.orRequired("organisation"))
        }
        guard claim.potOwner != me else {
            throw Problem.invalid("pot", "This campaign is your own. Ask for a payout instead.")
        }
        let content = UpdateClaim(
            id: claim.id, purpose: purpose, amount: amount, lines: lines, receipts: receipts, category: category)
        return try context.claims.submit(claim, with: content)
    }
}

extension UpdateClaim: Command {
    package var clearance: Clearance { .none(because: "It only asks. Accepting it is what needs approval.") }

    package func run(in context: WriteContext) throws -> Claim {
        var claim = try context.claims.own(id)
        guard try context.db.state(of: claim).allowsChange else { throw Problem.claimIsAnswered }
        if let campaign = try claim.pot.map(context.claims.campaign) {
            guard campaign.organisation == claim.organisation, claim.potOwner ?? campaign.owner == campaign.owner else {
                throw Problem(.wrongState, "This campaign has a new owner. Make a new claim.")
            }
        } else {
            _ = try claim.organisation.map(context.claims.organisation)
        }
        claim.stage = .submitted
        claim.revision += 1
        claim.payout = nil
        if let reply { claim.reply = try Input.optionalLine(reply, "reply", atMost: 500) }
        return try context.claims.submit(claim, with: self)
    }
}

extension WithdrawClaim: Command {
    package var clearance: Clearance { .none(because: "It only stops a request.") }

    package func run(in context: WriteContext) throws -> Claim {
        var claim = try context.claims.own(id)
        guard claim.stage == .submitted || claim.stage == .askedBack else { throw Problem.claimIsAnswered }
        claim.stage = .withdrawn
        try context.db.save(claim)
        return try context.claims.presented(claim)
    }
}

extension Claims where DB == Writing {
    private static let maximumLines = 50

    fileprivate func submit(_ draft: ClaimRecord, with content: UpdateClaim) throws -> Claim {
        try quotas.require(.claimsPerDay, for: draft.claimant)
        var claim = draft
        claim.purpose = try Input.line(content.purpose, "purpose", atMost: 120)
        claim.lines.items = try checked(content.lines ?? [], rate: db.mileageRate(of: claim.organisation))
        claim.amount = try total(of: claim.lines.items, given: content.amount)
        claim.category = try content.category.map { try category($0, for: claim) }
        try db.save(claim)
        if let wanted = content.receipts { try replaceReceipts(of: claim, with: wanted) }
        let shown = try presented(claim)
        if !shown.needsAccount { try publish(ClaimSubmitted(claim: claim.id)) }
        return shown
    }

    /// Owners hear of a claim only once they can accept it, which takes its claimant's bank account.
    func announceWaiting(of claimant: ID<Member>) throws {
        for claim in try db.claims(where: "claimant_id = \(claimant) AND stage = 'submitted'") {
            try publish(ClaimSubmitted(claim: claim.id))
        }
    }

    func category(_ id: ID<BookCategory>, for claim: ClaimRecord) throws -> ID<BookCategory> {
        guard claim.isFromClubsMoney else { throw Problem.hasNoCategories }
        return try db.spendingCategory(id)
    }

    private func checked(_ lines: [ClaimLine], rate setRate: Int?) throws -> [ClaimLine] {
        guard lines.count <= Self.maximumLines else {
            throw Problem.invalid("lines", "List at most \(Self.maximumLines).")
        }
        return try lines.enumerated().map { index, line in
            let field = "lines.\(index)."
            let text = try Input.line(line.text, field + "text", atMost: 120)
            guard line.kilometres != nil || line.rate != nil else {
                let minor = try context.minor(of: line.amount.orRequired(field + "amount"), field + "amount")
                return ClaimLine(text: text, amount: money(minor))
            }
            let distance = try Input.number(
                line.kilometres.orRequired(field + "kilometres"), field + "kilometres", in: 1...20_000)
            let rate = try (line.rate.map { try context.minor(of: $0, field + "rate") } ?? setRate).orRequired(
                field + "rate")
            if let setRate, rate > setRate {
                throw Problem.invalid(field + "rate", "At most \(money(setRate)) is paid for a kilometre.")
            }
            let minor = try context.minor(of: money(Int(clamping: Int128(distance) * Int128(rate))), field + "rate")
            guard line.amount ?? money(minor) == money(minor) else {
                throw Problem.invalid(field + "amount", "This journey comes to \(money(minor)).")
            }
            return ClaimLine(text: text, amount: money(minor), kilometres: distance, rate: money(rate))
        }
    }

    private func total(of lines: [ClaimLine], given: Money?) throws -> Int {
        guard !lines.isEmpty else { return try context.minor(of: given.orRequired("amount")) }
        let sum = money(lines.reduce(0) { $0 + ($1.amount?.minor ?? 0) })
        guard given ?? sum == sum else { throw Problem.invalid("amount", "The lines add up to \(sum).") }
        return try context.minor(of: sum, "lines")
    }

    private func replaceReceipts(of claim: ClaimRecord, with wanted: [ID<Receipt>]) throws {
        let attached = try db.receipts(of: claim.id.description)
        for receipt in attached where !wanted.contains(receipt) { try receipts.delete(receipt) }
        let readers = ReceiptReaders(organisation: claim.organisation, member: claim.potOwner, includesStaff: true)
        for receipt in Set(wanted).subtracting(attached) {
            try receipts.attach(receipt, to: claim.id.description, for: readers, field: "receipts")
        }
    }

    /// What was paid stays, as part of its payer's books.
    func eraseUnpaid(of member: ID<Member>) throws {
        for claim in try db.claims(where: "claimant_id = \(member) AND stage <> 'accepted'") {
            for receipt in try db.receipts(of: claim.id.description) { try receipts.delete(receipt) }
            try db.execute("DELETE FROM claims WHERE id = \(claim.id)")
        }
    }
}

extension Problem {
    fileprivate static let claimIsAnswered = Problem(
        .wrongState, "This claim has been answered, and cannot be changed.")
}
