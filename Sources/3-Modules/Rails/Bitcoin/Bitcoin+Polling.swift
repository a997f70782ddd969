import CollettaAPI
import Giving
import Kernel
import Ledger
import Storage

extension BitcoinChain {
    /// How many blocks past the required depth a credited payment is watched, in case the chain is reorganised.
    fileprivate static let watchedBlocks = 100

    /// Each key has a position of its own. One that fails does not keep the others' payments from being credited.
    func poll(_ poll: Poll) async throws {
        guard let node = stage.environment.bitcoin else { return }
        let keys = try await stage.write { context -> [BitcoinKeyRecord] in
            try context.db.rememberPresentKey(of: node)
            return try context.bitcoinOrders.keys().filter { $0.isWatched }
        }
        try await stage.callOut { try node.checkChain() }

        var listings: [WalletListing] = []
        var failures: [String] = []
        for key in keys {
            let subject = key.wallet == node.walletName ? "" : "The earlier key \(key.wallet): "
            do {
                let listing = try await list(key, on: node, depth: node.requiredConfirmations + Self.watchedBlocks)
                listings.append(listing)
                if let shortfall = listing.shortfall { failures.append(subject + shortfall) }
            } catch let error where !(error is CancellationError) {
                failures.append("\(subject)\(error)")
            }
        }

        let listed = listings.flatMap { $0.payments }
        let dropped = try await droppedPayments(from: listings)
        try await book(listed + dropped, from: node, of: poll)
        for listing in listings {
            try await stage.write { context in
                guard try context.polls.isLatest(poll) else { return }
                try context.bitcoinOrders.noteProgress(of: listing)
            }
        }
        guard failures.isEmpty else { throw ServiceFailure(description: failures.joined(separator: " ")) }
    }

    /// What a later poll has overtaken is stale, and is dropped. Payments that are too deep to change need no poll.
    func book(_ payments: [ChainPayment], from node: any BitcoinNode, of poll: Poll?) async throws {
        let required = node.requiredConfirmations
        // What has left the chain goes first, or its replacement would count beside it for a moment.
        let sorted = payments.sorted {
            ($0.confirmations.signum(), $0.receivedAt) < ($1.confirmations.signum(), $1.receivedAt)
        }
        let unpriced = try await take(sorted, of: poll, required: required, price: nil)
        guard !unpriced.isEmpty else { return }
        let currency = try await stage.read { $0.installation.currency }
        let price = try await stage.callOut { try node.price(in: currency) }
        _ = try await take(unpriced, of: poll, required: required, price: price)
    }

    /// A displaced transaction simply drops out of its wallet's list.
    private func droppedPayments(from listings: [WalletListing]) async throws -> [ChainPayment] {
        let listedIDs = Set(listings.flatMap { $0.payments }.map { $0.txid })
        let watched = try await stage.read { try $0.db.bitcoinOutputs(where: "is_watched = 1") }
        var payments: [ChainPayment] = []
        for output in watched where !listedIDs.contains(output.txid) {
            let answers = try await stage.callOut { () -> [Int] in
                try listings.compactMap { try $0.node.confirmations(of: output.txid) }
            }
            guard let confirmations = answers.first else { continue }
            payments.append(
                ChainPayment(
                    txid: output.txid, vout: output.vout, address: "", satoshis: output.satoshis,
                    confirmations: confirmations, receivedAt: output.seenAt))
        }
        return payments
    }

    /// Returns those that need the present price.
    private func take(_ payments: [ChainPayment], of poll: Poll?, required: Int, price: Int?) async throws
        -> [ChainPayment]
    {
        var unpriced: [ChainPayment] = []
        for offset in stride(from: 0, to: payments.count, by: 25) {
            unpriced += try await stage.write { context in
                if let poll, try !context.polls.isLatest(poll) { return [] }
                return try payments.dropFirst(offset).prefix(25).filter {
                    try !context.bitcoinOrders.take($0, required: required, price: price)
                }
            }
        }
        return unpriced
    }
}

extension BitcoinOrders where DB == Writing {
    /// Returns false if it is due to be credited, and cannot be without a price.
    fileprivate func take(_ seen: ChainPayment, required: Int, price: Int?) throws -> Bool {
        let stored = try db.bitcoinOutputs(where: "txid = \(seen.txid) AND vout = \(seen.vout)").first
        guard var output = try stored ?? newOutput(seen) else { return true }
        output.confirmations = seen.confirmations
        let isDue = !output.isCredited && seen.confirmations >= required
        let isDisplaced = output.isCredited && seen.confirmations <= 0
        if let order = output.order {
            if isDue { try credit(&output, to: order, minedAt: seen.minedAt, price: price) }
            if isDisplaced { try uncredit(&output) }
        } else if isDue || isDisplaced {
            try bookStray(&output, price: price)
        }
        output.isWatched =
            seen.confirmations >= 0
            && (!output.isCredited || seen.confirmations < required + BitcoinChain.watchedBlocks)
        if output != stored {
            try db.save(output)
            if let order = output.order { try updateState(ofBitcoinGift: order) }
        }
        return !isDue || output.isCredited
    }

    /// A fee bump counts from when the payment that it replaces was seen, unless it pays more.
    private func newOutput(_ seen: ChainPayment) throws -> BitcoinOutput? {
        guard let order = try db.bitcoinOrder(where: "address = \(seen.address)") else { return try strayOutput(seen) }
        // The address was in use before it was handed out, so this is someone else's payment.
        guard try firstSign(of: seen) >= db.gift(order.gift).createdAt.adding(seconds: -Self.clockSlackSeconds) else {
            return try strayOutput(seen)
        }
        let replaced = try db.bitcoinOutputs(where: "order_id = \(order.gift) AND satoshis >= \(seen.satoshis)")
            .filter { seen.conflicts.contains($0.txid) }
        return BitcoinOutput(
            txid: seen.txid, vout: seen.vout, order: order.gift, satoshis: seen.satoshis,
            seenAt: replaced.map(\.seenAt).reduce(context.ownTime(of: seen.receivedAt), min),
            confirmations: seen.confirmations)
    }

    /// How far the node's clock may be behind.
    private static var clockSlackSeconds: Int { 60 }

    /// A node that scans old blocks receives their payments now. A block's own time may be two hours early.
    private func firstSign(of seen: ChainPayment) -> Timestamp {
        context.ownTime(of: min(seen.receivedAt, seen.minedAt?.adding(seconds: 2 * 3600) ?? seen.receivedAt))
    }

    /// Only after a restore can a payment of ours have no order. Any other is the wallet's owner's own business.
    private func strayOutput(_ seen: ChainPayment) throws -> BitcoinOutput? {
        guard let since = try db.firstLostMoment(),
            firstSign(of: seen) >= since.adding(seconds: -Self.clockSlackSeconds)
        else { return nil }
        return BitcoinOutput(
            txid: seen.txid, vout: seen.vout, satoshis: seen.satoshis, seenAt: firstSign(of: seen),
            confirmations: seen.confirmations)
    }

    /// Credits it at the present price, or takes it back once it has left the chain.
    private func bookStray(_ output: inout BitcoinOutput, price: Int?) throws {
        guard let rate = output.rate ?? price else { return }
        let minor = Self.value(of: output.satoshis, at: rate, per: BitcoinPayment.satoshisPerCoin)
        output.isCredited.toggle()
        output.amount = minor
        output.rate = rate
        let text = "\(BitcoinPayment.coins(satoshis: output.satoshis)) BTC, \(output.id)"
        try publish(
            StrayPaymentFound(
                provider: Account.bitcoin.name, id: output.id, minor: output.isCredited ? minor : -minor,
                day: output.isCredited ? output.seenAt.day(in: zone) : today, details: text))
    }

    private static func value(of satoshis: Int, at worth: Int, per: Int) -> Int {
        Int(min(Int128(satoshis) * Int128(worth) / Int128(per), Int128(Money.maximumMinor)))
    }

    private func credit(_ output: inout BitcoinOutput, to gift: ID<Gift>, minedAt: Timestamp?, price: Int?) throws {
        if output.amount == nil { try succeedDisplaced(with: &output) }
        if let minor = output.amount {
            output.isCredited = true
            guard var payment = try db.providerPayment(output.id) else { return }
            try chargebacks.giveBack(minor, of: &payment, from: .bitcoin)
            var paid = try db.gift(payment.gift)
            paid.addRefund(0)
            return try db.save(paid)
        }
        let order = try db.bitcoinOrder(gift)
        let quote = try order.quote.orNotFound()
        // A fixed price is an option on the operator's money, so it holds neither for long nor for much more than was asked.
        let earlier = try db.bitcoinOutputs(where: "order_id = \(output.order) AND is_credited = 1").reduce(0) {
            $0 + $1.satoshis
        }
        let isOnTime =
            output.seenAt <= quote.expiresAt
            && minedAt.map(context.ownTime) ?? now <= quote.expiresAt.adding(seconds: 6 * 3600)
            && earlier + output.satoshis <= 3 * quote.satoshis
        guard let rate = isOnTime ? quote.rate : price else { return }
        // In proportion to the quote, so that paying it exactly gives exactly what was promised.
        let (worth, per) = isOnTime ? (order.amount, quote.satoshis) : (rate, BitcoinPayment.satoshisPerCoin)
        let minor = Self.value(of: output.satoshis, at: worth, per: per)
        output.isCredited = true
        output.amount = minor
        output.rate = rate
        guard minor > 0 else { return }
        let paid = try gifts.credit(Payment(minor: minor, source: .bitcoin, time: .at(output.seenAt)), for: gift).gift
        try db.save(ProviderPayment(id: output.id, gift: paid.id))
    }

    /// A payment that was credited, left the chain and came back with a higher fee is still the same gift.
    private func succeedDisplaced(with output: inout BitcoinOutput) throws {
        let displaced = try db.bitcoinOutputs(
            where: """
                order_id = \(output.order) AND satoshis = \(output.satoshis) AND confirmations < 0 AND is_credited = 0
                AND amount IS NOT NULL
                """)
        guard var earlier = displaced.first else { return }
        output.amount = earlier.amount
        output.rate = earlier.rate
        earlier.amount = nil
        earlier.rate = nil
        try db.save(earlier)
        try db.renameProviderPayment(earlier.id, to: output.id)
    }

    private func uncredit(_ output: inout BitcoinOutput) throws {
        output.isCredited = false
        guard var payment = try db.providerPayment(output.id), let minor = output.amount else { return }
        try chargebacks.takeBack(minor, of: &payment, into: .bitcoin)
        var gift = try db.gift(payment.gift)
        gift.state = .failed
        try db.save(gift)
    }
}
