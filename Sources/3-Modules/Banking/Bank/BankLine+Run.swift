import CollettaAPI
import Formats
import Giving
import Identity
import Kernel
import Languages
import Ledger
import Storage

extension ListBankLines: Query {
    package func run(in context: ReadContext) throws -> Page<BankLine> {
        let window = try window()
        let records = try context.bankLines.all(
            where: "\(waiting == true ? isWaitingLine : "1 = 1") \(try window.latestDayFirst())")
        return try window.page(records, key: { Window.key($0.line.day, $0.id) }, item: context.bankLines.presented)
    }
}

extension GetBankLine: Query {
    package func run(in context: ReadContext) throws -> BankLine {
        let record = try context.bankLines.find(id)
        var line = try context.bankLines.presented(record)
        if record.state == .unmatched { line.suggestions = try context.bankLines.suggestions(for: record) }
        return line
    }
}

extension AssignBankLine: Command {
    package var clearance: Clearance { .office(request) }

    package func run(in context: WriteContext) throws -> BankLine {
        var record = try context.bankLines.find(id)
        guard record.state == .unmatched else {
            throw Problem(.wrongState, "Nothing of this line is waiting to be assigned.")
        }
        let minor = try amount.map { try context.minor(of: $0) } ?? record.unassigned
        guard minor <= record.unassigned else {
            throw Problem.invalid("amount", "The amount can be at most \(context.money(record.unassigned)).")
        }
        try context.bankLines.assign(minor, of: &record, to: target(in: context), satoshis: satoshis)
        try context.bank.followTheBank()
        return try context.bankLines.presented(record)
    }

    func target(in context: WriteContext) throws -> Target {
        switch destination.kind {
        case .organisation:
            return Payee.organisation(try context.db.organisation(ID(destination.id ?? "")).orNotFound().id).target
        case .pot, .gift, .refund, .payout, .batch, .issuer:
            return Target(kind: destination.kind, id: destination.id)
        case .wallet:
            guard let member = try context.db.memberID(username: destination.id ?? "") else {
                throw Problem.invalid("destination.id", "There is no member with this username.")
            }
            return Payee.wallet(member).target
        case .sender, .stripe, .bitcoin, .ownMoney, .fees, .cashBox:
            return Target(kind: destination.kind)
        }
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let line = try context.bankLines.find(id)
        let target = try target(in: context)
        var request = try context.bankLines.request(
            Message("Assign a bank line"), line, minor: amount?.minor ?? line.unassigned, to: target)
        request.terms.append(Fact(Message("BTC sold"), satoshis.map { BitcoinPayment.coins(satoshis: max($0, 0)) }))
        return request
    }

    package func pinned(in context: WriteContext) throws -> Self {
        var pinned = self
        if destination.kind == .wallet { pinned.destination.id = try destination.id.map(context.members.pin) }
        return pinned
    }
}

extension ReverseAssignment: Command {
    package var clearance: Clearance { .office(request) }

    package func run(in context: WriteContext) throws -> BankLine {
        var assignment = try context.db.assignments(where: "id = \(id)").first.orNotFound()
        var record = try context.bankLines.find(assignment.line)
        try context.bankLines.reverse(&assignment, of: &record)
        return try context.bankLines.presented(record)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let assignment = try context.db.assignments(where: "id = \(id)").first.orNotFound()
        return try context.bankLines.request(
            Message("Undo an assignment"), context.bankLines.find(assignment.line), minor: assignment.amount,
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
            try context.bankLines.book(&record)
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

extension BankLines {
    fileprivate func presented(_ record: BankLineRecord) throws -> BankLine {
        let movement = record.line.movement
        let assignments = try db.assignments(where: "line_id = \(record.id) ORDER BY id").map {
            try Assignment(
                id: $0.id, destination: destination(of: $0.target), label: label(of: $0.target),
                amount: money($0.amount),
                createdAt: $0.createdAt, reversedAt: $0.reversedAt)
        }
        return BankLine(
            id: record.id, day: movement.day, amount: movement.amount, unassigned: money(record.unassigned),
            state: record.state,
            name: movement.name, account: movement.account, text: movement.text, isReversal: movement.isReversal,
            assignments: assignments, suggestions: [], resembles: record.resembles,
            statement: record.asset == .bank ? record.statement : nil, isPaidTwice: record.isPaidTwice ? true : nil)
    }
}

extension BankLines where DB == Writing {
    fileprivate func request(_ action: Message, _ record: BankLineRecord, minor: Int, to target: Target?) throws
        -> ApprovalRequest
    {
        let movement = record.line.movement
        let destination = try target.map { target in
            let name =
                target.kind == .wallet
                ? try db.person(target.subject())?.signedName : try label(of: target).map { "“\($0)”" }
            let kind = language.name(of: target.kind, isCredit: movement.amount.minor > 0)
            return [kind, name].compactMap { $0 }.joined(separator: ", ")
        }
        let pot: ID<Pot>? = try target.flatMap {
            $0.kind == .pot ? try $0.subject() : $0.kind == .gift ? try db.gift($0.subject()).pot : nil
        }
        return try ApprovalRequest(
            need: .office, action: action, minor: minor,
            terms: [
                Fact(Message("Bank line"), "\(movement.day), \(movement.amount), \(movement.name ?? "")"),
                Fact(Message("Destination"), destination, of: target.map { "\($0.kind.rawValue) \($0.id ?? "")" }),
            ],
            isPrivate: pot.map { try pots.isHidden(db.potRecord($0)) } ?? false)
    }

}
