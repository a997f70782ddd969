import Banking
import Club
import CollettaAPI
import Giving
import Kernel
import Languages
import Ledger
import Storage

extension ListReportEntries: Query {
    package static let readsLong = true

    package func run(in context: ReadContext) throws -> Page<ReportEntry> {
        try ReportBuilder(from: from, through: through, in: context).entries(under: category, kind: kind, in: window())
    }
}

/// The entries behind the report's figures.
extension ReportBuilder {
    private static var shownCorrections: Int { 200 }

    func entries(under key: String, kind: BookCategory.Kind?, in window: Window) throws -> Page<ReportEntry> {
        let fixed = Heading.Fixed(rawValue: key)
        guard fixed != .takenOver, fixed != .handedOver else { return Page(items: try handOvers(under: key)) }
        let isCategory = headings.categories.contains { $0.id.description == key }
        guard fixed != nil || isCategory || headings.isCampaign(key) else { throw Problem.notFound }
        let own: [Heading.Fixed?: Account] = [.fees: .fees, .losses: .losses, .gains: .gains]
        let account = headings.isCampaign(key) ? .pot(ID(key)) : own[fixed] ?? .ownMoney
        let isFiled: SQL = isCategory ? "AND category = \(key)" : "AND category IS NULL"
        var before = try window.cursor.map(Self.place)
        var found: [JournalEntry] = []
        while found.count <= window.size {
            let rest: SQL = "\(isFiled) \(before.sql { "AND (day, id) < (\($0.day), \($0.number))" })"
            let batch = try db.journal(of: account, in: days, rest, limit: 200)
            guard let last = batch.last else { break }
            before = (last.day, last.id.number)
            found += batch.filter { entry in
                let heading = heading(of: entry, on: account)
                return heading?.key == key && (kind == nil || account.kind != .pot || heading?.kind == kind)
            }
        }
        let name = try headings.name(of: key, in: context)
        return try window.page(
            found, key: { Window.key($0.day, $0.id.number) }, item: { try presented($0, on: account, under: name) })
    }

    /// What was written about closed days of the period after they were closed, oldest first.
    func corrections() throws -> [ReportEntry] {
        var corrections: [ReportEntry] = []
        let years = try db.closedYears()
        for year in years where year.lastDay >= days.lowerBound && year.firstDay <= days.upperBound {
            // Closing it also locked any days before it that were open, and they make up its opening balance.
            let lockedFrom = years.first { $0.lastDay < year.firstDay }?.lastDay.adding(days: 1) ?? Tenure.always
            let first = days.contains(year.firstDay) ? lockedFrom : days.lowerBound
            let closed = first...min(days.upperBound, year.lastDay)
            func later(on account: Account) throws -> [JournalEntry] {
                try db.journal(of: account, in: closed, "AND id + 0 > \(year.lastEntry)", limit: Self.shownCorrections)
            }
            for account in try Headings.ownAccounts + Set(activeTenures(in: closed).map { .pot($0.pot) }) {
                for entry in try later(on: account).reversed() {
                    guard let heading = heading(of: entry, on: account) else { continue }
                    corrections.append(
                        try presented(entry, on: account, under: headings.name(of: heading.key, in: context)))
                }
            }
            let filed = Set(corrections.compactMap(\.line))
            for account in try db.clubAccounts() {
                let lines = try later(on: account.asset).map {
                    try presented($0, on: .unmatched, under: context.name(of: account))
                }
                corrections += lines.filter { $0.line.map(filed.contains) != true }
            }
            for (name, accounts) in try otherAssets() {
                let entries = try accounts.flatMap { account in
                    try later(on: account).map { entry in
                        let isDebited = entry.posting.debit == account
                        return try presented(
                            entry, on: isDebited ? entry.posting.credit : entry.posting.debit, under: name)
                    }
                }
                corrections += entries.filter { $0.line.map(filed.contains) != true }
            }
        }
        return Array(corrections.sorted { $0.writtenAt < $1.writtenAt }.prefix(Self.shownCorrections))
    }

    private func heading(of entry: JournalEntry, on account: Account) -> Heading? {
        headings.isClubs(account, on: entry.day) ? headings.heading(of: Flow(of: account, by: entry), on: account) : nil
    }

    private func handOvers(under key: String) throws -> [ReportEntry] {
        try headings.handOvers(in: days, db: db).filter { $0.heading.key == key }.reversed().map {
            try ReportEntry(
                day: $0.day, amount: money($0.minor), heading: headings.name(of: key, in: context),
                text: headings.name(of: $0.pot.description, in: context), isReversal: false,
                writtenAt: $0.day.start(in: zone))
        }
    }

    /// Its text is that of its payout, card payment or bank line, and never comes from a gift.
    private func presented(_ entry: JournalEntry, on account: Account, under heading: String) throws -> ReportEntry {
        let subject = entry.posting.subject
        let isOfPayout = [.payout, .payoutReturned].contains(entry.firstReason)
        let line: ID<BankLine>? =
            try db.value("SELECT id FROM bank_lines WHERE id = \(subject)")
            ?? db.value("SELECT line_id FROM assignments WHERE entry_number = \(entry.reverses ?? entry.id)")
        let isByCard = [.cardPayment, .cardRefund].contains(entry.firstReason)
        let text: String? =
            if isOfPayout {
                try db.value("SELECT name || ': ' || purpose FROM payouts WHERE id = \(subject)")
            } else if isByCard {
                try db.value(
                    "SELECT merchant_name || COALESCE(': ' || note, '') FROM authorizations WHERE id = \(subject) AND organisation_id = \(ID<Organisation>.club)"
                )
            } else {
                try db.value("SELECT COALESCE(name || ': ', '') || text FROM bank_lines WHERE id = \(line)")
            }
        return ReportEntry(
            day: entry.day, amount: money(Flow(of: account, by: entry).minor), heading: heading,
            text: text ?? language.name(of: entry.firstReason), line: line, payout: isOfPayout ? ID(subject) : nil,
            isReversal: entry.reverses != nil, writtenAt: entry.at, cardPayment: isByCard ? ID(subject) : nil)
    }

    private static func place(ofCursor text: String) throws -> (day: Day, number: Int) {
        let parts = text.split(separator: ".")
        guard parts.count == 2, let day = Day(parts[0].replacing("x", with: "-").description),
            let number = Int(parts[1])
        else { throw Window.badCursor }
        return (day, number)
    }
}
