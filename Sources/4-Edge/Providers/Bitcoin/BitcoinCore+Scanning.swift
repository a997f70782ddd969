import CollettaAPI
import Formats
import Foundation
import Kernel
import Rails

// A node does not remember whether a scan succeeded. So the wallet gets a mark: a label with the height from which it
// has seen every block. Being in the wallet, the mark is lost with it, and stays true when the books are restored.
extension BitcoinCore {
    private static let markPrefix = "colletta-scanned-from-"
    /// The mark labels an address that no gift will get.
    private static let markIndex = 2_000_000_000
    /// A scan's result is lost unless it comes within the request's time.
    private static let blocksPerStep = 25
    private static let secondsPerPoll = 15
    /// How much earlier than its mining a block's time may be.
    private static let blockTimeSlackSeconds = 2 * 3600

    package func scan(after block: String?, firstUse: Timestamp?) throws -> ChainScan {
        let mark = try address(at: Self.markIndex)
        let bookedHeight = try block.flatMap { try heightInChain(of: $0) } ?? -1
        let deadline = ContinuousClock.now + .seconds(Self.secondsPerPoll)
        while true {
            let scan = try Self.walletLock.withLock {
                try scanStep(mark: mark, bookedHeight: bookedHeight, firstUse: firstUse)
            }
            guard case .underWay = scan, ContinuousClock.now < deadline else { return scan }
        }
    }

    package func unspentPayments(through index: Int, minedBy height: Int) throws -> [ChainPayment] {
        try checkChain()
        let wanted: JSON = ["desc": try checkedDescriptor(), "range": .number(String(index))]
        let result = try call("scantxoutset", ["start", [wanted]], inWallet: false, timeoutSeconds: 3600)
        guard result["success"] == .bool(true), let tip = Self.integer(result["height"]) else {
            throw ServiceFailure(description: "The node did not finish its search for unspent coins.")
        }
        var payments: [ChainPayment] = []
        for coin in result["unspents"]?.items ?? [] {
            guard let minedIn = Self.integer(coin["height"]) else { throw Self.unreadable }
            if minedIn <= height { payments.append(try payment(of: coin, minedIn: minedIn, tip: tip)) }
        }
        return payments
    }

    /// Comes before the first import, so that no wallet has the key and lacks the mark.
    func markUnscanned() throws {
        try setMark(address(at: Self.markIndex), to: Int(Int32.max))
    }

    /// Scans the blocks just before those that the wallet has seen, if they can hold a payment that is not booked.
    private func scanStep(mark: String, bookedHeight: Int, firstUse: Timestamp?) throws -> ChainScan {
        let chain = try call("getblockchaininfo", [], inWallet: false)
        guard let tip = Self.integer(chain["blocks"]) else { throw Self.unreadable }
        let marked = try markedHeight(mark)
        let seenFrom = try min(marked ?? unmarkedHeight(firstUse: firstUse), tip + 1)
        if seenFrom != marked { try setMark(mark, to: seenFrom) }

        guard let firstUse, seenFrom > bookedHeight + 1 else { return .complete }
        let unseen = try block(at: seenFrom - 1)
        guard unseen.time >= firstUse.adding(seconds: -Self.blockTimeSlackSeconds) else { return .complete }
        let keptFrom = Self.integer(chain["pruneheight"]) ?? 0
        guard unseen.height >= keptFrom else { return .pruned(unseen) }

        let start = max(seenFrom - Self.blocksPerStep, keptFrom, bookedHeight + 1)
        _ = try call("rescanblockchain", [.number(String(start)), .number(String(unseen.height))], timeoutSeconds: 60)
        try setMark(mark, to: start)
        return .underWay(height: start)
    }

    /// A wallet from before there were marks has missed nothing if it got the key before any address was handed out.
    private func unmarkedHeight(firstUse: Timestamp?) throws -> Int {
        guard let firstUse else { return 0 }
        let importedAt = try Self.integer(importedDescriptors()?.first?["timestamp"]) ?? Int.max
        return importedAt < firstUse.millisecondsSince1970 / 1000 ? 0 : Int.max
    }

    private func markedHeight(_ mark: String) throws -> Int? {
        let label = try call("getaddressinfo", [.string(mark)])["labels"]?.items.first?.text
        guard let label, label.hasPrefix(Self.markPrefix) else { return nil }
        return UInt32(label.dropFirst(Self.markPrefix.count)).map { Int($0) }
    }

    private func setMark(_ mark: String, to height: Int) throws {
        _ = try call("setlabel", [.string(mark), .string(Self.markPrefix + String(height))])
    }

    /// Nil for a block that the node does not know, or that has left the chain.
    private func heightInChain(of hash: String) throws -> Int? {
        do {
            let header = try call("getblockheader", [.string(hash)], inWallet: false)
            return header["confirmations"]?.text == "-1" ? nil : Self.integer(header["height"])
        } catch let failure as Failure where failure.code == -5 {
            return nil
        }
    }

    private func block(at height: Int) throws -> ChainBlock {
        let hash = try call("getblockhash", [.number(String(height))], inWallet: false)
        let header = try call("getblockheader", [hash], inWallet: false)
        guard let name = hash.text, let seconds = Self.integer(header["time"]) else { throw Self.unreadable }
        return ChainBlock(hash: name, height: height, time: Timestamp(millisecondsSince1970: seconds * 1000))
    }

    private func payment(of coin: JSON, minedIn height: Int, tip: Int) throws -> ChainPayment {
        guard let txid = coin["txid"]?.text, let vout = Self.integer(coin["vout"]), let script = coin["scriptPubKey"],
            let satoshis = coin["amount"]?.text.flatMap({ Int(decimal: $0, places: 8) }), satoshis >= 0
        else { throw Self.unreadable }
        let address = try call("decodescript", [script], inWallet: false)["address"]?.text
        let minedAt = try block(at: height).time
        return ChainPayment(
            txid: txid, vout: vout, address: address ?? "", satoshis: satoshis, confirmations: tip - height + 1,
            receivedAt: minedAt, minedAt: minedAt)
    }
}
