import CollettaAPI
import Formats
import Foundation
import Kernel

extension Command {
    static let statementPreview = Command(
        name: "statement preview", operand: "FILE", summary: "Show what a bank statement holds; needs no data folder",
        options: [.json, .currency] + Option.table
    ) { arguments in
        let content = try arguments.file(limitBytes: UploadStatement.maximumFileBytes)
        let currency = try arguments.value(.currency, expecting: "a code such as EUR", Currency.init)
        let preview: StatementPreview
        do {
            preview = StatementPreview(
                try StatementFile(reading: content, hints: .init(currency: currency, layout: arguments.tableLayout())))
        } catch let unclear as UnclearTable {
            throw CommandFailure(
                asking: unclear.summary.question?.description, on: unclear.summary.topic, about: unclear.summary.columns
            )
        }
        Console.say(try arguments.isOn(.json) ? JSON.text(encoding: preview) : preview.text)
    }

    static let statementImport = Command(
        name: "statement import", operand: "FILE", summary: "Book a bank statement, also while the server runs",
        options: Option.storage + [.json, .anyway, .account] + Option.table
    ) { arguments in
        try await arguments.withDispatcher { dispatcher in
            let id = try await arguments.uploadStatement(to: dispatcher)
            let booked = try await dispatcher.bookStatement(id, anyway: arguments.isOn(.anyway))
            try arguments.show(booked: booked)
            if arguments[.account] == nil { try await arguments.bookOtherAccounts(of: booked, in: dispatcher) }
        }
    }

    static let statementUndo = Command(
        name: "statement undo", operand: "ID", summary: "Take a booked statement out again, by opposite entries",
        options: Option.storage + [.correction]
    ) { arguments in
        let isCorrection = try arguments.isOn(.correction)
        let undone = try await arguments.withDispatcher {
            try await $0.send(ReverseStatement(id: ID(arguments.operand), isCorrection: isCorrection), .console)
        }
        guard undone.state == .undone else {
            throw CommandFailure(description: undone.warnings.joined(separator: "\n"))
        }
        Console.say("The statement is undone.")
    }
}

extension Option {
    fileprivate static let account = Option(
        name: "account", value: "NAME", summary: "The club's account, where the file names none")
    fileprivate static let anyway = Option(name: "anyway", summary: "Book it although its balances raise a question")
    fileprivate static let correction = Option(
        name: "correction", summary: "Undo it although it has lines in a closed year")
}

extension Dispatcher {
    fileprivate func bookStatement(_ id: ID<StatementImport>, anyway: Bool) async throws -> StatementImport {
        let progress = Task {
            while true {
                try await Task.sleep(for: .seconds(2))
                let statement = try await self.send(GetStatement(id: id), .console)
                Console.complain("\(statement.linesDone) of \(statement.lineCount) lines")
            }
        }
        defer { progress.cancel() }
        let confirmed = try await send(ConfirmStatement(id: id, anyway: anyway), .console)
        let booked = try await requireAnswered(confirmed, acceptingQuestions: false)
        guard booked.state == .booked else {
            throw CommandFailure(description: booked.warnings.joined(separator: "\n"))
        }
        return booked
    }

    fileprivate func bookCopy(of id: ID<StatementImport>, to account: ID<ClubAccount>) async throws -> StatementImport {
        let copy = try await send(CopyStatement(id: id, account: account), .console)
        _ = try await requireAnswered(copy, acceptingQuestions: false)
        return try await bookStatement(copy.id, anyway: false)
    }

    /// Drops a statement that has a question open, and fails with that question.
    fileprivate func requireAnswered(_ statement: StatementImport, acceptingQuestions: Bool) async throws
        -> StatementImport
    {
        guard statement.state == .unclear, statement.table?.question != nil || !acceptingQuestions else {
            return statement
        }
        _ = try await send(DiscardStatement(id: statement.id), .console)
        if let table = statement.table, table.question != nil {
            throw CommandFailure(asking: table.question, on: table.topic, about: table.columns)
        }
        let advice = "Nothing was booked. If the file is right all the same, add --anyway."
        throw CommandFailure(description: ((statement.questions ?? []) + [advice]).joined(separator: "\n"))
    }
}

extension Arguments {
    /// `--anyway` does not hold for these, since it answers a question about the first account.
    fileprivate func bookOtherAccounts(of statement: StatementImport, in dispatcher: Dispatcher) async throws {
        guard let others = statement.otherAccounts else { return }
        let accounts = try await dispatcher.send(ListBankAccounts(), .console).items
        var refusals: [String] = []
        for account in accounts where others.contains(account.id) {
            let heading = "For \(account.name), import the file again with --account \(account.id):"
            do {
                let booked = try await dispatcher.bookCopy(of: statement.id, to: account.id)
                try show(booked: booked)
            } catch let failure as CommandFailure {
                refusals += [heading, failure.description]
            } catch let problem as Problem {
                refusals += [heading, problem.message.description]
            }
        }
        guard refusals.isEmpty else { throw CommandFailure(description: refusals.joined(separator: "\n")) }
    }

    fileprivate func show(booked: StatementImport) throws {
        guard try !isOn(.json) else { return Console.say(try JSON.text(encoding: booked)) }
        Console.say("Statement \(booked.id). Lines read: \(booked.lineCount)")
        if !booked.tallies.isEmpty {
            Console.say(Console.table(booked.tallies.map { ($0.verdict.rawValue, "\($0.count), \($0.total)") }))
        }
        for warning in booked.warnings { Console.complain("Warning: " + warning) }
        if booked.tallies.contains(where: { $0.verdict == .doubtful }) {
            Console.complain(
                "Some lines are in doubt and were not booked. Decide on them in the back office, under Bank lines.")
        }
    }

    private func account(in dispatcher: Dispatcher) async throws -> ID<ClubAccount>? {
        guard let name = self[.account] else { return nil }
        let accounts = try await dispatcher.send(ListBankAccounts(), .console).items
        let named = accounts.first {
            $0.name.lowercased() == name.lowercased() || $0.id.description == name || $0.iban == name.squeezed
        }
        guard let named else {
            throw CommandFailure(
                description: "--account expects one of: " + accounts.map(\.name).joined(separator: ", "))
        }
        return named.id
    }

    fileprivate func uploadStatement(to dispatcher: Dispatcher) async throws -> ID<StatementImport> {
        let layout = try tableLayout()
        let upload = UploadStatement(
            file: try file(limitBytes: UploadStatement.maximumFileBytes),
            fileName: URL(filePath: operand).lastPathComponent, account: try await account(in: dispatcher))
        var statement = try await dispatcher.send(upload, .console)
        if let layout {
            statement = try await dispatcher.send(ChooseStatementLayout(id: statement.id, layout: layout), .console)
        }
        return try await dispatcher.requireAnswered(statement, acceptingQuestions: isOn(.anyway)).id
    }
}

private struct StatementPreview: Encodable {
    let format: StatementFile.Format
    /// Nil when the file names none, or several.
    let currency: Currency?
    let movements: [Movement]
    let warnings: [String]

    private enum CodingKeys: CodingKey {
        case format, currency, credits, debits, creditTotal, debitTotal, movements, warnings
    }

    init(_ file: StatementFile) {
        format = file.format
        movements = file.statements.flatMap(\.movements)
        let currencies = Set(
            movements.isEmpty ? file.statements.compactMap(\.currency) : movements.map(\.amount.currency))
        currency = currencies.count == 1 && currencies.first != .unnamed ? currencies.first : nil
        let mixed = "The file holds several currencies, so its totals add unlike amounts."
        warnings =
            ([file.table?.question].compactMap { $0 } + file.warnings + file.statements.compactMap(\.question)).map(
                \.description)
            + (currencies.count > 1 ? [mixed] : [])
    }

    private var credits: [Int] { movements.map(\.amount.minor).filter { $0 > 0 } }
    private var debits: [Int] { movements.map { -$0.amount.minor }.filter { $0 > 0 } }

    func encode(to encoder: any Encoder) throws {
        var container = encoder.container(keyedBy: CodingKeys.self)
        try container.encode(format, forKey: .format)
        try container.encode(currency, forKey: .currency)
        try container.encode(credits.count, forKey: .credits)
        try container.encode(debits.count, forKey: .debits)
        try container.encode(credits.reduce(0, +), forKey: .creditTotal)
        try container.encode(debits.reduce(0, +), forKey: .debitTotal)
        try container.encode(movements, forKey: .movements)
        try container.encode(warnings, forKey: .warnings)
    }

    var text: String {
        func total(_ amounts: [Int]) -> String {
            "\(amounts.count)" + (currency.map { ", \(Money(minor: amounts.reduce(0, +), currency: $0))" } ?? "")
        }
        let lines = movements.map {
            ("\($0.day)  \($0.amount)", [$0.name, $0.text.nonEmpty].compactMap { $0 }.joined(separator: ": "))
        }
        let totals = ["In: " + total(credits), "Out: " + total(debits)]
        return ([Console.table(lines)] + totals + warnings.map { "Warning: " + $0 }).joined(separator: "\n")
    }
}
