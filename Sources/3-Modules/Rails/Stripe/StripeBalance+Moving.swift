import CollettaAPI
import Foundation
import Giving
import Kernel
import Ledger
import Storage

/// The books follow one account at Stripe. They move on to another only when nothing is left at the first.
extension StripeBalance {
    /// Nil until one is connected in the back office.
    package func followedAccount() throws -> String? {
        try db.stripeAccount().account
    }

    /// The id of something at the account that the books follow. Only a key of that account can read it.
    package func latestObject() throws -> String? {
        let since = try db.stripeAccount().movedAt ?? Timestamp.blank
        let checkout: String? = try db.value(
            """
            SELECT checkout_id FROM card_orders
            WHERE gift_id > \(IDSource.prefix(at: since)) AND is_play = 0 AND checkout_id IS NOT NULL
            ORDER BY gift_id DESC LIMIT 1
            """)
        if let checkout { return checkout }
        return try db.value(
            """
            SELECT id FROM stripe_transactions
            WHERE type <> 'opening_balance' AND created_at > \(since.adding(seconds: -installation.clockOffsetSeconds))
            ORDER BY created_at DESC LIMIT 1
            """)
    }

    package func monthlyGiftCount() throws -> Int {
        try db.number(
            "SELECT COUNT(*) FROM card_orders WHERE is_play = 0 AND monthly = 'active' AND subscription_id IS NOT NULL")
    }

    /// Why the books cannot leave their account yet. Nil if they can.
    package func reasonToStay() throws -> Message? {
        for account in [Account.stripe, Account.issuer(.stripe)] {
            let held = try db.balance(of: account).total
            guard held == 0 else {
                return Message("The books still have \(money(held)) there. Have it paid out, and book that statement.")
            }
        }
        guard try monthlyGiftCount() == 0 else { return Message("Monthly gifts are still paid there. End them first.") }
        let hasUnpaidGift = try db.exists(
            "SELECT 1 FROM card_orders JOIN gifts ON id = gift_id WHERE is_play = 0 AND state = 'pending'")
        let hasPendingRefund = try db.exists("SELECT 1 FROM stripe_refunds WHERE state IN ('pending', 'lacksFunds')")
        let jobs = [SyncCheckout.kind, SendCheckoutRefund.kind, CloseCheckout.kind, TraceStripeTransaction.kind]
        let hasJob = try jobs.contains { try db.hasJob(kind: $0) }
        guard hasUnpaidGift || hasPendingRefund || hasJob else { return nil }
        return Message("Gifts or refunds are still under way there. Keep it connected until they have ended.")
    }
}

extension StripeBalance where DB == Writing {
    /// Goes on where the last poll ended, and has the next one come soon.
    package func keepFollowing(_ id: String) throws {
        var account = try db.stripeAccount()
        account.account = id
        account.changes += 1
        try db.save(account)
    }

    /// Reads the new account from now on. What it holds already becomes a waiting line.
    package func move(to id: String) throws {
        let start = now.adding(seconds: -installation.clockOffsetSeconds)
        let former = try db.stripeAccount()
        var account = StripeAccountRecord()
        account.account = id
        account.movedAt = now
        // Stripe counts in whole seconds, by its own clock. A first gift that is missed would count in the opening too.
        account.readFrom = start.adding(seconds: -600)
        account.changes = former.changes + 1
        account.checkedChanges = former.changes
        try db.save(account)
        try polls.restart(Account.stripe.name, from: start.description)
    }
}
