import CollettaAPI
import Foundation
import Testing

/// A treasurer books whatever a bank hands out, and answers each question truthfully.
///
/// `COLLETTA_SEEDS=500` tries more histories than the usual few.
@Suite(.serialized) struct PlayedBankTests {
    static let runs: [(Backend, UInt64)] = Backend.all.flatMap { backend in
        let count = ProcessInfo.processInfo.environment["COLLETTA_SEEDS"].flatMap { UInt64($0) } ?? 6
        // Histories with rare coincidences: an id that another payment had, balances that disagree, like names.
        let awkward: [UInt64] = [51, 140, 160].filter { $0 > count }
        return (backend == .sqlite ? Array(1...count) + awkward : [1, 2]).map { (backend, $0) }
    }

    @Test(arguments: runs) func `however badly a bank reports, the books never have too much and end up as the bank's`(
        backend: Backend, seed: UInt64
    ) async throws {
        try await Treasury.run(backend, seed: seed) { treasury in
            var reports = treasury.periods(overlapping: false).map {
                PlayedBank.Report(
                    format: treasury.bank.random.pick([.camt053, .mt940, .ofx]), days: $0,
                    renumbers: treasury.bank.random.oneIn(2))
            }
            for _ in 0..<10 { reports.append(treasury.badReport(mayRedateBalances: false)) }
            for report in reports.shuffled(using: &treasury.bank.random) { try await treasury.book(report) }
            try await treasury.decideDoubts()
            try await treasury.expectBooksOfTheBank()
        }
    }

    @Test(arguments: runs) func `even balances that follow moved dates lead to the bank's last word`(
        backend: Backend, seed: UInt64
    )
        async throws
    {
        try await Treasury.run(backend, seed: seed) { treasury in
            for _ in 0..<12 { try await treasury.book(treasury.badReport(mayRedateBalances: true)) }
            try await treasury.decideDoubts()
            try await treasury.book(
                .init(format: .camt053, days: PlayedBank.firstDay...PlayedBank.lastDay.adding(days: 1)))
            try await treasury.decideDoubts()
            try await treasury.expectBooksOfTheBank()
        }
    }

    @Test(arguments: runs) func `honest statements without a gap raise no question`(backend: Backend, seed: UInt64)
        async throws
    {
        try await Treasury.run(backend, seed: seed) { treasury in
            var covered = PlayedBank.firstDay
            for days in treasury.periods(overlapping: true) {
                var reports = [
                    PlayedBank.Report(format: treasury.bank.random.pick([.camt053, .mt940, .ofx, .csv]), days: days)
                ]
                covered = days.upperBound
                // The same days again, in any format, with balances or without.
                let again = treasury.days(through: covered)
                reports.append(
                    .init(
                        format: treasury.bank.random.pick(PlayedBank.Format.allCases), days: again,
                        hasBalances: treasury.bank.random.oneIn(2)))
                for var report in reports {
                    report.showsPending = treasury.bank.random.oneIn(2)
                    try await treasury.book(report)
                    #expect(treasury.questionCount == 0, "\(treasury.story)")
                }
            }
            try await treasury.expectBooksOfTheBank()
        }
    }
}

/// An installation with two campaigns and a wallet, beside the bank that keeps its account.
private final class Treasury {
    var bank: PlayedBank
    private(set) var questionCount = 0
    private(set) var story = ""
    private let world: World
    private let member: Caller
    private let pots: [(id: ID<Pot>, reference: String)]
    private let walletReference: String

    static func run(_ backend: Backend, seed: UInt64, _ scenario: (Treasury) async throws -> Void) async throws {
        try await World.run(backend, openingBalance: PlayedBank.openingBalance) { world in
            try await scenario(Treasury(world, seed: seed))
        }
    }

    private init(_ world: World, seed: UInt64) async throws {
        self.world = world
        member = try await world.member("ben")
        var pots: [(id: ID<Pot>, reference: String)] = []
        for title in ["A boat", "A roof"] {
            let id = try await world.treasurer.campaign(title)
            pots.append((id, try await world.guest(GetPotBankTransfer(id: id)).reference))
        }
        self.pots = pots
        walletReference = try await member(GetWallet()).topUp.reference
        bank = PlayedBank(seed: seed, references: pots.map(\.reference) + [walletReference])
        try await world.treasurer(AdvanceSandboxClock(advanceSeconds: 90 * 86_400))
    }

    /// From the first day through the last, without a gap.
    func periods(overlapping: Bool) -> [ClosedRange<Day>] {
        var (periods, next) = ([ClosedRange<Day>](), PlayedBank.firstDay)
        while next <= PlayedBank.lastDay {
            let last = min(next.adding(days: bank.random.pick([0, 2, 6, 13, 20, 30])), PlayedBank.lastDay)
            periods.append(
                max(next.adding(days: overlapping ? -bank.random.pick([0, 0, 1, 9]) : 0), PlayedBank.firstDay)...last)
            next = last.adding(days: 1)
        }
        return periods
    }

    func days(through limit: Day) -> ClosedRange<Day> {
        let first = Day(daysSince1970: bank.random.number(PlayedBank.firstDay.daysSince1970...limit.daysSince1970))
        return first...min(first.adding(days: bank.random.pick([0, 3, 10, 25, 40])), limit)
    }

    func badReport(mayRedateBalances: Bool) -> PlayedBank.Report {
        var report = PlayedBank.Report(
            format: bank.random.pick(PlayedBank.Format.allCases), days: days(through: PlayedBank.lastDay))
        report.hasBalances = bank.random.oneIn(2) && report.format != .camt054
        report.renumbers = bank.random.oneIn(2)
        report.redates = bank.random.oneIn(2) && (mayRedateBalances || !report.hasBalances)
        report.showsPending = bank.random.oneIn(2)
        return report
    }

    /// The file is the bank's own, so the true answer to any question about it is to book it.
    func book(_ report: PlayedBank.Report) async throws {
        let file = bank.file(report)
        let preview = try await world.treasurer(UploadStatement(file: file))
        let booked = try await world.treasurer(ConfirmStatement(id: preview.id, anyway: true))
        story +=
            "\n\(report) \(preview.questions ?? []) \(booked.lines.map { "\($0.day) \($0.amount.minor) \($0.name ?? $0.text) \($0.verdict)" })"
        #expect(booked.state == .booked, "\(story)")
        questionCount += (preview.questions?.count ?? 0) + (booked.counts[.doubtful] ?? 0)
        try await expectNothingInvented()
        if bank.random.oneIn(3) { try await decideDoubts() }
    }

    /// A line is new if its payer has paid more often than the books say. Those on a true day are looked at first.
    func decideDoubts() async throws {
        let lines = try await allLines()
        var booked = lines.filter(\.isInBooks)
        func isOnOpenDay(_ line: BankLine) -> Bool {
            payments(like: line).count { $0.day == line.day }
                > booked.count { payer(of: $0) == payer(of: line) && $0.day == line.day }
        }
        var doubts = lines.filter { $0.state == .doubtful }
        while !doubts.isEmpty {
            let line = doubts.remove(at: doubts.firstIndex(where: isOnOpenDay) ?? 0)
            let isNew = booked.count { payer(of: $0) == payer(of: line) } < payments(like: line).count
            try await world.treasurer(DecideDoubtfulLine(id: line.id, isDuplicate: !isNew))
            story += "\n\(line.day) \(payer(of: line) ?? "") is \(isNew ? "new" : "a repeat")"
            if isNew { booked.append(line) }
        }
        try await expectNothingInvented()
    }

    func expectBooksOfTheBank() async throws {
        let journal = String(decoding: try await world.treasurer(ExportJournal(format: .csv)).content, as: UTF8.self)
        let entries = journal.split(whereSeparator: \.isNewline).dropFirst().map {
            $0.split(separator: ",", omittingEmptySubsequences: false)
        }
        let account = "assets:bank:Current account"
        var nets: [String: Int] = [:]
        for cells in entries where cells[3] == account || cells[4] == account {
            nets[String(cells[1]), default: 0] +=
                try #require(Int(cells[5].replacing(".", with: ""))) * (cells[3] == account ? 1 : -1)
        }
        var balance = 0
        let wrongDays = (0...70).map(PlayedBank.firstDay.adding).filter { day in
            balance += nets[day.description] ?? 0
            return balance != bank.balance(endOf: day)
        }
        #expect(wrongDays == [], "\(story)")

        for (first, last) in [("01-01", "01-31"), ("02-01", "02-28"), ("03-01", "03-31")] {
            let month = try #require(Day("2027-" + first))...#require(Day("2027-" + last))
            let periods = try await world.treasurer(ListPotPeriods(from: month.lowerBound, through: month.upperBound))
                .items
            let reported = pots.map { pot in periods.first { $0.pot.id == pot.id }?.gifts.minor ?? 0 }
            #expect(reported == pots.map { sent(with: $0.reference, in: month) }, "\(story)")
        }
    }

    private func expectNothingInvented() async throws {
        for pot in pots { try #require(try await world.raised(pot.id) <= sent(with: pot.reference), "\(story)") }
        try #require(try await member.balance() <= sent(with: walletReference), "\(story)")
        let booked = Dictionary(grouping: try await allLines().filter(\.isInBooks), by: payer)
        let invented = booked.filter { $0.value.count > payments(like: $0.value[0]).count }.keys
        try #require(Array(invented) == [], "\(story)")
    }

    private func sent(with reference: String, in days: ClosedRange<Day> = PlayedBank.firstDay...PlayedBank.lastDay)
        -> Int
    {
        bank.history.filter { $0.text == reference && days.contains($0.day) }.reduce(0) { $0 + $1.minor }
    }

    private func payer(of line: BankLine) -> String? { payments(like: line).first?.payer }

    private func payments(like line: BankLine) -> [PlayedBank.Payment] {
        let words = ((line.name ?? "") + " " + line.text).lowercased()
        return bank.history.filter {
            words.hasPrefix($0.payer.lowercased()) || words.hasPrefix(" " + $0.payer.lowercased())
        }
    }

    private func allLines() async throws -> [BankLine] {
        var (lines, list) = ([BankLine](), ListBankLines(limit: 100))
        repeat {
            let page = try await world.treasurer(list)
            lines += page.items
            list.cursor = page.next
        } while list.cursor != nil
        return lines
    }
}

extension BankLine {
    fileprivate var isInBooks: Bool { state == .unmatched || state == .assigned }
}
