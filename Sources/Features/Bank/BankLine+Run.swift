import CollettaAPI
import Formats
import Storage

extension ListBankLines: Query {
    func run(in context: ReadContext) throws -> Page<BankLine> {
        let window = try window()
        let records = try context.bankLines(
            where: "\(waiting == true ? isWaitingLine : "1 = 1") \(try window.latestDayFirst())")
        return try window.page(records, key: { Window.key($0.line.day, $0.id) }, item: context.presented)
    }
}

extension GetBankLine: Query {
    func run(in context: ReadContext) throws -> BankLine {
        let record = try context.bankLine(id)
        var line = try context.presented(record)
        if record.state == .unmatched { line.suggestions = try context.suggestions(for: record) }
        return line
    }
}

extension AssignBankLine: Command {
    func run(in context: WriteContext) throws -> BankLine {
        var record = try context.bankLine(id)
        guard record.state == .unmatched else {
            throw Problem(.wrongState, "Nothing of this line is waiting to be assigned.")
        }
        let minor = try amount.map { try context.minor(of: $0) } ?? record.unassigned
        guard minor <= record.unassigned else {
            throw Problem.invalid("amount", "The amount can be at most \(context.money(record.unassigned)).")
        }
        try context.assign(minor, of: &record, to: target(in: context), satoshis: satoshis)
        try context.followTheBank()
        return try context.presented(record)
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
}

extension ReverseAssignment: Command {
    func run(in context: WriteContext) throws -> BankLine {
        var assignment = try context.db.assignments(where: "id = \(id)").first.orNotFound()
        var record = try context.bankLine(assignment.line)
        try context.reverse(&assignment, of: &record)
        return try context.presented(record)
    }
}

extension DecideDoubtfulLine: Command {
    func run(in context: WriteContext) throws -> BankLine {
        var record = try context.bankLine(id)
        // Calling a line a repeat moved no money, so that can be taken back.
        guard record.state == .doubtful || record.state == .duplicate else {
            throw Problem(.wrongState, "This line is already in the books.")
        }
        // A statement that is being booked has been planned with this line outside the books.
        try context.requireNoStatementUnderWay()
        record.replacedBy = nil
        if isDuplicate {
            record.state = .duplicate
            try context.db.save(record)
            try context.followRepeat(record)
        } else {
            if let earlier = record.resembles, record.state == .duplicate {
                try context.forgetSighting(of: earlier, by: record.statement)
            }
            try context.book(&record)
        }
        try context.followTheBank()
        return try context.presented(record)
    }
}

extension Context {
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
