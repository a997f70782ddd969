import Club
import CollettaAPI
import Giving
import Kernel
import Storage

extension BankLines {
    func presented(_ record: BankLineRecord) throws -> BankLine {
        try presented([record], hints: [:]).first.orNotFound()
    }

    func presented(_ records: [BankLineRecord], hints: [ID<BankLine>: LineRouter<DB>.Hint]) throws -> [BankLine] {
        let closed = try db.lastClosedDay()
        let all = try db.assignments(where: "line_id IN (\(list: records.map(\.id)))").sorted { $0.id < $1.id }
        let assignments = Dictionary(grouping: all, by: \.line)
        var names = AssignmentNames(context: context)
        return try records.map { record in
            let movement = record.line.movement
            return try BankLine(
                id: record.id, day: movement.day, amount: movement.amount, unassigned: money(record.unassigned),
                state: record.state, name: movement.name, account: movement.account, text: movement.text,
                isReversal: movement.isReversal,
                assignments: (assignments[record.id] ?? []).map { try names.presented($0) },
                suggestions: hints[record.id].map { [try suggestion($0, isSure: true)] } ?? [],
                resembles: record.resembles, statement: record.asset.kind == .bank ? record.statement : nil,
                isPaidTwice: record.isPaidTwice ? true : nil, bankAccount: record.asset.bankAccount, note: record.note,
                invoice: record.invoice, isLocked: closed.map { movement.day <= $0 } == true ? true : nil)
        }
    }

    func suggestion(_ hint: LineRouter<DB>.Hint, isSure: Bool) throws -> Suggestion {
        let gift = hint.target.kind == .gift ? try db.gift(hint.target.subject()) : nil
        let open = hint.target.kind == .person ? try db.openCharges(of: hint.target.people()).open : nil
        return try Suggestion(
            destination: destination(of: hint.target), label: label(of: hint.target),
            amount: (gift?.amount ?? open).map(money), createdAt: gift?.createdAt, reason: hint.reason,
            isSure: isSure ? true : nil)
    }

    func destination(of target: Target) throws -> Destination {
        Destination(
            kind: target.kind, id: target.kind == .wallet ? try db.person(target.subject())?.username : target.id)
    }

    /// The title of the pot or the name of the person that a target concerns.
    func label(of target: Target) throws -> String? {
        switch target.kind {
        case .pot: try pots.label(of: target.subject() as ID<Pot>).title
        case .gift: try pots.label(of: db.gift(target.subject()).pot).title
        case .wallet: try db.person(target.subject())?.name
        case .organisation: try db.organisation(target.subject())?.name
        case .issuer: target.id
        case .refund: try db.refund(target.subject()).name
        case .payout: try db.payout(target.subject()).name
        case .batch: try db.reference(of: .batch(target.subject())).creditorReference
        case .category: try db.category(target.subject(), field: "destination.id").name
        case .account: try context.name(of: db.clubAccount(target.subject()))
        case .person: try target.people().map { try people.label(of: $0).withDetail }.joined(separator: "; ")
        case .dues: try db.charges(where: "id = \(target.id)").first.map { try db.dues($0.dues).title }
        case .sender, .stripe, .bitcoin, .ownMoney, .fees, .cashBox: nil
        }
    }

    func fact(about target: Target, isCredit: Bool) throws -> Fact {
        let name =
            try target.kind == .wallet ? db.person(target.subject())?.signedName : label(of: target).map { "“\($0)”" }
        let words = [language.name(of: target.kind, isCredit: isCredit), name].compactMap { $0 }
        return Fact(
            Message("Destination"), words.joined(separator: ", "), of: "\(target.kind.rawValue) \(target.id ?? "")")
    }
}

extension BankLines where DB == Writing {
    /// Whether it concerns a pot that some of the staff may not see.
    func isHidden(_ target: Target) throws -> Bool {
        let pot: ID<Pot>? =
            target.kind == .pot ? try target.subject() : target.kind == .gift ? try db.gift(target.subject()).pot : nil
        return try pot.map { try pots.isHidden(db.potRecord($0)) } ?? false
    }
}

/// Looks each name up once, since a page of lines repeats a few.
private struct AssignmentNames<DB: Reading>: Owner {
    let context: Context<DB>
    var labels: [Target: String?] = [:]
    var makers: [ID<Member>: Person?] = [:]

    mutating func presented(_ record: AssignmentRecord) throws -> Assignment {
        try Assignment(
            id: record.id, destination: bankLines.destination(of: record.target), label: label(of: record.target),
            amount: money(record.amount), createdAt: record.createdAt, reversedAt: record.reversedAt,
            person: record.person.map(people.label), maker: record.maker.flatMap { try maker($0) },
            isSigned: record.approval == nil ? nil : true, isByRule: record.isByRule ? true : nil,
            pairedLine: record.pairedLine,
            category: record.category.flatMap { try label(of: Target(kind: .category, id: $0.description)) })
    }

    private mutating func label(of target: Target) throws -> String? {
        if let known = labels[target] { return known }
        let label = try bankLines.label(of: target)
        labels[target] = label
        return label
    }

    private mutating func maker(_ id: ID<Member>) throws -> Person? {
        if let known = makers[id] { return known }
        let person = try db.person(id)
        makers[id] = person
        return person
    }
}
