import CollettaAPI
import Ledger
import Storage

extension GetWallet: Query {
    func run(in context: ReadContext) throws -> Wallet {
        try context.wallet(topUpMinor: topUpMinor.map { try context.minor(of: context.money($0), "topUpMinor") })
    }
}

extension ListWalletEntries: Query {
    func run(in context: ReadContext) throws -> Page<WalletEntry> {
        let (member, window) = try (context.member(), window())
        let entries = try context.db.entries(
            of: .wallet(member.id), before: window.numberCursor().map(EntryID.init(number:)), limit: window.size + 1)
        return try window.page(entries, key: \.id.number) { entry in
            let pot = entry.other.kind == .pot ? entry.other.owner.map(ID<Pot>.init) : nil
            return WalletEntry(
                reason: entry.reason, amount: context.money(entry.minor), balance: context.money(entry.balance),
                pot: try pot.map(context.label), at: entry.at)
        }
    }
}

extension Context {
    func wallet(topUpMinor: Int? = nil) throws -> Wallet {
        let id = try member().id
        return try Wallet(
            balance: money(db.balance(of: .wallet(id)).available),
            topUp: bankTransfer(to: .wallet(id), minor: topUpMinor))
    }
}
