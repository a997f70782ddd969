import CollettaAPI
import Foundation
import Giving
import Kernel
import Ledger
import Storage

extension StripeBalance {
    /// Stripe's balances at the last poll, beside the books'. `isBookingCards` says whether that work is still going on.
    package func compared(isBookingCards: Bool) throws -> [ProviderBalance] {
        let account = try db.stripeAccount()
        guard let checkedAt = account.checkedAt else { return [] }
        let jobs = [SyncCheckout.kind, SendCheckoutRefund.kind, TraceStripeTransaction.kind]
        let isUnread = try account.hasNews || !account.isOpened || polls.state(of: Account.stripe.name).error != nil
        let isBusy = try isUnread || jobs.contains { try db.hasJob(kind: $0) }

        func balance(_ kind: ProviderBalance.Kind, reported: Int, in books: Account, unsettled: Int, isBusy: Bool)
            throws
            -> ProviderBalance
        {
            let booked = try db.balance(of: books).total
            let moves = try transfers(of: kind)
            let underWay = unsettled + moves.underWay
            let difference = reported + underWay - booked
            var shown = ProviderBalance(
                kind: kind, reported: money(reported), booked: money(booked), underWay: money(underWay),
                checkedAt: checkedAt)
            guard !isBusy, difference != 0 else { return shown }
            shown.difference = money(difference)
            shown.overdue = moves.overdue
            return shown
        }
        var balances: [ProviderBalance] = []
        if let payments = account.payments {
            let reported = try payments + reserve()
            let unsettled = try unsettledPayments()
            try balances.append(
                balance(.payments, reported: reported, in: .stripe, unsettled: unsettled, isBusy: isBusy))
        }
        if let issuing = account.issuing {
            let held = try -sum(where: "standing = 'hold' AND pocket = 'issuing'")
            try balances.append(
                balance(
                    .issuing, reported: issuing, in: .issuer(.stripe), unsettled: held, isBusy: isBusy || isBookingCards
                ))
        }
        return balances
    }

    /// The refunds that Stripe holds for lack of funds, and what its balance lacks for all of them.
    package func heldRefunds() throws -> (total: Money, topUp: Money)? {
        let held = try pendingRefunds().filter(\.lacksFunds)
        guard !held.isEmpty else { return nil }
        let total = held.reduce(0) { $0 + $1.minor }
        let toPay = held.filter { !$0.hasLeft }.reduce(0) { $0 + $1.minor }
        let available = try db.stripeAccount().available ?? 0
        return (money(total), money(max(toPay - available, 0)))
    }

    /// The newest of those that the books cannot take, since they are in another currency.
    package func unbooked() throws -> [ProviderTransaction] {
        try db.stripeTransactions(where: "standing = 'inOtherCurrency' ORDER BY created_at DESC, id LIMIT 50").map {
            ProviderTransaction(
                id: $0.id, type: $0.type, amount: Money(minor: $0.amount - $0.fee, currency: $0.currency),
                createdAt: context.ownTime(of: $0.createdAt))
        }
    }

    private func reserve() throws -> Int {
        try db.number(
            """
            SELECT CAST(SUM(amount - fee) AS BIGINT) FROM stripe_transactions
            WHERE pocket = 'reserve' AND currency = \(installation.currency)
            """)
    }

    /// What the books have at Stripe and Stripe does not, through reserves, and debits and refunds that are pending.
    private func unsettledPayments() throws -> Int {
        let reported = try sum(where: "standing IN ('hold', 'uncleared') AND pocket <> 'issuing'")
        let refunds = try pendingRefunds()
        let takenByStripe = refunds.filter(\.hasLeft).reduce(0) { $0 + $1.minor }
        let takenInBooks = refunds.filter(\.isBooked).reduce(0) { $0 + $1.minor }
        return takenByStripe - takenInBooks - reported
    }

    private func sum(where condition: SQL) throws -> Int {
        try db.number("SELECT CAST(SUM(amount) AS BIGINT) FROM stripe_transactions WHERE \(condition)")
    }

    private func pendingRefunds() throws -> [PendingRefund] {
        try db.all(
            """
            SELECT amount, state,
                (SELECT COUNT(*) FROM stripe_transactions WHERE source_id = pending.id) AS transactions,
                (SELECT COUNT(*) FROM provider_movements WHERE provider_movements.id = pending.id) AS movements
            FROM stripe_refunds AS pending WHERE state IN ('pending', 'lacksFunds')
            """
        ) { row in
            let state: CheckoutPayment.Refund.State = try row["state"]
            let transactions: Int = try row["transactions"]
            let movements: Int = try row["movements"]
            return try PendingRefund(
                minor: row["amount"], lacksFunds: state == .lacksFunds, hasLeft: transactions > 0,
                isBooked: movements > 0)
        }
    }
}

private struct PendingRefund {
    var minor: Int
    var lacksFunds: Bool
    /// Whether Stripe has taken it out of its balance.
    var hasLeft: Bool
    /// Whether the books have, as they do at once for one from the Dashboard.
    var isBooked: Bool
}
