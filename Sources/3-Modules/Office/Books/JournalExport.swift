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
        if format == .csv {
            try write(CSVWriter(titles: JournalLine.titles, hasByteOrderMark: false).data)
        } else {
            let sample = Money(minor: 1000 * currency.minorPerUnit, currency: currency).decimal
            try write(
                Data("decimal-mark .\ncommodity \(sample)\(currency.decimals == 0 ? "." : "") \(currency)\n\n".utf8))
            for kind in Account.Kind.allCases where namesWallets || kind != .wallet {
                try await declareAccounts(of: kind, to: write)
            }
            if !namesWallets { try write(Data("account \(JournalLine.allWallets)\n".utf8)) }
        }

        var order = try await JournalOrder(through: last ?? EntryID(number: 0), on: stage)
        for runs in order.pages {
            let entries = try await stage.read { context in
                try runs.flatMap { run in
                    try context.db.journal(
                        after: EntryID(number: run.lowerBound - 1), through: EntryID(number: run.upperBound),
                        limit: run.count)
                }.map { (entry: $0, text: try context.db.text(of: $0)) }
            }
            var table = CSVWriter()
            var text = ""
            for (entry, words) in entries {
                let line = JournalLine(entry: entry, text: words, namesWallets: namesWallets)
                if format == .csv {
                    table.add(line.cells)
                } else {
                    text += line.transaction(leaving: order.balances(after: entry))
                }
            }
            try write(format == .csv ? table.data : Data(text.utf8))
        }
    }

    private func declareAccounts(of kind: Account.Kind, to write: (Data) throws -> Void) async throws {
        var before: String?
        repeat {
            let accounts = try await stage.read { [before] in try $0.db.accounts(of: kind, before: before, limit: 5000)
            }
            try write(Data(accounts.map { "account \($0.bookName)\n" }.joined().utf8))
            before = accounts.last?.owner
        } while before != nil
    }
}

private struct JournalLine {
    static let titles = [
        "entry", "date", "time", "debit", "credit", "amount", "currency", "reason", "subject", "reverses", "text",
    ]

    static let allWallets = "liabilities:wallets"

    var entry: JournalEntry
    var text: String?
    var namesWallets: Bool

    private func name(of account: Account) -> String {
        account.kind == .wallet && !namesWallets ? Self.allWallets : account.bookName
    }

    var cells: [CSVWriter.Cell] {
        let posting = entry.posting
        let start = [
            "\(entry.id.number)", "\(entry.day)", "\(entry.at)", name(of: posting.debit), name(of: posting.credit),
        ]
        let end = [
            "\(posting.amount.currency)", posting.reason.rawValue, posting.subject,
            entry.reverses.map { "\($0.number)" }, text,
        ]
        return start.map(CSVWriter.Cell.text) + [.amount(posting.amount)] + end.map(CSVWriter.Cell.text)
    }

    /// Each side asserts its balance. In hledger a debit is above zero.
    func transaction(leaving balances: (debit: Int, credit: Int)) -> String {
        let posting = entry.posting
        func money(_ minor: Int) -> Money { Money(minor: minor, currency: posting.amount.currency) }
        func side(_ account: Account, _ minor: Int, balance: Int) -> String {
            "\(name(of: account))  \(money(minor))"
                + (name(of: account) == Self.allWallets ? "" : " = \(money(-balance))")
        }
        let words =
            text.map { " | " + String(decoding: $0.oneLine.utf8.map { $0 == 0x3B ? 0x2C : $0 }, as: UTF8.self) } ?? ""
        return """

            \(entry.day) (\(entry.id.number)) \(posting.reason.rawValue)\(words)\(posting.subject.isEmpty ? "" : "  ; subject:" + posting.subject)
                \(side(posting.debit, posting.amount.minor, balance: balances.debit))
                \(side(posting.credit, -posting.amount.minor, balance: balances.credit))

            """
    }
}

extension Reading {
    /// What the bank or a payout's requester wrote. What members write to each other stays theirs.
    fileprivate func text(of entry: JournalEntry) throws -> String? {
        switch entry.posting.reason {
        case .payout, .payoutReturned: try value("SELECT purpose FROM payouts WHERE id = \(entry.posting.subject)")
        case .bankLine:
            try value(
                "SELECT COALESCE(name || ': ', '') || text FROM bank_lines WHERE id = \(entry.posting.subject)"
            )
        default: nil
        }
    }
}

extension Account {
    fileprivate var bookName: String {
        let group =
            switch kind {
            case .bank, .cashBox, .playMoney, .provider, .issuer: "assets"
            case .wallet, .pot, .unmatched, .refundsOwed: "liabilities"
            case .fees, .losses: "expenses"
            case .gains: "revenues"
            case .ownMoney: "equity"
            }
        return group + ":" + name
    }
}
