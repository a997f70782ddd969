import CollettaAPI
import Giving
import Identity
import Kernel
import Ledger
import Storage

/// What the journal's export calls each account.
///
/// The club's money is split by the report's headings, so that hledger's income statement is the report.
struct BookNames: Sendable {
    let headings: Headings
    private let namesWallets: Bool
    private var accounts: [Account: String] = [:]
    private var titles: [String: String] = [:]
    /// How often each name has been given, since two campaigns may have one title.
    private var uses: [String: Int] = [:]

    static let allWallets = "liabilities:wallets"
    static let clubsMoney = "equity:club"

    init(namesWallets: Bool, in context: ReadContext) throws {
        self.namesWallets = namesWallets
        headings = try Headings(in: context.db)
        for key in headings.categories.map(\.id.description) + Heading.Fixed.allCases.map(\.rawValue) {
            titles[key] = unique(try headings.name(of: key, in: context))
        }
        for account in try context.db.clubAccounts() {
            accounts[account.asset] = "assets:bank:" + Self.plain(context.name(of: account))
        }
    }

    /// Names each pot and wallet that is met for the first time.
    ///
    /// The read is handed only those. If it held all the names, each call would copy them.
    mutating func learn(_ met: [Account], on stage: Stage) async throws {
        var seen: Set<Account> = []
        let newcomers = met.filter { lacksName($0) && seen.insert($0).inserted }
        let texts: [String] = try await stage.read { context in
            try newcomers.map { try Self.text(for: $0, in: context) }
        }
        for (account, text) in zip(newcomers, texts) {
            if account.kind == .pot {
                titles[account.owner ?? ""] = unique(text, in: "pot")
            } else {
                accounts[account] = "liabilities:wallets:" + unique(text, in: "wallet")
            }
        }
    }

    /// One side of an entry, and whether that name stands for the whole of the ledger's account.
    func name(of account: Account, in entry: JournalEntry) -> (name: String, isWhole: Bool) {
        guard headings.isClubs(account, on: entry.day) else {
            let isSplit = account.kind == .wallet ? !namesWallets : headings.isCampaign(account.owner ?? "")
            return (name(of: account), !isSplit)
        }
        return (headings.heading(of: Flow(of: account, by: entry), on: account).map(name) ?? Self.clubsMoney, false)
    }

    func name(of heading: Heading) -> String {
        let group = heading.kind == .income ? "revenues:" : "expenses:"
        return group + (headings.isCampaign(heading.key) ? "campaigns:" : "") + (titles[heading.key] ?? heading.key)
    }

    func name(of account: Account) -> String {
        if let name = accounts[account] { return name }
        return switch account.kind {
        case .cashBox: "assets:cash box"
        case .playMoney: "assets:play money"
        case .transit: "assets:between accounts"
        case .bank, .provider, .issuer: "assets:" + account.name
        case .wallet: Self.allWallets
        case .pot: "liabilities:" + (titles[account.owner ?? ""].map { "campaigns:" + $0 } ?? account.name)
        case .unmatched: "liabilities:unassigned"
        case .refundsOwed: "liabilities:refunds owed"
        case .ownMoney, .fees, .losses, .gains: Self.clubsMoney
        }
    }

    private func lacksName(_ account: Account) -> Bool {
        guard let owner = account.owner else { return false }
        if account.kind == .pot { return titles[owner] == nil }
        return account.kind == .wallet && namesWallets && accounts[account] == nil
    }

    /// A pot that the staff may not see is only numbered.
    private static func text(for account: Account, in context: ReadContext) throws -> String {
        let owner = account.owner ?? ""
        guard account.kind == .pot else {
            return try context.db.person(ID(owner))?.username ?? context.db.organisation(ID(owner))?.name ?? owner
        }
        let title = try context.db.potRecord(ID(owner), visibleTo: .guest)?.title
        return title ?? context.language(Message("Private or deleted"))
    }

    private mutating func unique(_ text: String, in group: String = "") -> String {
        let name = Self.plain(text)
        uses[group + ":" + name, default: 0] += 1
        let count = uses[group + ":" + name] ?? 1
        return count == 1 ? name : "\(name) #\(count)"
    }

    /// Without what hledger reads as a level, a comment or the end of a name, and what marks a repeat.
    private static func plain(_ text: String) -> String {
        let scalars = text.unicodeScalars.map { ":;#".unicodeScalars.contains($0) ? " " : $0 }
        return String(String.UnicodeScalarView(scalars)).oneLine.nonEmpty ?? "-"
    }
}
