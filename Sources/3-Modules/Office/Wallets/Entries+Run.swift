import Banking
import CollettaAPI
import Formats
import Giving
import Identity
import Kernel
import Ledger
import Spending
import Storage

extension ListWalletEntries: Query {
    package func run(in context: ReadContext) throws -> Page<WalletEntry> {
        try context.accountViews.entries(of: context.organisations.walletOwner(organisation).account, in: window())
    }
}

extension ListPotEntries: Query {
    package func run(in context: ReadContext) throws -> Page<WalletEntry> {
        try context.accountViews.entries(of: context.accountViews.account(ofPot: id), in: window())
    }
}

extension ExportWalletEntries: Query {
    package func run(in context: ReadContext) throws -> Download {
        try context.accountViews.statement(
            of: context.organisations.walletOwner(organisation).account, from: from, through: through)
    }
}

extension ExportPotEntries: Query {
    package func run(in context: ReadContext) throws -> Download {
        try context.accountViews.statement(of: context.accountViews.account(ofPot: id), from: from, through: through)
    }
}

extension AccountViews where DB == Reading {
    private static let maximumExportedEntries = 100_000

    fileprivate func account(ofPot id: ID<Pot>) throws -> Account {
        .pot(try (actor.isStaff ? pots.visible(id) : pots.own(id)).id)
    }

    fileprivate func entries(of account: Account, in window: Window) throws -> Page<WalletEntry> {
        let start = try window.cursor.map(EntryBookmark.init(cursor:)) ?? db.firstBookmark(of: account)
        let entries = try db.entries(of: account, from: start, limit: window.size + 1)
        return try window.page(entries, key: { start.after($0).cursor }, item: { try presented($0, of: account) })
    }

    /// Oldest first.
    fileprivate func statement(of account: Account, from: Day?, through: Day?) throws -> Download {
        var entries: [AccountEntry] = []
        var bookmark: EntryBookmark? = try db.firstBookmark(of: account)
        while let start = bookmark {
            let page = try db.entries(of: account, from: start, limit: 1000)
            entries += page.filter { $0.day >= from ?? $0.day && $0.day <= through ?? $0.day }
            guard entries.count <= Self.maximumExportedEntries else {
                throw Problem(
                    .tooLarge,
                    "A statement may have at most \(Self.maximumExportedEntries) lines. Choose a shorter period.")
            }
            bookmark = page.last.flatMap { $0.day < from ?? $0.day ? nil : start.after($0) }
        }

        var file = CSVWriter(titles: [
            "date", "time", "reason", "party", "pot", "text", "amount", "balance", "currency",
        ])
        for entry in try entries.reversed().map({ try presented($0, of: account) }) {
            file.add([
                .text(entry.day?.description), .text("\(entry.at)"), .text(entry.reason.rawValue),
                .text(entry.party),
                .text(entry.pot?.title), .text(entry.text), .amount(entry.amount), .amount(entry.balance),
                .text("\(installation.currency)"),
            ])
        }
        return Download(csv: file)
    }

    private func presented(_ entry: AccountEntry, of account: Account) throws -> WalletEntry {
        let pot = entry.other.kind == .pot ? entry.other.owner.map(ID<Pot>.init) : nil
        var shown = WalletEntry(
            reason: entry.reason, amount: money(entry.minor), balance: money(entry.balance),
            pot: try pot.map(pots.label),
            at: entry.at, day: entry.day)
        switch entry.reason {
        case .transfer:
            let transfer = try transfers.own(ID(entry.subject))
            shown.party = (entry.minor > 0 ? transfer?.from : transfer?.to)?.name
            shown.text = transfer?.description
        case .deposit:
            let other = entry.other.owner ?? ID<Organisation>.club.description
            shown.party = try db.person(ID(other))?.name ?? db.organisation(ID(other))?.name
        case .ownBusiness:
            shown.party = try db.value("SELECT name FROM bank_lines WHERE id = \(entry.subject)")
            shown.text = try db.value("SELECT text FROM bank_lines WHERE id = \(entry.subject)")
        case .cardPayment, .cardRefund:
            let payment = try db.authorizations(where: "id = \(entry.subject)").first.orNotFound()
            shown.party = payment.merchant.name
            shown.text = try db.card(payment.card).label
        case .payout, .payoutReturned:
            let payout = try db.payout(ID(entry.subject))
            shown.party = payout.name
            shown.text = payout.purpose
        case .gift where account.kind == .pot, .refund where account.kind == .pot,
            .chargeback where account.kind == .pot:
            let id = try db.refunds(where: "id = \(entry.subject)").first?.gift ?? ID(entry.subject)
            guard let gift = try db.gifts(where: "id = \(id)").first, !gift.isAnonymous else { break }
            shown.party = try gift.giver.flatMap(db.person)?.name ?? gift.name
        default: break
        }
        return shown
    }
}

extension EntryBookmark {
    /// Four numbers between dots, with `m` for a minus sign.
    fileprivate var cursor: String {
        [day.daysSince1970, entry.number, balance, lastEntry.number].map(String.init).joined(separator: ".").replacing(
            "-", with: "m")
    }

    fileprivate init(cursor: String) throws {
        let numbers = cursor.replacing("m", with: "-").split(separator: ".").compactMap {
            $0.count <= 17 ? Int($0) : nil
        }
        guard numbers.count == 4, (-100_000...1_000_000).contains(numbers[0]) else { throw Window.badCursor }
        self.init(
            day: Day(daysSince1970: numbers[0]), entry: EntryID(number: numbers[1]), balance: numbers[2],
            lastEntry: EntryID(number: numbers[3]))
    }
}
