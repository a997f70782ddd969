import CollettaAPI
import Ledger
import Storage
import Testing

@Suite(.serialized) struct LedgerTests {
    private static let wallet = Account.wallet(ID<Member>("a"))

    private static func topUp(_ minor: Int, currency: Currency = .euro) -> Posting {
        Posting(
            debit: .bank(.first), credit: wallet, amount: Money(minor: minor, currency: currency), reason: .topUp,
            subject: "")
    }

    @Test(arguments: Backend.all) func `the database refuses to change or delete an entry`(backend: Backend)
        async throws
    {
        try await backend.withDatabase { database in
            _ = try await database.write { try Ledger($0, now: World.start, today: .example).post(Self.topUp(100)) }
            for change in ["UPDATE journal SET amount = 1", "DELETE FROM journal"] as [SQL] {
                let error = await #expect(throws: StorageError.self) {
                    try await database.write { try $0.execute(change) }
                }
                #expect(error?.description.contains("append-only") == true)
            }
        }
    }

    @Test(arguments: Backend.all) func `an entry moves to another day although its money is spent`(backend: Backend)
        async throws
    {
        try await backend.withDatabase { database in
            let earlier = Day.example.adding(days: -3)
            let nets: [Int] = try await database.write { db in
                let ledger = Ledger(db, now: World.start, today: .example)
                let entry = try ledger.post(Self.topUp(100))
                try ledger.post(
                    Posting(debit: Self.wallet, credit: .cashBox, amount: cents(100), reason: .topUp, subject: ""))
                _ = try ledger.move(entry, to: earlier)
                #expect(throws: LedgerRefusal.alreadyReversed) { try ledger.move(entry, to: earlier) }
                return try [earlier, .example].map { day in
                    try db.number("SELECT COUNT(*) FROM journal WHERE day = \(day) AND debit = \(Account.bank(.first))")
                        - db.number(
                            "SELECT COUNT(*) FROM journal WHERE day = \(day) AND credit = \(Account.bank(.first))")
                }
            }
            #expect(nets == [1, 0])
            #expect(try await database.read { try $0.balance(of: Self.wallet) } == Balance(total: 0, held: 0))
        }
    }

    @Test(arguments: Backend.all) func `impossible postings are refused`(backend: Backend) async throws {
        try await backend.withDatabase { database in
            _ = try await database.write { try Ledger($0, now: World.start, today: .example).post(Self.topUp(100)) }
            let cases: [(Posting, LedgerRefusal)] = [
                (Self.topUp(0), .amountOutOfRange), (Self.topUp(-1), .amountOutOfRange),
                (Self.topUp(.max), .amountOutOfRange),
                (Self.topUp(1, currency: try #require(Currency("CZK"))), .currencyMismatch),
                (
                    Posting(debit: .bank(.first), credit: .bank(.first), amount: cents(1), reason: .topUp, subject: ""),
                    .sameAccount
                ),
            ]
            for (posting, refusal) in cases {
                await #expect(throws: refusal) {
                    try await database.write { try Ledger($0, now: World.start, today: .example).post(posting) }
                }
            }
            await #expect(throws: LedgerRefusal.balanceOutOfRange) {
                try await database.write { db in
                    try db.execute("UPDATE accounts SET balance = 8999999999999999 WHERE name = \(Self.wallet)")
                    try Ledger(db, now: World.start, today: .example).post(Self.topUp(2))
                }
            }
            #expect(try await database.read { try $0.balance(of: Self.wallet) } == Balance(total: 100, held: 0))
        }
    }

    @Test(arguments: Backend.all, [1, 2, 3] as [UInt64])
    func `a random workload agrees with a model that only keeps lists`(backend: Backend, seed: UInt64) async throws {
        try await backend.withDatabase { database in
            var random = SeededGenerator(state: seed)
            var model = LedgerModel()
            var entryIDs: [EntryID] = []
            var outcomes: Set<String> = []
            for _ in 0..<600 {
                let step = model.randomStep(&random)
                let expected = model.apply(step)

                do {
                    let entry = try await database.write { [entryIDs] in
                        try step.run(Ledger($0, now: World.start, today: .example), entryIDs)
                    }
                    entryIDs += [entry].compactMap { $0 }
                    #expect(expected == nil, "\(step)")
                } catch let refusal as LedgerRefusal {
                    #expect(expected == refusal, "\(step)")
                }
                outcomes.insert(String((expected.map { "\($0)" } ?? "\(step)").prefix { $0 != "(" }))
            }
            #expect(outcomes.count == 8, "The workload no longer meets every step and refusal: \(outcomes)")
            for account in LedgerModel.accounts {
                let sign = account == .bank(.first) ? -1 : 1
                let expected = Balance(total: sign * model.balance(account), held: model.held(account))
                #expect(try await database.read { try $0.balance(of: account) } == expected)
            }
            #expect(try await database.read { db in try Ledger.invariants.flatMap { try $0.faults(in: db) } } == [])
        }
    }
}

/// Recomputes every figure from its lists each time, and shares no code with the ledger.
private struct LedgerModel {
    enum Step: Sendable {
        case post(Posting)
        case hold(Posting, number: Int)
        case postHold(Int)
        case void(Int)
        case reverse(Int)

        func run(_ ledger: Ledger, _ entries: [EntryID]) throws -> EntryID? {
            switch self {
            case .post(let posting): return try ledger.post(posting)
            case .postHold(let number): return try ledger.postHold(ID("\(number)"))
            case .reverse(let index): return try ledger.reverse(entries[index])
            case .hold(let posting, let number): try ledger.hold(posting, as: ID("\(number)"))
            case .void(let number): try ledger.voidHold(ID("\(number)"))

            }
            return nil
        }
    }

    static let accounts: [Account] = [
        .bank(.first), .ownMoney, .wallet(ID<Member>("a")), .wallet(ID<Member>("b")), .pot(ID("c")), .pot(ID("d")),
    ]

    private var entries: [(from: Account, to: Account, minor: Int, isReversed: Bool)] = []
    private var holds: [(posting: Posting, isPending: Bool)] = []

    func balance(_ account: Account) -> Int {
        entries.filter { $0.to == account }.map(\.minor).reduce(0, +)
            - entries.filter { $0.from == account }.map(\.minor).reduce(0, +)
    }

    func held(_ account: Account) -> Int {
        holds.filter { $0.isPending && $0.posting.debit == account }.map(\.posting.amount.minor).reduce(0, +)
    }

    func randomStep(_ random: inout SeededGenerator) -> Step {
        let debit = random.pick(Self.accounts)
        var posting = Posting(
            debit: debit, credit: random.pick(Self.accounts.filter { $0 != debit }),
            amount: cents(random.number(1...500)), reason: .gift, subject: "")
        let recentHold = holds.count - random.number(1...4)
        switch random.number(1...10) {
        case 1, 2:
            return .hold(posting, number: holds.count)
        case 3 where recentHold >= 0, 4 where recentHold >= 0:
            return .postHold(recentHold)
        case 5 where recentHold >= 0: return .void(recentHold)
        case 6 where entries.count > 5: return .reverse(entries.count - random.number(1...5))

        default:
            posting.isForced = random.oneIn(12)
            return .post(posting)
        }
    }

    mutating func apply(_ step: Step) -> LedgerRefusal? {
        switch step {
        case .post(let posting):
            if !posting.isForced, let refusal = shortfall(posting.debit, posting.amount.minor) { return refusal }
            entries.append((posting.debit, posting.credit, posting.amount.minor, false))
        case .hold(let posting, _):
            if let refusal = shortfall(posting.debit, posting.amount.minor, isHold: true) { return refusal }
            holds.append((posting, true))
        case .postHold(let number):
            let hold = holds[number]
            guard hold.isPending else { return .holdNotPending }

            holds[number].isPending = false
            entries.append((hold.posting.debit, hold.posting.credit, hold.posting.amount.minor, false))
        case .void(let number):
            guard holds[number].isPending else { return .holdNotPending }
            holds[number].isPending = false
        case .reverse(let index):
            let entry = entries[index]
            if entry.isReversed { return .alreadyReversed }
            if let refusal = shortfall(entry.to, entry.minor) { return refusal }
            entries[index].isReversed = true
            entries.append((entry.to, entry.from, entry.minor, false))

        }
        return nil
    }

    /// The club's money goes below zero by what has happened, and never by what is asked for.
    private func shortfall(_ account: Account, _ minor: Int, isHold: Bool = false) -> LedgerRefusal? {
        let available = balance(account) - held(account)
        let isChecked = [.wallet, .pot].contains(account.kind) || (isHold && account == .ownMoney)
        return isChecked && available < minor ? .insufficientFunds(available: cents(available)) : nil
    }
}
