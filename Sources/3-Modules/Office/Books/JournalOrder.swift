import CollettaAPI
import Kernel
import Ledger

/// The journal in the order of days, in which hledger checks balances. It is stored in the order of writing.
struct JournalOrder {
    private struct AccountSoFar {
        /// Its last entry by day.
        var last: (day: Day, id: EntryID)
        /// As the ledger stored it with its newest entry.
        var storedBalance: Int
        var runningBalance = 0
    }

    /// Only those with a late entry. The stored balances of any other are in the order of days already.
    private var accounts: [Account: AccountSoFar] = [:]
    /// For each day, the runs of entries that follow each other in the journal.
    private var runs: [Day: [ClosedRange<Int>]] = [:]

    private static let pageSize = 2000

    init(through last: EntryID, on stage: Stage) async throws {
        let reordered = try await findRuns(through: last, on: stage)
        guard !reordered.isEmpty else { return }
        var after = EntryID(number: 0)
        while after != last {
            let page = try await stage.read { [after] in
                try $0.db.journal(after: after, through: last, limit: Self.pageSize)
            }
            for entry in page { noteBalances(after: entry, of: reordered) }
            after = page.last?.id ?? last
        }
    }

    /// The numbers of the entries, in order, as many at a time as one read should take.
    var pages: [[ClosedRange<Int>]] {
        var pages: [[ClosedRange<Int>]] = []
        var size = Self.pageSize
        for run in runs.sorted(by: { $0.key < $1.key }).flatMap(\.value) {
            if size >= Self.pageSize {
                pages.append([])
                size = 0
            }
            pages[pages.count - 1].append(run)
            size += run.count
        }
        return pages
    }

    /// Call it for each entry in order. After an account's last entry it gives the balance that the ledger stored,
    /// so that whoever adds up the export checks the ledger.
    mutating func balances(after entry: JournalEntry) -> (debit: Int, credit: Int) {
        let minor = entry.posting.amount.minor
        return (
            add(-minor, to: entry.posting.debit, by: entry.id) ?? entry.debitBalance,
            add(minor, to: entry.posting.credit, by: entry.id) ?? entry.creditBalance
        )
    }

    private mutating func add(_ minor: Int, to account: Account, by entry: EntryID) -> Int? {
        accounts[account]?.runningBalance += minor
        return accounts[account].map { $0.last.id == entry ? $0.storedBalance : $0.runningBalance }
    }

    /// Returns the accounts that have a late entry.
    private mutating func findRuns(through last: EntryID, on stage: Stage) async throws -> Set<Account> {
        var reordered: Set<Account> = []
        var after = EntryID(number: 0)
        while after != last {
            let page = try await stage.read { [after, latest = runs.keys.max()] in
                try $0.db.journalDays(after: after, through: last, limit: Self.pageSize, latestSoFar: latest)
            }
            for entry in page {
                addToRuns(entry.id.number, on: entry.day)
                reordered.formUnion(entry.accountsIfLate)
            }
            after = page.last?.id ?? last
        }
        return reordered
    }

    private mutating func addToRuns(_ number: Int, on day: Day) {
        if let run = runs[day]?.last, run.upperBound == number - 1, run.count < Self.pageSize {
            runs[day]?.removeLast()
            runs[day]?.append(run.lowerBound...number)
        } else {
            runs[day, default: []].append(number...number)
        }
    }

    private mutating func noteBalances(after entry: JournalEntry, of reordered: Set<Account>) {
        let sides = [(entry.posting.debit, entry.debitBalance), (entry.posting.credit, entry.creditBalance)]
        for (account, balance) in sides where reordered.contains(account) {
            let laterDay = accounts[account].flatMap { $0.last.day > entry.day ? $0.last : nil }
            accounts[account] = AccountSoFar(last: laterDay ?? (entry.day, entry.id), storedBalance: balance)
        }
    }
}
