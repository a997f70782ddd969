import CollettaAPI
import Formats
import Foundation
import Ledger
import Storage

extension ExportJournal: StagedQuery {
    private static let maximumEntries = 200_000

    func run(on stage: Stage) async throws -> Download {
        guard try await stage.read({ try $0.db.lastEntry()?.number ?? 0 }) <= Self.maximumEntries else {
            throw Problem(
                .tooLarge,
                "The journal has more than \(Self.maximumEntries) entries. Export it with “colletta ledger export”.")
        }
        var content = Data()
        try await stage.exportJournal(as: format, namesWallets: false) { content += $0 }
        return Download(
            contentType: format == .csv ? "text/csv; charset=utf-8" : "text/plain; charset=utf-8", content: content)
    }
}

extension Dispatcher {
    /// For the command line. It hands over a piece at a time, so a journal of any length needs the same memory.
    package func exportJournal(as format: ExportJournal.Format, to write: (Data) throws -> Void) async throws {
        try await ownStage.exportJournal(as: format, namesWallets: true, to: write)
    }
}

extension Stage {
    /// The journal only grows, so many short reads up to one entry are as consistent as one long one.
    ///
    /// A wallet's name beside a gift would tell the staff who gave anonymously, so only the command line has them.
    fileprivate func exportJournal(as format: ExportJournal.Format, namesWallets: Bool, to write: (Data) throws -> Void)
        async throws
    {
        let (last, currency) = try await read { try ($0.db.lastEntry(), $0.installation.currency) }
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

        var (after, latestDay) = (EntryID(number: 0), Day(daysSince1970: 0))
        while let last, after != last {
            let lines = try await read { [after] context in
                try context.db.journal(after: after, through: last, limit: 2000).map {
                    JournalLine(
                        entry: $0, day: $0.at.day(in: context.zone), text: try context.db.text(of: $0),
                        namesWallets: namesWallets)
                }
            }
            var (table, text) = (CSVWriter(), "")
            for line in lines {
                // hledger checks balances in the order of dates, and two servers' clocks may differ around midnight.
                latestDay = max(latestDay, line.day)
                if format == .csv { table.add(line.cells) } else { text += line.transaction(on: latestDay) }
            }
            try write(format == .csv ? table.data : Data(text.utf8))
            after = lines.last?.entry.id ?? last
        }
    }

    private func declareAccounts(of kind: Account.Kind, to write: (Data) throws -> Void) async throws {
        var before: String?
        repeat {
            let accounts = try await read { [before] in try $0.db.accounts(of: kind, before: before, limit: 5000) }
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
    var day: Day
    var text: String?
    var namesWallets: Bool

    private func name(of account: Account) -> String {
        account.kind == .wallet && !namesWallets ? Self.allWallets : account.bookName
    }

    var cells: [CSVWriter.Cell] {
        let posting = entry.posting
        let start = ["\(entry.id.number)", "\(day)", "\(entry.at)", name(of: posting.debit), name(of: posting.credit)]
        let end = [
            "\(posting.amount.currency)", posting.reason.rawValue, posting.subject,
            entry.reverses.map { "\($0.number)" }, text,
        ]
        return start.map(CSVWriter.Cell.text) + [.amount(posting.amount)] + end.map(CSVWriter.Cell.text)
    }

    /// Each side asserts the balance that the ledger stored with it. In hledger a debit is above zero.
    func transaction(on day: Day) -> String {
        let posting = entry.posting
        func money(_ minor: Int) -> Money { Money(minor: minor, currency: posting.amount.currency) }
        func side(_ account: Account, _ minor: Int, balance: Int) -> String {
            "\(name(of: account))  \(money(minor))"
                + (name(of: account) == Self.allWallets ? "" : " = \(money(-balance))")
        }
        let words =
            text.map { " | " + String(decoding: $0.oneLine.utf8.map { $0 == 0x3B ? 0x2C : $0 }, as: UTF8.self) } ?? ""
        return """

            \(day) (\(entry.id.number)) \(posting.reason.rawValue)\(words)\(posting.subject.isEmpty ? "" : "  ; subject:" + posting.subject)
                \(side(posting.debit, posting.amount.minor, balance: entry.debitBalance))
                \(side(posting.credit, -posting.amount.minor, balance: entry.creditBalance))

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
                "SELECT COALESCE(name || ': ', '') || text || ' (' || day || ')' FROM bank_lines WHERE id = \(entry.posting.subject)"
            )
        default: nil
        }
    }
}

extension Account {
    fileprivate var bookName: String {
        let group =
            switch kind {
            case .bank, .cashBox, .playMoney, .stripe, .bitcoin, .issuer: "assets"
            case .wallet, .pot, .unmatched, .refundsOwed: "liabilities"
            case .fees, .losses: "expenses"
            case .gains: "revenues"
            case .ownMoney: "equity"
            }
        return group + ":" + name
    }
}
