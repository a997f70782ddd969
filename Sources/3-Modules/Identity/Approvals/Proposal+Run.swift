import CollettaAPI
import Kernel
import Storage

extension Proposals where DB == Writing {
    private static let proposalLifeDays = 7

    /// Nil unless other owners have yet to agree.
    func openJointStep(of clearance: Clearance) throws -> JointStep? {
        guard let step = try clearance.jointStep(in: context),
            let above = try db.organisation(step.organisation)?.jointAbove
        else { return nil }
        if let minor = step.dailyMinor, minor <= above { return nil }
        return try agreement(in: step.organisation, to: approval, of: member().id).awaited > 0 ? step : nil
    }

    /// The asker's own part is done, and the approval now waits for the other owners.
    func share(_ record: inout ApprovalRecord, for step: JointStep) throws -> Problem {
        if record.organisation == nil {
            record.organisation = step.organisation
            record.decideBy = now.adding(days: Self.proposalLifeDays)
            try publish(
                ProposalShared(
                    approval: record.id, organisation: step.organisation, asker: record.member,
                    minor: record.details.minor,
                    receipt: step.receipt, decideBy: record.decideBy))
        }
        record.state = .shared
        record.codeHash = nil
        try db.save(record)
        try wake(record.id.description)
        return Problem(awaiting: try approvals.presented(record))
    }
}

extension Proposals {
    /// The other owners who agreed to the call that is running.
    package func signers(for organisation: ID<Organisation>) throws -> [ID<Member>] {
        try agreement(in: organisation, to: approval, of: member().id).agreed
    }

    /// Only those count who are owners now. One who is suspended is waited for too, or an operator could do without them.
    func agreement(in organisation: ID<Organisation>, to approval: ID<Approval>?, of asker: ID<Member>) throws -> (
        agreed: [ID<Member>], awaited: Int
    ) {
        let others = try db.owners(of: organisation).filter { $0 != asker }
        let agreed = try db.values("SELECT member_id FROM agreements WHERE approval_id = \(approval)").filter(
            others.contains)
        return (agreed, max(0, min(try db.organisation(organisation)?.jointOwners ?? 0, others.count) - agreed.count))
    }

    fileprivate func standsAside(_ owner: ID<Member>, from record: ApprovalRecord, in organisation: OrganisationRecord)
        throws -> Bool
    {
        guard record.details.subject?.gainer == owner else { return false }
        return try db.owners(of: organisation.id).count { $0 != owner && $0 != record.member } >= organisation
            .jointOwners ?? 0
    }

    fileprivate func find(_ id: ID<Approval>) throws -> (ApprovalRecord, OrganisationRecord) {
        let record = try db.approval(id)
        guard let organisation = record.organisation, try organisations.owns(organisation) else {
            throw Problem.notFound
        }
        return (record, try self.organisations.joined(organisation))
    }

    fileprivate func findOpen(_ id: ID<Approval>) throws -> (ApprovalRecord, OrganisationRecord) {
        let (record, organisation) = try find(id)
        guard record.state == .shared, now < record.decideBy else { throw Problem.approvalEnded }
        return (record, organisation)
    }

    fileprivate func presented(_ id: ID<Approval>) throws -> Proposal {
        let (record, organisation) = try find(id)
        let (approval, (agreed, awaited)) = try (
            approvals.presented(record), agreement(in: organisation.id, to: id, of: record.member)
        )
        let me = try member().id
        return try Proposal(
            id: id, organisation: organisation.label, asker: db.person(record.member),
            statement: approvals.statement(
                of: record.sharedRequest.lines(in: language, currency: installation.currency), in: language),
            state: approval.state,
            agreed: agreed.compactMap(db.person), awaitedOwners: approval.state == .pending ? awaited : 0,
            mayAgree: approval.state == .pending && me != record.member
                && !standsAside(me, from: record, in: organisation) && (!agreed.contains(me) || awaited == 0),
            expiresAt: record.decideBy,
            error: approval.error, receipt: record.details.subject?.receipt)
    }
}

extension ListProposals: Query {
    package func run(in context: ReadContext) throws -> Page<Proposal> {
        let open: SQL =
            "organisation_id = \(try context.organisations.own(id).id) AND state = 'shared' AND decide_by > \(context.now)"
        return Page(
            items: try context.db.approvals(where: "\(open) ORDER BY id LIMIT 100").map {
                try context.proposals.presented($0.id)
            })
    }
}

extension GetProposal: Query {
    package func run(in context: ReadContext) throws -> Proposal {
        try context.proposals.presented(id)
    }
}

extension AgreeToProposal: Command {
    package var clearance: Clearance { .member(request) }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let record = try context.proposals.findOpen(id).0
        var request = record.sharedRequest
        request.terms.append(Fact(Message("Asked by"), person: try context.db.person(record.member)))
        return request
    }

    package func run(in context: WriteContext) throws -> Proposal {
        var (record, organisation) = try context.proposals.findOpen(id)
        let me = try context.member().id
        guard me != record.member else { throw Problem(.forbidden, "Another owner than the one who asked must agree.") }
        guard try !context.proposals.standsAside(me, from: record, in: organisation) else {
            throw Problem(.forbidden, "The other owners decide this, since it is about you.")
        }
        if context.installation.guardsAgainstTakeover {
            for signer in [record.member, me] { try context.protections.requireNoRecentReset(of: signer) }
        }
        try context.db.execute(
            "INSERT INTO agreements (approval_id, member_id) VALUES (\(id), \(me)) ON CONFLICT (approval_id, member_id) DO NOTHING"
        )
        if try context.proposals.agreement(in: organisation.id, to: id, of: record.member).awaited == 0 {
            try context.approvals.grant(&record)
        }
        try context.wake(id.description)
        return try context.proposals.presented(id)
    }

    package func finish(_ proposal: Proposal, on stage: Stage) async throws -> Proposal {
        try await RunApproval(approval: id).run(on: stage.dispatcher.ownStage)
        // The step may have ended the caller's own rights.
        return (try? await stage.read { try $0.proposals.presented(id) }) ?? proposal
    }
}

extension RejectProposal: Command {
    package var clearance: Clearance { .none(because: "It only stops a step.") }

    package func run(in context: WriteContext) throws -> Proposal {
        var record = try context.proposals.findOpen(id).0
        guard record.details.subject?.loser != context.actor.id || record.member == context.actor.id else {
            throw Problem(.forbidden, "The other owners decide this, since it is about you.")
        }
        try context.approvals.end(&record, as: .declined)
        return try context.proposals.presented(id)
    }
}

extension ApprovalRecord {
    /// What another owner is shown and signs.
    fileprivate var sharedRequest: ApprovalRequest {
        ApprovalRequest(
            need: .step(.organisation), action: details.subject?.action ?? Message(verbatim: operation),
            minor: details.minor,
            terms: details.subject?.facts.map { Fact($0.label, $0.value) } ?? [], unshownTerms: id.description,
            isPrivate: details.isPrivate)
    }
}
