import CollettaAPI
import Giving
import Kernel
import Storage

/// What a poll has read from one key's wallet.
struct WalletListing: Sendable {
    var node: any BitcoinNode
    var scan: ChainScan
    var payments: [ChainPayment]
    var next: String

    /// Why payments may be missing from it.
    var shortfall: String? {
        switch scan {
        case .complete:
            return nil
        case .underWay(let height):
            return "The node is scanning the chain for earlier payments, and has got back to block \(height)."
        case .pruned(let block):
            return """
                Payments may be missing, since the node has pruned blocks up to \(block.height) that were never \
                scanned. Let it download the chain again without pruning, or name a node that has those blocks. \
                Or go on without them, under Providers in the back office.
                """
        }
    }
}

extension BitcoinChain {
    func list(_ key: BitcoinKeyRecord, on present: any BitcoinNode, depth: Int) async throws -> WalletListing {
        let node = try await openWallet(of: key, on: present)
        let (next, firstUse) = try await stage.read {
            try ($0.db.nextAddressIndex(of: key.wallet), $0.bitcoinOrders.firstUse(of: key.wallet))
        }
        return try await stage.callOut {
            try node.watch(through: next)
            let scan = try node.scan(after: key.lastBlock, firstUse: firstUse)
            let listed = try node.payments(after: key.lastBlock, depth: depth)
            return WalletListing(node: node, scan: scan, payments: listed.payments, next: listed.next)
        }
    }

    fileprivate func openWallet(of key: BitcoinKeyRecord, on present: any BitcoinNode) async throws -> any BitcoinNode {
        if let descriptor = key.descriptor { return present.watching(descriptor, inWallet: key.wallet) }
        let found = try await stage.callOut { try present.findDescriptor(inWallet: key.wallet) }
        guard let descriptor = found else {
            throw ServiceFailure(
                description: """
                    The node no longer has this wallet, so payments to its addresses are not seen. Start the server \
                    once with that key, or stop watching it, under Providers in the back office.
                    """)
        }
        try await stage.write {
            try $0.db.execute("UPDATE bitcoin_keys SET descriptor = \(descriptor) WHERE wallet = \(key.wallet)")
        }
        return present.watching(descriptor, inWallet: key.wallet)
    }
}

extension BitcoinOrders where DB == Writing {
    /// A key's position moves only when the wallet had scanned every block after it, and their payments are taken.
    func noteProgress(of listing: WalletListing) throws {
        var key = try db.bitcoinKey(listing.node.walletName)
        switch listing.scan {
        case .complete:
            key.advance(to: listing.next)
        case .underWay:
            key.missingBlock = nil
            key.missingUntil = nil
        case .pruned(let block):
            guard key.missingBlock != block.hash else { return }
            key.missingBlock = block.hash
            key.missingUntil = block.time
            key.isSearched = false
            try enqueue(CreditUnspentCoins(wallet: key.wallet, block: block.hash, height: block.height))
        }
        try db.save(key)
    }
}

/// A pruned node still knows every unspent coin. Searching them takes minutes, which is too long for a poll.
struct CreditUnspentCoins: BackgroundJob {
    static let kind = "credit-unspent-coins"
    static let isDiscardable = false

    var wallet: String
    /// The last block that could not be scanned.
    var block: String
    var height: Int

    func run(on stage: Stage) async throws {
        guard let present = stage.environment.bitcoin else { return }
        let (key, next) = try await stage.read {
            try ($0.db.bitcoinKey(wallet), $0.db.nextAddressIndex(of: wallet))
        }
        guard key.isWatched else { return }
        let node = try await stage.bitcoinChain.openWallet(of: key, on: present)
        let coins = try await stage.callOut { try node.unspentPayments(through: next, minedBy: height) }
        try await stage.bitcoinChain.book(coins, from: node, of: nil)
        try await stage.write {
            try $0.db.execute(
                "UPDATE bitcoin_keys SET is_searched = 1 WHERE wallet = \(wallet) AND missing_block = \(block)")
        }
    }
}
