import CollettaAPI
import Identity
import Kernel
import Ledger
import Storage

/// A payment through a provider that has been credited, and who bears what has been taken back of it since.
package struct ProviderPayment: Sendable {
    /// The provider's own id.
    package var id: String
    package var gift: ID<Gift>
    var fromRefunds = 0
    var fromGift = 0
    var fromWallet = 0
    var loss = 0

    package init(
        id: String, gift: ID<Gift>, fromRefunds: Int = 0, fromGift: Int = 0, fromWallet: Int = 0, loss: Int = 0
    ) {
        self.id = id
        self.gift = gift
        self.fromRefunds = fromRefunds
        self.fromGift = fromGift
        self.fromWallet = fromWallet
        self.loss = loss
    }

}

extension Chargebacks where DB == Writing {

    /// For what nobody can refuse: a chargeback, a refund made at the provider, or a payment that left the chain.
    ///
    /// It comes first out of refunds that are still owed, then out of the pot, and at last out of the operator's pocket.
    package func takeBack(_ minor: Int, of payment: inout ProviderPayment, into provider: Account) throws {
        var gift = try db.gift(payment.gift)
        var pot = try db.potRecord(gift.pot)
        try pot.requireNotRefunding()
        let fromRefunds = try cancelOwedRefunds(of: gift.id, upTo: minor, into: provider)
        let fromGift = min(minor - fromRefunds, gift.kept)
        let rest = minor - fromRefunds - fromGift
        // Where refunds go to a member's wallet, what was refunded before is there.
        let wallet =
            try rails.refundWay(of: gift) == .toGiver
            ? gift.walletHolder.flatMap(db.person).map { Account.wallet($0.id) } : nil

        if fromGift > 0 {
            try wishes.reclaim(fromGift, for: pot, isForced: true)
            try force(fromGift, from: .pot(pot.id), to: provider, gift.id)
            try gifts.change(&gift, in: &pot) { $0.addRefund(fromGift) }
            try publish(
                GiftTakenBack(gift: gift.id, pot: pot.id, minor: fromGift, insiders: pots.peopleToTell(of: pot)))
        }
        try force(rest, from: wallet ?? .losses, to: provider, gift.id)
        payment.fromRefunds += fromRefunds
        payment.fromGift += fromGift
        if wallet == nil { payment.loss += rest } else { payment.fromWallet += rest }
        try db.save(payment)
    }

    /// Undoes `takeBack`, in the opposite order.
    package func giveBack(_ minor: Int, of payment: inout ProviderPayment, from provider: Account) throws {
        var gift = try db.gift(payment.gift)
        var pot = try db.potRecord(gift.pot)
        try pot.requireNotRefunding()
        var rest = minor
        func share(of borne: inout Int) -> Int {
            let share = min(rest, borne)
            rest = rest - share
            borne = borne - share
            return share
        }
        let loss = share(of: &payment.loss)
        let toWallet = share(of: &payment.fromWallet)
        let toGift = share(of: &payment.fromGift)
        let toRefunds = share(of: &payment.fromRefunds)
        try db.save(payment)

        try force(loss + rest, from: provider, to: .losses, gift.id)
        if toWallet + toRefunds > 0 { try refunds.sendBack(toWallet + toRefunds, of: gift, from: provider) }
        guard toGift > 0 else { return }
        try force(toGift, from: provider, to: .pot(pot.id), gift.id)
        try gifts.change(&gift, in: &pot) { $0.addRefund(-toGift) }
        try pots.fulfilIfReached(&pot)
        try refunds.startIfDue(&pot)
    }

    /// A giver who has had the money back from their bank is not owed a refund of it too.
    package func offsetLoss(of payment: inout ProviderPayment) throws {
        let cancelled = try cancelOwedRefunds(of: payment.gift, upTo: payment.loss, into: .losses)
        payment.loss -= cancelled
        payment.fromRefunds += cancelled
        try db.save(payment)
    }

    private func cancelOwedRefunds(of gift: ID<Gift>, upTo limit: Int, into account: Account) throws -> Int {
        var total = 0
        for var refund in try db.refunds(where: "gift_id = \(gift) AND state = 'owed' ORDER BY id") where total < limit
        {
            let part = min(refund.amount, limit - total)
            total += part
            refund.amount -= part
            try refund.amount == 0 ? db.moveRefund(refund.id, from: .owed, to: .cancelled) : db.save(refund)
        }
        try force(total, from: .refundsOwed, to: account, gift)
        return total
    }

    private func force(_ minor: Int, from debit: Account, to credit: Account, _ gift: ID<Gift>) throws {
        guard minor > 0 else { return }
        try ledger.post(
            Posting(
                debit: debit, credit: credit, amount: money(minor), reason: .chargeback, subject: "\(gift)",
                isForced: true))
    }
}

extension ProviderPayment: Record {
    package static let table = Table<Self>(
        "provider_payments",
        blank: ProviderPayment(id: "", gift: .blank),
        [
            .key("id", \.id),
            .fixed("gift_id", \.gift),
            .changing("from_refunds", \.fromRefunds),
            .changing("from_gift", \.fromGift),
            .changing("from_wallet", \.fromWallet),
            .changing("loss", \.loss),
        ])
}

extension Reading {
    package func providerPayment(_ id: String) throws -> ProviderPayment? { try providerPayment(where: "id = \(id)") }
    package func providerPayment(ofGift gift: ID<Gift>) throws -> ProviderPayment? {
        try providerPayment(where: "gift_id = \(gift)")
    }

    private func providerPayment(where condition: SQL) throws -> ProviderPayment? {
        try record(where: condition)
    }
}

extension Writing {
    /// For a payment that has come back under another id.
    package func renameProviderPayment(_ old: String, to new: String) throws {
        try execute("UPDATE provider_payments SET id = \(new) WHERE id = \(old)")
    }
}
