import CollettaAPI
import Formats
import Storage

extension ConfirmStatement: Approvable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let record = try context.db.statement(id)
        guard record.isUnconfirmed else { return nil }
        let booked = record.summary.tallies.filter { $0.verdict != .alreadyBooked && $0.verdict != .beforeStartDate }
        let (credits, debits) = (record.summary.credits ?? 0, record.summary.debits ?? 0)
        return ApprovalRequest(
            need: .office, action: Message("Book a bank statement"), minor: max(credits, debits),
            facts: [
                (Message("File"), record.fileName), (Message("New lines"), String(booked.reduce(0) { $0 + $1.count })),
                (Message("Money in"), context.money(credits).description),
                (Message("Money out"), context.money(debits).description),
            ] + (record.summary.questions ?? []).prefix(3).map { (Message("In spite of"), context.language($0)) },
            state: try JSON.text(encoding: record.summary))
    }
}

extension ReverseStatement: Approvable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let record = try context.db.statement(id)
        let sum: SQL =
            "SELECT CAST(SUM(amount) AS BIGINT) FROM bank_lines WHERE statement_id = \(id) AND \(isBookedLine)"
        let (credits, debits) = try (
            context.db.number("\(sum) AND amount > 0"), -context.db.number("\(sum) AND amount < 0")
        )
        return ApprovalRequest(
            need: .office, action: Message("Undo a bank statement"), minor: max(credits, debits),
            facts: [
                (Message("File"), record.fileName), (Message("Money in"), context.money(credits).description),
                (Message("Money out"), context.money(debits).description),
            ])
    }
}

extension DeclareQuietDays: Approvable {
    func request(in context: WriteContext) -> ApprovalRequest? {
        ApprovalRequest(
            need: .office, action: Message("Say that the books lack no bank line of these days"),
            facts: [(Message("Days"), "\(from) – \(through)")])
    }
}

extension EndVerdictWait: Approvable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let pot = try context.db.potRecord(id)
        // A surprise for this very operator goes unnamed.
        let title = try context.label(of: id).title
        return try ApprovalRequest(
            need: .office, action: Message("Stop waiting for the bank, and refund"), minor: pot.raised,
            facts: [(Message("From"), title.map { "“\($0)”" })], isPrivate: context.isHidden(pot))
    }
}

extension ConfirmStaff: Approvable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let staff = try context.staff().map { "@\($0.username)" }.joined(separator: ", ")
        return ApprovalRequest(
            need: .office, action: Message("Confirm the staff"), facts: [(Message("Staff"), staff)], state: staff)
    }
}

extension AllowBatchCopy: Approvable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try ApprovalRequest(
            need: .office, action: Message("Download a batch again"), minor: context.db.batch(id).expected,
            facts: [(Message("Reference"), context.label(of: Payee.batch(id).target))])
    }
}

extension AssignBankLine: Approvable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let (line, target) = try (context.bankLine(id), target(in: context))
        var request = try context.lineRequest(
            Message("Assign a bank line"), line, minor: amount?.minor ?? line.unassigned, to: target)
        request.facts.append((Message("BTC sold"), satoshis.map { BitcoinPayment.coins(satoshis: max($0, 0)) }))
        return request
    }

    func pinned(in context: WriteContext) throws -> Self {
        var pinned = self
        if destination.kind == .wallet { pinned.destination.id = try destination.id.map(context.pin) }
        return pinned
    }
}

extension ReverseAssignment: Approvable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let assignment = try context.db.assignments(where: "id = \(id)").first.orNotFound()
        return try context.lineRequest(
            Message("Undo an assignment"), context.bankLine(assignment.line), minor: assignment.amount,
            to: assignment.target)
    }
}

extension DecideDoubtfulLine: Approvable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let line = try context.bankLine(id)
        // Calling it a repeat moves no money, but may free a payout or end a verdict's wait.
        guard try !isDuplicate || !line.isCredit || context.routing(of: line.line).pot?.terms.allOrNothing == true
        else { return nil }
        let action = isDuplicate ? Message("Call a bank line a repeat") : Message("Book a line that may be a repeat")
        return try context.lineRequest(action, line, minor: abs(line.line.minor), to: nil)
    }
}

extension RecordGift: Approvable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let giver = try giver.flatMap(context.db.memberID).flatMap(context.db.person)
        return try ApprovalRequest(
            need: .office, action: method == .cash ? Message("Record a gift in cash") : Message("Allot own money"),
            minor: amount.minor,
            facts: [context.fact(about: id), (Message("Giver"), giver?.signedName ?? name)],
            isPrivate: anonymous == true || context.isHidden(context.pot(id)))
    }

    func pinned(in context: WriteContext) throws -> Self {
        var pinned = self
        pinned.giver = try giver.map(context.pin)
        return pinned
    }
}

extension VoidRecordedGift: Approvable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let gift = try context.db.gift(id)
        return try ApprovalRequest(
            need: .office, action: Message("Undo a recorded gift"), minor: gift.amount,
            facts: [context.fact(about: gift.pot)],
            isPrivate: context.isHidden(context.db.potRecord(gift.pot)))
    }
}

extension TakeDownPot: Approvable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.refundRequest(Message("Take down and refund"), of: id, need: .office)
    }
}

extension CreatePayoutBatch: Approvable {
    private static let shownPayees = 10

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let batch = try DueOrders(in: context).nextBatch
        let orders =
            batch.payouts.map { ("\($0.id)", $0.amount, $0.iban) }
            + batch.refunds.map { ("\($0.id)", $0.amount, $0.iban ?? "") }
        let largest = orders.sorted { $0.1 > $1.1 }.prefix(Self.shownPayees).map {
            (Message("Payee"), Optional("\($2), \(context.money($1))"))
        }
        return ApprovalRequest(
            need: .office,
            action: sendToFio == true ? Message("Send a batch of payouts to Fio") : Message("Make a batch of payouts"),
            minor: orders.reduce(0) { $0 + $1.1 }, facts: [(Message("Payouts"), String(orders.count))] + largest,
            state: orders.map { $0.0 + $0.2 }.joined())
    }
}

extension UpdatePayoutBatch: Approvable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let actions: [PayoutBatch.State: Message] = [
            .sent: Message("Mark a batch as received by the bank"),
            .refused: Message("Mark a batch as not received by the bank"),
            .file: Message("Turn a batch into a file"),
        ]
        return try ApprovalRequest(
            need: .office, action: actions[state] ?? Message("Send a batch of payouts to Fio"),
            minor: context.db.batch(id).expected,
            facts: [(Message("Reference"), context.label(of: Payee.batch(id).target))])
    }
}

extension RejectPayout: Approvable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.payoutRequest(Message("Reject this payout"), id)
    }
}

extension PayPayoutByHand: Approvable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.payoutRequest(Message("Pay it by hand"), id)
    }
}

extension PayRefundInCash: Approvable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.refundRequest(Message("Pay a refund in cash"), owed: id)
    }
}

extension CreateClaimLink: Approvable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.refundRequest(Message("Show the link that claims a refund"), owed: id).withSecretResult
    }
}

extension UpdateMember: Approvable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let old = try context.member(username: username).orNotFound()
        let newRole = role == old.role ? nil : role
        // Shutting a member out must be quick, and directs nothing to anyone.
        guard newRole != nil || old.role != .member || (old.isSuspended && isSuspended == false) else { return nil }
        var request = try context.officeRequest(Message("Change a member's rights"), about: username)
        let suspension = isSuspended.map { context.language($0 ? Message("yes") : Message("no")) }
        request.facts += [(Message("Role"), (role ?? old.role).rawValue), (Message("Suspended"), suspension)]
        return request
    }

    func pinned(in context: WriteContext) throws -> Self {
        UpdateMember(username: try context.pin(username), role: role, isSuspended: isSuspended)
    }
}

extension CreateMemberLink: Approvable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.officeRequest(
            purpose == .passwordReset ? Message("Make a password link") : Message("Make a confirmation link"),
            about: username
        ).withSecretResult
    }

    func pinned(in context: WriteContext) throws -> Self {
        CreateMemberLink(username: try context.pin(username), purpose: purpose)
    }
}

extension CreateInvitation: Approvable {
    func request(in context: WriteContext) -> ApprovalRequest? {
        guard let role, role != .member else { return nil }
        return ApprovalRequest(
            need: .office, action: Message("Invite someone to the staff"),
            facts: [(Message("Role"), role.rawValue), (Message("E-mail"), email)]
        ).withSecretResult
    }
}

extension UpdateSettings: Approvable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        guard let account = try bankAccount.map(context.checked), try account != context.db.bankAccount() else {
            return nil
        }
        return ApprovalRequest(
            need: .office, action: Message("Change the bank account that holds the money"),
            facts: [
                (Message("IBAN"), account.iban), (Message("BIC"), account.bic),
                (Message("Account holder"), account.holder),
                (Message("Start date"), account.startDate?.description),
                (Message("Opening balance"), account.openingBalance.description),
            ])
    }
}

extension WriteContext {
    func officeRequest(_ action: Message, about username: String) throws -> ApprovalRequest {
        let member = try db.memberID(username: username).flatMap(db.person).orNotFound()
        return ApprovalRequest(
            need: .office, action: action, facts: [(Message("Member"), member.signedName)], state: member.id.description
        )
    }

    fileprivate func refundRequest(_ action: Message, owed id: ID<Refund>) throws -> ApprovalRequest {
        let refund = try db.refund(id)
        return ApprovalRequest(
            need: .office, action: action, minor: refund.amount, facts: [(Message("Payee"), refund.name)])
    }

    fileprivate func payoutRequest(_ action: Message, _ id: ID<Payout>) throws -> ApprovalRequest {
        let payout = try db.payout(id)
        return ApprovalRequest(
            need: .office, action: action, minor: payout.amount,
            facts: [(Message("Payee"), "\(payout.iban) (\(payout.name))")], state: payout.state.rawValue)
    }

    fileprivate func lineRequest(_ action: Message, _ record: BankLineRecord, minor: Int, to target: Target?) throws
        -> ApprovalRequest
    {
        let movement = record.line.movement
        let destination = try target.map { target in
            let name =
                target.kind == .wallet
                ? try db.person(target.subject())?.signedName : try label(of: target).map { "“\($0)”" }
            return [target.kind.rawValue, name].compactMap { $0 }.joined(separator: " ")
        }
        let pot: ID<Pot>? = try target.flatMap {
            $0.kind == .pot ? try $0.subject() : $0.kind == .gift ? try db.gift($0.subject()).pot : nil
        }
        return try ApprovalRequest(
            need: .office, action: action, minor: minor,
            facts: [
                (Message("Bank line"), "\(movement.day), \(movement.amount), \(movement.name ?? "")"),
                (Message("Destination"), destination),
            ],
            state: target?.id ?? "", isPrivate: pot.map { try isHidden(db.potRecord($0)) } ?? false)
    }
}
