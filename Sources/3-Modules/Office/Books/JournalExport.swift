import CollettaAPI
import Formats
import Foundation
import Kernel
import Ledger
import Storage

extension ExportJournal: StagedQuery {
    private static let maximumEntries = 200_000

    package func run(on stage: Stage) async throws -> Download {
        guard try await stage.read({ try $0.db.lastEntry()?.number ?? 0 }) <= Self.maximumEntries else {
            throw Problem(
                .tooLarge,
                "The journal has more than \(Self.maximumEntries) entries. Export it with “colletta ledger export”.")
        }
        var content = Data()
        try await stage.journal.export(as: format, namesWallets: false) { content += $0 }
        return Download(
            contentType: format == .csv ? "text/csv; charset=utf-8" : "text/plain; charset=utf-8", content: content)
    }
}

extension Dispatcher {
    /// For the command line. It hands over a piece at a time, so that a long journal is never held whole.
    package func exportJournal(as format: ExportJournal.Format, namesWallets: Bool, to write: (Data) throws -> Void)
        async throws
    {
        try await ownStage.journal.export(as: format, namesWallets: namesWallets, to: write)
    }
}

extension Journal {
    /// The journal only grows, so many short reads up to one entry are as consistent as one long one.
    ///
    /// A wallet's name beside a gift would tell the staff who gave anonymously, so only the command line can ask for them.
    fileprivate func export(as format: ExportJournal.Format, namesWallets: Bool, to write: (Data) throws -> Void)
        async throws
    {
        let (last, currency) = try await stage.read { try ($0.db.lastEntry(), $0.installation.currency) }
        var names = try await stage.read { try BookNames(namesWallets: namesWallets, in: $0) }
        var hledger = HledgerText(currency: currency)
        try write(format == .csv ? CSVWriter(titles: JournalLine.titles).data : hledger.take())
        var order = try await JournalOrder(through: last ?? EntryID(number: 0), on: stage)
        for runs in order.pages {
            var table = CSVWriter()
            for line in try await lines(runs, names: &names) {
                if format == .csv {
                    table.add(line.cells)
                } else {
                    hledger.add(line, leaving: order.balances(after: line.entry))
                }
            }
            try write(format == .csv ? table.data : hledger.take())
        }
        guard format == .hledger else { return }
        let days = Tenure.always...Day(daysSince1970: 1_000_000)
        for change in try await stage.read({ [names] in try names.headings.handOvers(in: days, db: $0.db) }) {
            hledger.addHandOver(
                change.minor, on: change.day, from: names.name(of: .pot(change.pot)), to: names.name(of: change.heading)
            )
        }
        try write(hledger.take())
    }

    private func lines(_ runs: [ClosedRange<Int>], names: inout BookNames) async throws -> [JournalLine] {
        let page: [(entry: JournalEntry, text: String?)] = try await stage.read { context in
            let entries = try runs.flatMap { run in
                try context.db.journal(
                    after: EntryID(number: run.lowerBound - 1), through: EntryID(number: run.upperBound),
                    limit: run.count)
            }
            return try entries.map { ($0, try context.db.text(of: $0)) }
        }
        try await names.learn(page.flatMap { [$0.entry.posting.debit, $0.entry.posting.credit] }, on: stage)
        return page.map { entry, text in
            JournalLine(
                entry: entry, text: text, debit: names.name(of: entry.posting.debit, in: entry),
                credit: names.name(of: entry.posting.credit, in: entry))
        }
    }
}

private struct JournalLine {
    static let titles = [
        "entry", "date", "time", "debit", "credit", "amount", "currency", "reason", "subject", "reverses", "text",
    ]

    var entry: JournalEntry
    var text: String?
    var debit: (name: String, isWhole: Bool)
    var credit: (name: String, isWhole: Bool)

    var cells: [CSVWriter.Cell] {
        let posting = entry.posting
        let start = ["\(entry.id.number)", "\(entry.day)", "\(entry.at)", debit.name, credit.name]
        let end = [
            "\(posting.amount.currency)", posting.reason.rawValue, posting.subject,
            entry.reverses.map { "\($0.number)" }, text,
        ]
        return start.map(CSVWriter.Cell.text) + [.amount(posting.amount)] + end.map(CSVWriter.Cell.text)
    }
}

/// In hledger a debit is above zero. Each account is declared before its first use.
private struct HledgerText {
    private let currency: Currency
    private var text: String
    private var declared: Set<String> = []

    init(currency: Currency) {
        self.currency = currency
        let sample = Money(minor: 1000 * currency.minorPerUnit, currency: currency).decimal
        text = "decimal-mark .\ncommodity \(sample)\(currency.decimals == 0 ? "." : "") \(currency)\n"
    }

    /// What has been added since it was last taken.
    mutating func take() -> Data {
        defer { text = "" }
        return Data(text.utf8)
    }

    /// A side asserts its balance, unless the ledger's account is split or pooled.
    mutating func add(_ line: JournalLine, leaving balances: (debit: Int, credit: Int)) {
        let entry = line.entry
        let minor = entry.posting.amount.minor
        let words = line.text.map {
            " | " + String(decoding: $0.oneLine.utf8.map { $0 == 0x3B ? 0x2C : $0 }, as: UTF8.self)
        }
        let tag = entry.posting.subject.nonEmpty.map { "  ; subject:" + $0 }
        add(
            "\(entry.day) (\(entry.id.number)) \(entry.posting.reason.rawValue)\(words ?? "")\(tag ?? "")",
            [
                (line.debit.name, minor, line.debit.isWhole ? -balances.debit : nil),
                (line.credit.name, -minor, line.credit.isWhole ? -balances.credit : nil),
            ])
    }

    mutating func addHandOver(_ minor: Int, on day: Day, from campaign: String, to heading: String) {
        add("\(day) handOver", [(campaign, minor, nil), (heading, -minor, nil)])
    }

    private mutating func add(_ title: String, _ sides: [(account: String, minor: Int, balance: Int?)]) {
        for side in sides where declared.insert(side.account).inserted { text += "\naccount \(side.account)\n" }
        text += "\n\(title)\n"
        for side in sides {
            let assertion = side.balance.map { " = \(Money(minor: $0, currency: currency))" } ?? ""
            text += "    \(side.account)  \(Money(minor: side.minor, currency: currency))\(assertion)\n"
        }
    }
}

extension Reading {
    /// What the bank or a payout's requester wrote. What members write to each other stays theirs.
    fileprivate func text(of entry: JournalEntry) throws -> String? {
        switch entry.posting.reason {
        case .payout, .payoutReturned: try value("SELECT purpose FROM payouts WHERE id = \(entry.posting.subject)")
        case .bankLine, .ownBusiness:
            try value("SELECT COALESCE(name || ': ', '') || text FROM bank_lines WHERE id = \(entry.posting.subject)")
        default: nil
        }
    }
}
