import CollettaAPI
import Identity
import Kernel
import Ledger
import Storage

/// Where money goes that a card brings or takes after its pot or its owner has gone.
extension Spendings where DB == Writing {
    /// Moves money from the wallet of a pot's owner into the pot, or below zero back, as spending that is undone or done.
    package func coverFromOwner(_ pot: PotRecord, by total: Int) throws {
        let minor = max(-Money.maximumMinor, min(total, Money.maximumMinor))
        if minor != total { try coverFromOwner(pot, by: total - minor) }
        let wallet = pot.organisation.map(Account.wallet) ?? .wallet(pot.owner)
        let subject = (newID() as ID<Spending>).description
        var posting = Posting(
            into: .pot(pot.id), from: wallet, signed: money(minor), reason: .cardRemainder, subject: subject)
        posting.isForced = minor > 0
        try ledger.post(posting)
        try count(-minor, of: pot.id, subject: subject, on: today)
        try oweIfAbandoned(wallet)
    }

    /// The operator then sees it among the refunds owed.
    package func oweIfAbandoned(_ wallet: Account) throws {
        guard let owner = wallet.owner else { return }
        let minor = try db.balance(of: wallet).available
        guard minor > 0, try db.person(ID(owner)) == nil, try db.organisation(ID(owner)) == nil else { return }
        _ = try refunds.owe(RefundRecord(id: newID(), amount: minor, createdAt: now), from: wallet)
    }
}
