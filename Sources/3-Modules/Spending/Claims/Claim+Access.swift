import Banking
import Club
import CollettaAPI
import Giving
import Identity
import Kernel
import Storage

/// Who sees a claim, and what they see of it.
extension Claims {
    func visible(_ id: ID<Claim>) throws -> ClaimRecord {
        let claim = try db.claims(where: "id = \(id)").first.orNotFound()
        guard try claim.claimant == actor.id || actor.isStaff || isOwner(of: claim) else { throw Problem.notFound }
        return claim
    }

    /// One of the caller's own.
    func own(_ id: ID<Claim>) throws -> ClaimRecord {
        let claim = try visible(id)
        guard claim.claimant == actor.id else { throw Problem(.forbidden, "Only its claimant can do this.") }
        return claim
    }

    /// One that waits for an owner, if the caller is one and not its claimant.
    func answerable(_ id: ID<Claim>, evenIfAskedBack: Bool = false) throws -> ClaimRecord {
        let claim = try visible(id)
        guard claim.claimant != actor.id else {
            throw Problem(.forbidden, "Another owner than its claimant must answer a claim.")
        }
        guard try isOwner(of: claim) else { throw Problem.notAnOwner }
        guard claim.stage == .submitted || (evenIfAskedBack && claim.stage == .askedBack) else {
            throw Problem(.wrongState, "This claim is not waiting for an answer.")
        }
        return claim
    }

    /// The owners other than its claimant.
    package func answerers(of claim: ClaimRecord) throws -> [ID<Member>] {
        let owners = try claim.organisation.map(db.owners) ?? [claim.potOwner].compactMap { $0 }
        return owners.filter { $0 != claim.claimant }
    }

    func presented(_ claim: ClaimRecord) throws -> Claim {
        let state = try db.state(of: claim)
        let payout = try claim.payout.map(db.payout)
        let isOpen = state == .submitted || state == .askedBack
        let answerers = isOpen ? try answerers(of: claim) : []
        return try Claim(
            id: claim.id, state: state, revision: claim.revision, claimant: db.person(claim.claimant),
            organisation: claim.organisation.flatMap(db.organisation)?.label, pot: claim.pot.map(pots.label),
            purpose: claim.purpose, amount: money(claim.amount), lines: claim.lines.items,
            receipts: db.receipts(of: claim.id.description), category: claim.category,
            categoryName: claim.category.map { try db.category($0).name },
            answeredBy: claim.answerer.flatMap(db.person),
            note: state == .failed ? payout?.note : claim.note, reply: claim.reply, payout: claim.payout,
            waitsUntil: payout.flatMap(payouts.endOfWait), paidOn: state == .paid ? payout?.paidOn : nil,
            needsAccount: isOpen && db.savedAccount(of: .member(claim.claimant)).iban == nil,
            needsOtherOwner: isOpen && answerers.isEmpty,
            mayAnswer: state == .submitted && answerers.contains { $0 == actor.id },
            mayChange: claim.claimant == actor.id && state.allowsChange, createdAt: claim.createdAt,
            isInDoubt: isOpen && claim.restoredFrom != nil ? true : nil)
    }

    private func isOwner(of claim: ClaimRecord) throws -> Bool {
        try claim.organisation == nil ? claim.potOwner == member().id : organisations.owns(claim.organisation)
    }
}

extension Claim.State {
    /// Whether no money has left for it or is about to, and no owner has said no.
    var allowsChange: Bool { [.submitted, .askedBack, .withdrawn, .failed].contains(self) }
}

extension GetClaim: Query {
    package func run(in context: ReadContext) throws -> Claim {
        try context.claims.presented(context.claims.visible(id))
    }
}

extension ListClaims: Query {
    package func run(in context: ReadContext) throws -> Page<Claim> {
        let me = try context.member().id
        let window = try window()
        let isMadeToThem: SQL = """
            (pot_owner_id = \(me) OR organisation_id IN (
                SELECT own.organisation_id FROM memberships AS own WHERE own.member_id = \(me) AND standing = 'owner'))
            """
        let whose: SQL =
            try organisation.map { "organisation_id = \(try context.organisations.own($0).id)" }
            ?? (toAnswer == true ? isMadeToThem : "claimant_id = \(me)")
        let waiting: SQL = toAnswer == true ? "AND \(isOpenClaim) AND stage = 'submitted' AND claimant_id <> \(me)" : ""
        let claims = try context.db.claims(where: "\(whose) \(waiting) \(window.newestFirst(by: "id"))")
        return try window.page(claims, key: \.id, item: context.claims.presented)
    }
}
