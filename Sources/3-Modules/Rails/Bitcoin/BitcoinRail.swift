import CollettaAPI
import Foundation
import Giving
import Kernel
import Ledger
import Storage

/// Gifts in bitcoin, to a wallet that the server only watches. A sandbox that has no node plays it.
package struct BitcoinRail: Rail {
    package let name = "bitcoin"
    package let method = GiveToPot.Method.bitcoin

    package func isOffered(in context: Context<some Reading>) -> Bool {
        context.environment.bitcoin != nil || context.installation.isSandbox
    }

    package func start(
        _ gift: inout GiftRecord, to pot: inout PotRecord, as request: GiveToPot, in context: WriteContext
    ) throws {
        try context.bitcoinOrders.order(gift)
    }

    package func finishStarting(_ gift: Gift, on stage: Stage) async throws {
        try await stage.bitcoinChain.quote(gift)
    }

    package func present(_ gift: GiftRecord, as shown: inout Gift, in context: Context<some Reading>) throws {
        shown.bitcoin = try context.bitcoinOrders.presented(of: gift)
    }

    package func pending(for pot: PotRecord, dueBy deadline: Timestamp, in context: Context<some Reading>) throws
        -> PendingPayments?
    {
        guard context.environment.bitcoin != nil else { return nil }
        let mayBeUnseen =
            try context.db.hasPendingGift(to: pot.id, on: name) && !context.polls.hasPolled(name, since: deadline)
        let isUnconfirmed = try context.db.exists(
            """
            SELECT 1 FROM bitcoin_orders JOIN bitcoin_outputs ON order_id = gift_id
            WHERE pot_id = \(pot.id) AND is_credited = 0 AND confirmations >= 0 AND seen_at < \(deadline)
            """)
        return mayBeUnseen || isUnconfirmed ? .atProvider : nil
    }

    package func polling(in environment: Environment) -> Polling? {
        environment.bitcoin == nil ? nil : Polling(name: name, everySeconds: 30)
    }

    package func poll(_ poll: Poll, on stage: Stage) async throws -> String? {
        try await stage.bitcoinChain.poll(poll)
        return nil
    }
}

extension Account {
    /// At the value that each payment had when it was credited.
    package static let bitcoin = Account.provider("bitcoin")
}

extension Module {
    package static let bitcoin = Module(
        invariants: Invariant.ofBitcoin,
        parts: [.rail(BitcoinRail()), .reaction(to: Restored.self, skipLostAddresses)])
}

/// Addresses may have been handed out since the backup. A hundred are skipped, and one more for each hour that was lost.
private func skipLostAddresses(after restored: Restored, in context: WriteContext) throws {
    let handedOut = try context.db.number("SELECT MAX(address_index) + 1 FROM bitcoin_orders")
    let skippedBefore = try context.db.latestRestore()?.firstAddressIndex ?? 0
    try context.db.skipAddresses(before: max(handedOut, skippedBefore) + 100 + min(restored.lostSeconds / 3600, 900))
}
