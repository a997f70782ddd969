import CollettaAPI
import Giving
import Kernel
import Ledger
import Storage

extension BitcoinOrders where DB == Writing {
    func order(_ gift: GiftRecord) throws {
        let isPlay = environment.bitcoin == nil
        try db.execute(
            "INSERT INTO bitcoin_orders (gift_id, pot_id, amount, is_play) VALUES (\(gift.id), \(gift.pot), \(gift.amount), \(isPlay))"
        )
        if isPlay {
            return try quote(gift.id, address: "play-\(gift.id)", rate: 50_000 * installation.currency.minorPerUnit)
        }
        try enqueue(ExpireBitcoinOrder(gift: gift.id), at: now.adding(seconds: BitcoinOrder.Quote.lifeSeconds))
    }

    /// Follows what has been seen for a gift that is not credited yet, or whose payment has left the chain.
    func updateState(ofBitcoinGift id: ID<Gift>) throws {
        var gift = try db.gift(id)
        guard gift.paidAt == nil, gift.state != .cancelled else { return }
        let isOpen = try db.bitcoinOrder(id).quote.map { now < $0.expiresAt } ?? false
        gift.state = try isOpen || db.awaitedConfirmations(of: id) != nil ? .pending : .failed
        try db.save(gift)
    }

    fileprivate func quote(_ gift: ID<Gift>, address: String, rate: Int) throws {
        let satoshis = try satoshis(for: db.bitcoinOrder(gift).amount, at: rate)
        let expiresAt = now.adding(seconds: BitcoinOrder.Quote.lifeSeconds)
        try db.execute(
            """
            UPDATE bitcoin_orders SET address = \(address), rate = \(rate), satoshis = \(satoshis), expires_at = \(expiresAt)
            WHERE gift_id = \(gift) AND address IS NULL
            """)
        try enqueue(ExpireBitcoinOrder(gift: gift), at: expiresAt)
    }

    fileprivate func satoshis(for minor: Int, at rate: Int) throws -> Int {
        let coin = BitcoinPayment.satoshisPerCoin
        let satoshis = (Int128(minor) * Int128(coin) + Int128(rate) - 1) / Int128(rate)
        // Wallets refuse to send less.
        guard satoshis >= 546, satoshis <= 21_000_000 * Int128(coin) else {
            throw Problem.invalid("amount", "This amount is too small or too large to be sent in bitcoin.")
        }
        return Int(satoshis)
    }

    /// Books the difference between the proceeds and the sold bitcoin's share of the booked value.
    package func sell(satoshis: Int?, for minor: Int, by assignment: ID<Assignment>, on day: Day) throws
        -> EntryID
    {
        let held = try db.heldSatoshis()
        guard let satoshis, satoshis > 0, satoshis <= held else {
            throw Problem.invalid(
                "satoshis", "Say how much was sold. The books hold \(BitcoinPayment.coins(satoshis: max(held, 0))) BTC."
            )
        }
        let gain = try minor - Int(Int128(db.balance(of: .bitcoin).total) * Int128(satoshis) / Int128(held))
        let subject = assignment.description
        let gainEntry =
            gain == 0
            ? nil
            : try ledger.post(
                Posting(into: .gains, from: .bitcoin, signed: money(gain), reason: .gain, subject: subject, day: day))
        try db.execute(
            "INSERT INTO bitcoin_sales (assignment_id, satoshis, gain_entry) VALUES (\(assignment), \(satoshis), \(gainEntry))"
        )
        return try ledger.post(
            Posting(
                debit: .unmatched, credit: .bitcoin, amount: money(minor), reason: .assetMove, subject: subject,
                day: day))
    }

    package func undoSale(by assignment: ID<Assignment>) throws {
        if let gain: EntryID = try db.value(
            "DELETE FROM bitcoin_sales WHERE assignment_id = \(assignment) RETURNING gain_entry")
        {
            try ledger.reverse(gain)
        }
    }
}

struct ExpireBitcoinOrder: DatabaseJob {
    static let kind = "expire-bitcoin-order"

    var gift: ID<Gift>

    func run(in context: WriteContext) throws {
        try context.bitcoinOrders.updateState(ofBitcoinGift: gift)
    }
}

extension BitcoinChain {
    /// An address is used up only once the price is known and the node has answered, since wallets mind gaps.
    func quote(_ gift: Gift) async throws {
        guard let node = stage.environment.bitcoin else { return }
        let (isDue, next) = try await stage.read {
            try (
                $0.db.bitcoinOrder(gift.id).quote == nil && $0.db.gift(gift.id).state == .pending,
                $0.db.nextAddressIndex(of: node.walletName)
            )
        }
        guard isDue else { return }
        let rate = try await stage.callProvider {
            try node.watch(through: next)
            return try node.price(in: gift.amount.currency)
        }
        while true {
            let (index, isRestored) = try await stage.dispatcher.ownStage.write { context in
                _ = try context.bitcoinOrders.satoshis(for: gift.amount.minor, at: rate)
                try context.db.rememberPresentKey(of: node)
                return try (
                    context.db.takeAddressIndex(for: gift.id, of: node.walletName), context.db.latestRestore() != nil
                )
            }
            let address = try await stage.callProvider { () -> String? in
                if index > next { try node.watch(through: index) }
                let address = try node.address(at: index)
                // Only the node remembers what an earlier restore of the same backup has handed out.
                return try !isRestored || node.claim(address, label: gift.id.description) ? address : nil
            }
            if let address {
                return try await stage.dispatcher.ownStage.write {
                    try $0.bitcoinOrders.quote(gift.id, address: address, rate: rate)
                }
            }
            try await stage.dispatcher.ownStage.write { try $0.db.skipAddress(at: index, of: gift.id) }
        }
    }
}

extension Writing {
    fileprivate func takeAddressIndex(for gift: ID<Gift>, of wallet: String) throws -> Int {
        let index = try bitcoinOrder(gift).addressIndex ?? nextAddressIndex(of: wallet)
        try execute("UPDATE bitcoin_orders SET wallet = \(wallet), address_index = \(index) WHERE gift_id = \(gift)")
        return index
    }

    fileprivate func skipAddress(at index: Int, of gift: ID<Gift>) throws {
        try execute("UPDATE bitcoin_orders SET address_index = NULL WHERE gift_id = \(gift)")
        try skipAddresses(before: index + 1)
    }
}

extension Reading {
    /// How deep the furthest of its payments is that are seen and not credited.
    fileprivate func awaitedConfirmations(of order: ID<Gift>) throws -> Int? {
        try value(
            "SELECT MAX(confirmations) FROM bitcoin_outputs WHERE order_id = \(order) AND is_credited = 0 AND confirmations >= 0"
        )
    }
}

extension BitcoinOrders {
    func presented(of gift: GiftRecord) throws -> BitcoinPayment? {
        guard gift.method == .bitcoin else { return nil }
        let order = try db.bitcoinOrder(gift.order)
        guard let quote = order.quote else {
            return nil
        }
        let confirmations = try db.awaitedConfirmations(of: order.gift)
        let state: BitcoinPayment.State =
            switch gift.state {
            case .paid, .refunded: .completed
            case .pending: .pending
            case .failed, .cancelled: confirmations == nil ? .failed : .pending
            }
        return BitcoinPayment(
            state: state, address: quote.address, satoshis: quote.satoshis,
            uri: "bitcoin:\(quote.address)?amount=\(BitcoinPayment.coins(satoshis: quote.satoshis))",
            rate: money(quote.rate),
            rateExpiresAt: quote.expiresAt, confirmations: confirmations,
            requiredConfirmations: environment.bitcoin?.requiredConfirmations ?? 1, isPlay: order.isPlay)
    }
}
