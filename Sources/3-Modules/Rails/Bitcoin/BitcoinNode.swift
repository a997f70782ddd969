import CollettaAPI
import Kernel

/// A node with a watch-only wallet, and a source of prices. Its calls block.
package protocol BitcoinNode: Sendable {
    /// Follows from the public key, so that another key has addresses and a position of its own.
    var walletName: String { get }
    var descriptor: String { get }
    var requiredConfirmations: Int { get }

    /// The same node, for another key.
    func watching(_ descriptor: String, inWallet name: String) -> any BitcoinNode
    /// Nil if the node has no such wallet.
    func findDescriptor(inWallet name: String) throws -> String?
    /// Of one bitcoin, in minor units.
    func price(in currency: Currency) throws -> Int
    /// Throws unless the node answers, on the chain that was named.
    func checkChain() throws
    /// Makes sure that the node watches every address up to this one from now on.
    func watch(through index: Int) throws
    /// Has the wallet scan, for some seconds, the blocks that it has not seen and that follow both `block` and `firstUse`.
    func scan(after block: String?, firstUse: Timestamp?) throws -> ChainScan
    /// What blocks up to `height` paid to the addresses up to `index`, if it is unspent. It needs none of those blocks.
    func unspentPayments(through index: Int, minedBy height: Int) throws -> [ChainPayment]
    func address(at index: Int) throws -> String
    /// Labels an address in the node's wallet, unless it has another label.
    func claim(_ address: String, label: String) throws -> Bool
    /// The payments in blocks after `block` or in none. The next position leaves `depth` blocks to be listed again.
    func payments(after block: String?, depth: Int) throws -> (payments: [ChainPayment], next: String)
    /// Below zero for a transaction that another has displaced, and nil for one that the wallet does not know.
    func confirmations(of txid: String) throws -> Int?
}

/// How far a wallet has got with the blocks that it has to scan, from the newest back.
package enum ChainScan: Sendable {
    case complete
    case underWay(height: Int)
    /// The node no longer has the next one.
    case pruned(ChainBlock)
}

package struct ChainBlock: Sendable {
    package var hash: String
    package var height: Int
    package var time: Timestamp

    package init(hash: String, height: Int, time: Timestamp) {
        self.hash = hash
        self.height = height
        self.time = time
    }
}

/// One output of a transaction.
package struct ChainPayment: Sendable {
    package var txid: String
    package var vout: Int
    package var address: String
    package var satoshis: Int
    package var confirmations: Int
    package var receivedAt: Timestamp
    package var minedAt: Timestamp?
    /// Transactions that spend the same coins, such as before a fee bump.
    package var conflicts: [String]

    package init(
        txid: String, vout: Int, address: String, satoshis: Int, confirmations: Int, receivedAt: Timestamp,
        minedAt: Timestamp? = nil, conflicts: [String] = []
    ) {
        self.txid = txid
        self.vout = vout
        self.address = address
        self.satoshis = satoshis
        self.confirmations = confirmations
        self.receivedAt = receivedAt
        self.minedAt = minedAt
        self.conflicts = conflicts
    }
}

extension Environment {
    package var bitcoin: (any BitcoinNode)? {
        get { self[service: "bitcoin"] }
        set { self[service: "bitcoin"] = newValue }
    }
}
