import Club
import CollettaAPI
import Formats
import Giving
import Kernel
import Ledger
import Storage

extension ListBankAccounts: Query {
    package func run(in context: ReadContext) throws -> Page<ClubAccount> {
        Page(items: try context.db.clubAccounts().map(context.bank.presented))
    }
}

extension AddBankAccount: Command {
    private static let maximumCount = 30

    package var clearance: Clearance { .office(request) { _ in JointStep(organisation: .club) } }

    package func run(in context: WriteContext) throws -> ClubAccount {
        guard try context.db.clubAccounts().count < Self.maximumCount else {
            throw Problem(.wrongState, "There can be at most \(Self.maximumCount) accounts.")
        }
        let empty = try ClubAccountRecord(id: context.newID(), holder: context.db.mainAccount().holder)
        let change = UpdateBankAccount(
            id: empty.id, name: name, startDate: startDate, openingBalance: openingBalance, iban: iban)
        let account = try change.applied(to: empty, in: context)
        try context.bank.replace(empty, with: account)
        return try context.bank.presented(account)
    }

    func request(in context: WriteContext) -> ApprovalRequest? {
        ApprovalRequest(
            need: .office, action: Message("Add a bank account"),
            terms: [
                Fact(Message("Name"), "“\(name)”"), Fact(Message("IBAN"), iban),
                Fact(Message("Start date"), startDate.description),
                Fact(Message("Opening balance"), openingBalance.description),
            ])
    }
}

extension UpdateBankAccount: Command {
    package var clearance: Clearance {
        .office(request) { try request(in: $0).map { _ in JointStep(organisation: .club) } }
    }

    package func run(in context: WriteContext) throws -> ClubAccount {
        let old = try context.db.clubAccount(id)
        let new = try applied(to: old, in: context)
        try context.bank.replace(old, with: new)
        return try context.bank.presented(new)
    }

    fileprivate func applied(to old: ClubAccountRecord, in context: WriteContext) throws -> ClubAccountRecord {
        var account = old
        if let name {
            account.name = try Input.line(name, "name", atMost: 60)
            let others = try context.db.clubAccounts().filter { $0.id != id }
            guard !others.contains(where: { context.name(of: $0).lowercased() == account.name?.lowercased() }) else {
                throw Problem(.alreadyTaken, "Another account has this name.", field: "name")
            }
        }
        if let iban {
            account.iban = try iban.oneLine.isEmpty && !old.isMain ? nil : Input.iban(iban, "iban").description
        }
        if let startDate { account.startDate = try context.bank.checked(startDate: startDate, "startDate") }
        if let openingBalance {
            account.openingBalance = try context.bank.checked(opening: openingBalance, "openingBalance")
        }
        return account
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let old = try context.db.clubAccount(id)
        let new = try applied(to: old, in: context)
        guard !new.startsLike(old) else { return nil }
        return ApprovalRequest(
            need: .office, action: Message("Change a bank account"),
            terms: [
                context.bank.fact(about: old), Fact(Message("IBAN"), new.iban),
                Fact(Message("Start date"), new.startDate?.description),
                Fact(Message("Opening balance"), context.money(new.openingBalance).description),
            ])
    }
}

extension MakeAccountMain: Command {
    package var clearance: Clearance { .office(request) { _ in JointStep(organisation: .club) } }

    package func run(in context: WriteContext) throws -> ClubAccount {
        var former = try context.db.mainAccount()
        var account = try context.db.clubAccount(id)
        guard !account.isMain, account.iban != nil, account.closedOn == nil else {
            throw Problem(.wrongState, "Only another open account with an IBAN can become the main one.")
        }
        // A second copy of such a batch would name the new account, and both banks would pay.
        guard try !context.db.exists("SELECT 1 FROM payout_batches WHERE outstanding > 0") else {
            throw Problem(.wrongState, "Wait until a statement has settled the batches that are with the bank.")
        }
        account.holder = try context.bank.checked(holder: holder ?? former.holder, "holder")
        account.bic = try Input.bic(bic, "bic")
        account.address = former.address
        account.isMain = true
        account.wasMain = true
        former.isMain = false
        try context.db.save(former)
        try context.db.save(account)
        return try context.bank.presented(account)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let account = try context.db.clubAccount(id)
        return try ApprovalRequest(
            need: .office, action: Message("Change the bank account that holds the money"),
            terms: [
                Fact(Message("IBAN"), account.iban), Fact(Message("BIC"), bic),
                Fact(Message("Account holder"), holder ?? context.db.mainAccount().holder),
            ])
    }
}

extension CloseBankAccount: Command {
    package var clearance: Clearance { .office(request) }

    package func run(in context: WriteContext) throws -> ClubAccount {
        var account = try context.db.clubAccount(id)
        if let day {
            guard !account.isMain else { throw Problem(.wrongState, "Make another account the main one first.") }
            guard day <= context.today else { throw Problem.invalid("day", "This date cannot be in the future.") }
            let isUsedLater = try context.db.dailyChanges(of: account.asset).contains { $0.day > day && $0.minor != 0 }
            guard try context.db.balance(of: account.asset).total == 0, !isUsedLater else {
                throw Problem(.wrongState, "The books do not show this account as empty from that day on.")
            }
        }
        account.closedOn = day
        try context.db.save(account)
        try context.bank.followTheBank()
        return try context.bank.presented(account)
    }

    /// Verdicts and stopped payouts no longer wait for a closed account's statements.
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        guard let day else { return nil }
        return try ApprovalRequest(
            need: .office, action: Message("Close a bank account"),
            terms: [context.bank.fact(about: context.db.clubAccount(id)), Fact(Message("Last day"), day.description)])
    }
}

extension Bank {
    fileprivate func presented(_ account: ClubAccountRecord) throws -> ClubAccount {
        let difference = try db.coverage(of: account).latestDifference
        return try ClubAccount(
            id: account.id, name: context.name(of: account), iban: account.iban, startDate: account.startDate,
            openingBalance: money(account.openingBalance), balance: money(db.balance(of: account.asset).total),
            isMain: account.isMain, closedOn: account.closedOn, coveredThrough: db.lastCoveredDay(of: account.id),
            difference: difference == 0 ? nil : money(difference))
    }

    func fact(about account: ClubAccountRecord) -> Fact {
        Fact(Message("Account"), title: context.name(of: account), of: account.id)
    }
}
