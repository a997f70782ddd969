import Club
import CollettaAPI
import Formats
import Giving
import Identity
import Kernel
import Languages
import Ledger
import Storage

extension GetBankLine: Query {
    package func run(in context: ReadContext) throws -> BankLine {
        let record = try context.bankLines.find(id)
        var line = try context.bankLines.presented(record)
        if record.state == .unmatched { line.suggestions = try context.bankLines.suggestions(for: record) }
        return line
    }
}

extension AssignBankLine: Command {
    package var clearance: Clearance { .office(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> BankLine {
        var record = try context.bankLines.find(id)
        guard record.state == .unmatched else {
            throw Problem(.wrongState, "Nothing of this line is waiting to be assigned.")
        }
        try context.bankLines.requireOpenYear(record.line.day, isCorrection: isCorrection)
        let minor = try amount.map { try context.minor(of: $0) } ?? record.unassigned
        guard minor <= record.unassigned else {
            throw Problem.invalid("amount", "The amount can be at most \(context.money(record.unassigned)).")
        }
        let target = try context.bankLines.target(of: destination)
        try context.bankLines.assign(minor, of: &record, to: target, as: .init(satoshis: satoshis, person: person))
        try context.bank.followTheBank()
        return try context.bankLines.presented(record)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let line = try context.bankLines.find(id)
        let target = try context.bankLines.target(of: destination)
        guard try !target.isFiling || context.bankLines.mayBeForOthers(line) || context.bankLines.isLocked(line) else {
            return nil
        }
        var request = try context.bankLines.request(
            Message("Assign a bank line"), line, minor: amount?.minor ?? line.unassigned, to: target)
        request.terms.append(Fact(Message("BTC sold"), satoshis.map { BitcoinPayment.coins(satoshis: max($0, 0)) }))
        return request
    }

    func jointStep(in context: WriteContext) throws -> JointStep? {
        var record = try context.bankLines.find(id)
        record.unassigned = min(amount?.minor ?? record.unassigned, record.unassigned)
        let step = try AssignmentPlan.Step(record: record, target: context.bankLines.target(of: destination))
        return try context.bankLines.jointStep(for: AssignmentPlan(steps: [step]))
    }

    package func pinned(in context: WriteContext) throws -> Self {
        var pinned = self
        pinned.destination = try context.bankLines.pinned(destination)
        return pinned
    }
}

extension ReverseAssignment: Command {
    package var clearance: Clearance { .office(request) }

    package func run(in context: WriteContext) throws -> BankLine {
        var assignment = try context.db.assignments(where: "id = \(id)").first.orNotFound()
        var record = try context.bankLines.find(assignment.line)
        try context.bankLines.requireOpenYear(record.line.day, isCorrection: isCorrection)
        try context.bankLines.reverse(&assignment, of: &record)
        return try context.bankLines.presented(record)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let assignment = try context.db.assignments(where: "id = \(id)").first.orNotFound()
        let line = try context.bankLines.find(assignment.line)
        guard try !assignment.target.isFiling || context.bankLines.isLocked(line) else { return nil }
        return try context.bankLines.request(
            Message("Undo an assignment"), line, minor: assignment.amount,
            to: assignment.target)
    }
}

extension DecideDoubtfulLine: Command {
    package var clearance: Clearance { .office(request) }

    package func run(in context: WriteContext) throws -> BankLine {
        var record = try context.bankLines.find(id)
        // Calling a line a repeat moved no money, so that can be taken back.
        guard record.state == .doubtful || record.state == .duplicate else {
            throw Problem(.wrongState, "This line is already in the books.")
        }
        // A statement that is being booked has been planned with this line outside the books.
        try context.statements.requireNoneUnderWay()
        record.replacedBy = nil
        if isDuplicate {
            record.state = .duplicate
            try context.db.save(record)
            try context.bankLines.followRepeat(record)
        } else {
            if let earlier = record.resembles, record.state == .duplicate {
                try context.bankLines.forgetSighting(of: earlier, by: record.statement)
            }
            try context.bankLines.book(&record, by: LineRouter(in: context))
        }
        try context.bank.followTheBank()
        return try context.bankLines.presented(record)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let line = try context.bankLines.find(id)
        // Calling it a repeat moves no money, but may free a payout or end a verdict's wait.
        guard
            try !isDuplicate || !line.isCredit
                || context.bankLines.routing(of: line.line).pot?.terms.allOrNothing == true
        else { return nil }
        let action = isDuplicate ? Message("Call a bank line a repeat") : Message("Book a line that may be a repeat")
        return try context.bankLines.request(action, line, minor: abs(line.line.minor), to: nil)
    }
}

extension BankLines where DB == Writing {
    fileprivate func request(_ action: Message, _ record: BankLineRecord, minor: Int, to target: Target?) throws
        -> ApprovalRequest
    {
        let movement = record.line.movement
        return try ApprovalRequest(
            need: .office, action: action, minor: minor,
            terms: [
                Fact(Message("Bank line"), "\(movement.day), \(movement.amount), \(movement.name ?? "")"),
                target.map { try fact(about: $0, isCredit: record.isCredit) },
                isLocked(record) ? correctionFact : nil,
            ].compactMap { $0 },
            isPrivate: target.map(isHidden) ?? false)
    }

    fileprivate func isLocked(_ record: BankLineRecord) throws -> Bool {
        try db.lastClosedDay().map { record.line.day <= $0 } == true
    }

    var correctionFact: Fact { Fact(Message("Change"), language(Message("It corrects a closed year"))) }

    /// Refuses what does not exist.
    func target(of destination: Destination) throws -> Target {
        let named = Target(kind: destination.kind, id: destination.id)
        switch destination.kind {
        case .organisation:
            return Payee.organisation(try db.organisation(ID(destination.id ?? "")).orNotFound().id).target
        case .wallet:
            guard let member = try db.memberID(username: destination.id ?? "") else {
                throw Problem.invalid("destination.id", "There is no member with this username.")
            }
            return Payee.wallet(member).target
        case .person: return Target(people: try named.people().map { try people.find($0).id })
        case .category: _ = try db.category(named.subject(), field: "destination.id")
        case .account: _ = try db.clubAccount(named.subject())
        case .pot: _ = try db.potRecord(named.subject())
        case .gift, .refund, .payout, .batch, .issuer, .dues: break
        case .sender, .stripe, .bitcoin, .ownMoney, .fees, .cashBox: return Target(kind: destination.kind)
        }
        return named
    }

    func pinned(_ destination: Destination) throws -> Destination {
        destination.kind == .wallet ? Destination(kind: .wallet, id: try destination.id.map(members.pin)) : destination
    }

}
