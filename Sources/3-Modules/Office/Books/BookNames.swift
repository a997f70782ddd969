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

    /// Names a pot or a wallet when it is first met. A pot that the staff may not see is only numbered.
    mutating func learn(_ account: Account, in context: ReadContext) throws {
        guard accounts[account] == nil, let owner = account.owner else { return }
        if account.kind == .pot {
            let title = try context.db.potRecord(ID(owner), visibleTo: .guest)?.title
            titles[owner] = unique(title ?? context.language(Message("Private or deleted")), in: "pot")
            accounts[account] = "liabilities:campaigns:" + (titles[owner] ?? "")
        } else if account.kind == .wallet, namesWallets {
            let name = try context.db.person(ID(owner))?.username ?? context.db.organisation(ID(owner))?.name
            accounts[account] = "liabilities:wallets:" + unique(name ?? owner, in: "wallet")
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
        case .pot: "liabilities:" + account.name
        case .unmatched: "liabilities:unassigned"
        case .refundsOwed: "liabilities:refunds owed"
        case .ownMoney, .fees, .losses, .gains: Self.clubsMoney
        }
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
