import Club
import CollettaAPI
import Formats
import Giving
import Kernel
import Ledger
import Storage

extension AssignBankLines: Command {
    package var clearance: Clearance { .office(request) { try $0.bankLines.jointStep(for: plan(in: $0)) } }

    package func run(in context: WriteContext) throws -> AssignedLines {
        let plan = try plan(in: context)
        for step in plan.steps {
            try context.bankLines.requireOpenYear(step.record.line.day, isCorrection: isCorrection)
        }
        return try AssignedLines(
            assigned: context.bankLines.carryOut(plan),
            waiting: context.db.number(
                "SELECT COUNT(*) FROM bank_lines WHERE id IN (\(list: lines)) AND \(isWaitingLine)"))
    }

    private func plan(in context: WriteContext) throws -> AssignmentPlan {
        guard (1...AssignmentPlan.maximumLines).contains(lines.count) else {
            throw Problem.invalid("lines", "Choose from 1 to \(AssignmentPlan.maximumLines) bank lines.")
        }
        let records = try context.bankLines.all(where: "id IN (\(list: lines)) ORDER BY day, id")
        guard records.count == Set(lines).count else { throw Problem.notFound }
        guard let target = try destination.map(context.bankLines.target) else {
            let hints = try LineRouter(in: context).sureHints(for: records)
            return AssignmentPlan(
                steps: records.compactMap { record in
                    hints[record.id].map { .init(record: record, target: $0.target, isByRule: $0.reason == .rule) }
                })
        }
        guard target.kind != .category || Set(records.map(\.isCredit)).count == 1 else {
            throw Problem.invalid("lines", "Some of these lines are money in, and some are money out. File them apart.")
        }
        return AssignmentPlan(
            steps: try records.compactMap { record in
                if record.state == .unmatched { return .init(record: record, target: target) }
                guard target.kind == .category, let former = try context.bankLines.refilable(record),
                    former.category?.description != target.id
                else { return nil }
                return .init(record: record, target: target, replaces: former)
            })
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.bankLines.request(for: plan(in: context))
    }

    package func pinned(in context: WriteContext) throws -> Self {
        Self(lines: lines, destination: try destination.map(context.bankLines.pinned), isCorrection: isCorrection)
    }
}

extension ListSureLines: Query {
    package static let readsLong = true

    /// How many waiting lines it looks at.
    private static let searchedLines = 20_000

    package func run(in context: ReadContext) throws -> Page<BankLine> {
        let waiting = try context.bankLines.all(where: "\(isWaitingLine) ORDER BY day, id LIMIT \(Self.searchedLines)")
        let hints = try LineRouter(in: context).sureHints(for: waiting)
        let sure = waiting.filter { hints[$0.id] != nil }.prefix(AssignmentPlan.maximumLines)
        return Page(items: try context.bankLines.presented(Array(sure), hints: hints))
    }
}

extension ListBankLines: Query {
    package func run(in context: ReadContext) throws -> Page<BankLine> {
        let window = try window()
        let records = try context.bankLines.all(where: "\(conditions(in: context)) \(window.latestDayFirst())")
        let page = window.page(records) {
            Window.key($0.line.day, $0.id)
        } item: {
            $0.id
        }
        let shown = Array(records.prefix(window.size))
        let hints = suggests == true ? try LineRouter(in: context).sureHints(for: shown) : [:]
        return Page(items: try context.bankLines.presented(shown, hints: hints), next: page.next)
    }

    fileprivate func conditions(in context: ReadContext) throws -> SQL {
        let isLive: SQL = "reversed_at IS NULL"
        let conditions: [SQL] = try [
            waiting == true ? isWaitingLine : "1 = 1",
            from.sql { "AND day >= \($0)" },
            through.sql { "AND day <= \($0)" },
            account.sql { "AND asset = \(Account.bank($0))" },
            category.sql {
                "AND EXISTS (SELECT 1 FROM assignments WHERE line_id = bank_lines.id AND category_id = \($0) AND \(isLive))"
            },
            person.sql { "AND id IN (\(linesOfPeople([$0])))" },
            Input.optionalLine(q, "q", atMost: 200).map(context.bankLines.conditions(searching:)) ?? "",
        ]
        return conditions.joined(separator: " ")
    }
}

extension ExportBankLines: Query {
    private static let maximumLines = 100_000

    package func run(in context: ReadContext) throws -> Download {
        var list = ListBankLines(
            waiting: waiting, limit: 100, q: q, from: from, through: through, account: account, category: category,
            person: person)
        guard
            try context.db.count(upTo: Self.maximumLines + 1, "bank_lines WHERE \(list.conditions(in: context))")
                <= Self.maximumLines
        else {
            throw Problem(
                .tooLarge, "An export may have at most \(Self.maximumLines) lines. Choose a shorter period.")
        }
        let accounts = Dictionary(
            uniqueKeysWithValues: try context.db.clubAccounts().map { ($0.id, context.name(of: $0)) })
        var file = CSVWriter(titles: [
            "date", "our account", "amount", "currency", "name", "account", "text", "state", "assigned to", "person",
            "note",
        ])
        repeat {
            let page = try list.run(in: context)
            for line in page.items where line.state == .unmatched || line.state == .assigned {
                file.add(cells(of: line, on: line.bankAccount.flatMap { accounts[$0] }, in: context))
            }
            list.cursor = page.next
        } while list.cursor != nil
        return Download(csv: file)
    }

    private func cells(of line: BankLine, on account: String?, in context: ReadContext) -> [CSVWriter.Cell] {
        let live = line.assignments.filter { $0.reversedAt == nil }
        let places = live.map { assignment in
            let kind = context.language.name(of: assignment.destination.kind, isCredit: line.amount.minor > 0)
            let place = assignment.category ?? assignment.label ?? kind
            return assignment.amount.minor == abs(line.amount.minor) ? place : "\(place) (\(assignment.amount.decimal))"
        }
        let texts: [String?] = [
            line.amount.currency.description, line.name, line.account, line.text, line.state.rawValue,
            places.joined(separator: ", "), live.compactMap(\.person?.name).joined(separator: ", "), line.note,
        ]
        return [.text(line.day.description), .text(account), .amount(line.amount)] + texts.map(CSVWriter.Cell.text)
    }
}

extension AnnotateBankLine: Command {
    package var clearance: Clearance { .none(because: "It only changes words.") }

    package func run(in context: WriteContext) throws -> BankLine {
        var record = try context.bankLines.find(id)
        if let note { record.note = try Input.optionalLine(note, "note", atMost: 500) }
        if let invoice, invoice != record.invoice {
            // An auditor may have seen the one that is there.
            if record.invoice != nil { try context.bankLines.requireOpenYear(record.line.day, isCorrection: nil) }
            try context.receipts.keep(invoice, for: nil)
            record.invoice = invoice
        }
        try context.db.save(record)
        try context.bankLines.index(record)
        return try context.bankLines.presented(record)
    }
}
