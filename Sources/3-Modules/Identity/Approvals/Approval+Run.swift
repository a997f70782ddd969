import CollettaAPI
import Cryptography
import Formats
import Kernel
import Languages
import Storage
import Synchronization

extension GetApproval: StagedQuery {
    package func run(on stage: Stage) async throws -> Approval {
        let firstAwaited = Mutex<Int??>(nil)
        return try await stage.poll(id.description, forSeconds: wait) { context in
            let record = try context.approvals.own(id, key: key)
            guard sentWith == nil || sentWith.map(digest) == record.sentWith else { throw Problem.notFound }
            let life =
                record.state == .granted ? ApprovalRecord.lifeSeconds : record.decideBy.seconds(since: context.now)
            let approval = try context.approvals.presented(record, key: key)
            let isUnchanged = firstAwaited.withLock { first in
                if first == nil { first = .some(approval.awaitedOwners) }
                return first == .some(approval.awaitedOwners)
            }
            return (approval, approval.state == .pending && isUnchanged ? life : nil)
        }
    }
}

extension ListPendingApprovals: StagedQuery {
    package func run(on stage: Stage) async throws -> Page<Approval> {
        let member = try await stage.read { try $0.member().id }
        return try await stage.poll(ApprovalRecord.topic(of: member), forSeconds: wait) { context in
            let records = try context.db.approvals(
                where: """
                    member_id = \(member) AND decide_by > \(context.now) AND state = 'pending'
                    AND id > \(after?.description ?? "") ORDER BY id LIMIT 100
                    """)
            return (
                Page(items: try records.map { try context.approvals.presented($0) }),
                records.isEmpty ? ApprovalRecord.lifeSeconds : nil
            )
        }
    }
}

extension RemindOfApproval: Command {
    private static let maximumReminders = 5

    package var clearance: Clearance { .none(because: "It only asks again.") }

    package func run(in context: WriteContext) throws -> Approval {
        var record = try context.approvals.own(id, key: key)
        let methods = try context.approvals.methods(forOpen: record).filter(\.sendsSomething)
        guard let method = method ?? methods.first, methods.contains(method) else { throw Problem.methodNotOffered }
        // The answer is the same past the limit, so that a client which asks in a loop still learns that it is pending.
        if record.reminders < Self.maximumReminders {
            record.reminders += 1
            try context.approvals.announce(&record, to: context.members.find(record.member), by: method)
            try context.db.save(record)
        }
        context.isAnonymous = record.details.isPrivate
        return try context.approvals.presented(record, key: key)
    }
}

extension WithdrawApproval: Command {
    package var clearance: Clearance { .none(because: "It only stops a step.") }

    package func run(in context: WriteContext) throws -> Approval {
        var record = try context.approvals.own(id, key: key)
        guard record.isOpen(at: context.now) || record.state == .shared else { throw Problem.approvalEnded }
        context.isAnonymous = record.details.isPrivate
        try context.approvals.end(&record, as: .declined)
        return try context.approvals.presented(record, key: key)
    }
}

extension RenewApproval: Command {
    package var clearance: Clearance { .none(because: "It only asks again.") }

    package func run(in context: WriteContext) throws -> Approval {
        var old = try context.approvals.own(id, key: nil)
        guard context.approvals.isRenewable(old) else {
            throw Problem(.wrongState, "Only an expired approval can be renewed, and only once.")
        }
        let operation = try context.approvals.operation(of: old)
        guard try context.approvals.hasSameTerms(operation.clearance, as: old),
            let request = try context.approvals.describe(operation.clearance, in: context.language.signed).get()
        else { throw Problem.changedSinceAsked }
        let renewal = try context.approvals.ask(old.member, about: request, toRun: operation, isRenewal: true)
        old.renewedAs = renewal.id
        old.input = nil
        try context.db.save(old)
        context.isAnonymous = old.details.isPrivate
        return renewal
    }
}

extension GetEvidence: Query {
    package func run(in context: ReadContext) throws -> Evidence {
        let isOwn: SQL = context.actor.id.sql { "AND member_id = \($0)" }
        return try JSON.decoding(
            (context.db.value("SELECT record FROM evidence WHERE approval_id = \(id) \(isOwn)") as String?).orNotFound()
        )
    }
}

extension Approvals {
    func own(_ id: ID<Approval>, key: String?) throws -> ApprovalRecord {
        let record = try db.approvals(where: "id = \(id)").first
        guard let record, record.member == actor.id || record.isOpened(by: key) else {
            throw actor.id == nil && key == nil ? Problem.signInRequired : Problem.notFound
        }
        // An API key learns only of what it asked for.
        if actor.isKey, record.session != actor.member?.session { throw Problem.notFound }
        return record
    }

    /// They follow from what the member has now, so one that was asked for before a device was paired needs it too.
    func methods(forOpen record: ApprovalRecord) throws -> [Approval.Method] {
        guard record.isOpen(at: now) else { throw Problem.approvalEnded }
        let factors = try protections.factors(of: record.member)
        try factors.protection.requireUnblocked(at: now)
        return factors.methods(for: record.details.need)
    }

    func presented(_ record: ApprovalRecord, key: String? = nil) throws -> Approval {
        let state: Approval.State =
            switch record.state {
            case .pending, .shared: now < record.decideBy ? .pending : .expired
            case .granted: .pending
            case .accepted: .accepted
            case .declined: .declined
            case .error: .error
            }
        let factors = record.isOpen(at: now) ? try protections.factors(of: record.member) : nil
        let methods = factors?.methods(for: record.details.need) ?? []
        let isOwn = record.isOpened(by: key) || (record.session != nil && record.session == actor.member?.session)
        let isSignedIn = actor.id == record.member && actor.member?.device == nil
        let isForAsker = record.keyHash == nil ? isOwn : record.isOpened(by: key)
        let showsResult =
            record.details.need.isPayment ? isSignedIn : isForAsker && now < record.decideBy.adding(seconds: 60)
        let result = showsResult ? record.result.flatMap(environment.secretKey.open) : nil
        return Approval(
            id: record.id, state: state,
            operation: registry.operation(named: record.operation)?.publishedName ?? record.operation,
            statement: record.statement, risk: record.risk, reasons: record.details.reasons, methods: methods,
            gridPositions: methods.contains(.grid) ? factors?.protection.gridPositions.map(Grid.name) : nil,
            isOwn: isOwn,
            createdAt: record.createdAt, expiresAt: record.decideBy, isRenewable: isSignedIn && isRenewable(record),
            renewedAs: record.renewedAs,
            result: try result.map { try JSON(parsing: $0).decoded() },
            error: record.failure.map { language($0.message) }, errorCode: record.failure?.code,
            awaitedOwners: try state == .pending
                ? record.organisation.map { try proposals.agreement(in: $0, to: record.id, of: record.member).awaited }
                : nil,
            language: record.details.language)
    }

    func operation(of record: ApprovalRecord) throws -> any Runnable {
        guard let type = registry.operation(named: record.operation),
            let input = record.input.flatMap(environment.secretKey.open)
        else { throw Problem.approvalEnded }
        return try JSON(parsing: input).decoded(as: type)
    }

    /// What an API key asked for is not, since it would become the member's own. The key asks again.
    fileprivate func isRenewable(_ record: ApprovalRecord) -> Bool {
        record.state == .pending && now >= record.decideBy && now < record.decideBy.adding(days: 1) && !record.isRenewal
            && record.renewedAs == nil && record.session != nil && record.details.isFromKey != true
    }
}

extension ApprovalRecord {
    fileprivate func isOpened(by key: String?) -> Bool { keyHash != nil && key.map(digest) == keyHash }
}

extension Problem {
    static let methodNotOffered = Problem(.forbidden, "This cannot be approved in this way.", field: "method")
}
