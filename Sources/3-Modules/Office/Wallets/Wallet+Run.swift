import Banking
import CollettaAPI
import Giving
import Identity
import Kernel
import Ledger

extension GetWallet: Query {
    package func run(in context: ReadContext) throws -> Wallet {
        try context.accountViews.wallet(
            of: context.organisations.walletOwner(organisation),
            topUpMinor: topUpMinor.map { try context.minor(of: context.money($0), "topUpMinor") })
    }
}

extension AccountViews {
    func wallet(of owner: WalletOwner, topUpMinor: Int? = nil) throws -> Wallet {
        let balance = try db.funds(of: owner.account)
        return try Wallet(
            balance: money(balance.available), topUp: bank.transferDetails(to: owner.payee, minor: topUpMinor),
            held: balance.held > 0 ? money(balance.held) : nil)
    }
}
