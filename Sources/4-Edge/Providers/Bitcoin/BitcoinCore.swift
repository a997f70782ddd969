import CollettaAPI
import Cryptography
import Formats
import Foundation
import Kernel
import Networking
import Rails

/// The JSON-RPC of Bitcoin Core or Knots, with a descriptor wallet that cannot spend.
package struct BitcoinCore: BitcoinNode {
    package enum PriceSource: Sendable {
        /// The base address of Coinbase's API.
        case coinbase(String)
        /// In whole units, such as `61234.50`.
        case fixed(String)
    }

    package let client: HTTPClient
    package let url: String
    package let user: String
    package let password: String
    package var descriptor: String
    package var walletName: String
    /// As the node calls it, such as `main`.
    package let chain: String
    package let requiredConfirmations: Int
    package let prices: PriceSource

    package init(
        client: HTTPClient, url: String, user: String, password: String, key: WatchKey, chain: String,
        requiredConfirmations: Int, prices: PriceSource
    ) {
        self.client = client
        self.url = url
        self.user = user
        self.password = password
        descriptor = key.descriptor
        walletName = Self.nameOfWallet(for: key)
        self.chain = chain
        self.requiredConfirmations = requiredConfirmations
        self.prices = prices
    }

    struct Failure: Error, CustomStringConvertible {
        var code: Int?
        var description: String
    }

    /// A key's origin changes no address, so it must not start the count of addresses afresh.
    private static func nameOfWallet(for key: WatchKey) -> String {
        "colletta-" + digest(key.descriptor.replacing(/\[[^\]]*\]/, with: "")).prefix(8).hexadecimal
    }

    package func price(in currency: Currency) throws -> Int {
        var text: String?
        switch prices {
        case .fixed(let price): text = price
        case .coinbase(let base):
            let answer = try client.json("\(base)/v2/prices/BTC-\(currency)/spot")["data"]
            if answer?["currency"]?.text == currency.description { text = answer?["amount"]?.text }
        }
        guard let minor = text.flatMap({ Int(decimal: $0, places: currency.decimals, cutting: true) }), minor > 0 else {
            throw ServiceFailure(description: "The source of prices gave none in \(currency).")
        }
        return minor
    }

    package func checkChain() throws {
        let node = try call("getblockchaininfo", [], inWallet: false)
        guard node["chain"]?.text == chain else {
            throw ServiceFailure(description: "The node is on the chain \(node["chain"]?.text ?? ""), not \(chain).")
        }
        guard node["initialblockdownload"] == .bool(false) else {
            throw ServiceFailure(description: "The node is still catching up.")
        }
    }

    package func address(at index: Int) throws -> String {
        let number = JSON.number(String(index))
        guard
            let address = try call("deriveaddresses", [checkedDescriptor(), [number, number]], inWallet: false).items
                .first?.text
        else {
            throw Self.unreadable
        }
        return address
    }

    package func claim(_ address: String, label: String) throws -> Bool {
        let labels = try call("getaddressinfo", [.string(address)])["labels"]?.items.compactMap(\.text) ?? []
        guard labels.allSatisfy({ $0.isEmpty || $0 == label }) else { return false }
        _ = try call("setlabel", [.string(address), .string(label)])
        return true
    }

    package func payments(after block: String?, depth: Int) throws -> (payments: [ChainPayment], next: String) {
        // A rescan that is under way has not found everything yet.
        guard try Self.walletLock.withLock({ try call("getwalletinfo", []) })["scanning"] == .bool(false) else {
            throw ServiceFailure(description: "The node is scanning the chain.")
        }
        let listing: JSON
        do {
            listing = try call(
                "listsinceblock", [.string(block ?? ""), .number(String(depth)), .bool(true), .bool(false)])
        } catch let failure as Failure where failure.code == -5 && block != nil {
            return try payments(after: nil, depth: depth)
        }
        guard case .array(let entries)? = listing["transactions"], let next = listing["lastblock"]?.text else {
            throw Self.unreadable
        }
        return (try entries.filter { $0["category"] == "receive" }.map(Self.payment), next)
    }

    package func confirmations(of txid: String) throws -> Int? {
        do {
            return try call("gettransaction", [.string(txid)])["confirmations"]?.text.flatMap { Int($0) }
        } catch let failure as Failure where failure.code == -5 {
            return nil
        }
    }

    static func payment(_ entry: JSON) throws -> ChainPayment {
        func number(_ name: String) -> Int? {
            entry[name]?.text.flatMap { Int32($0).map(Int.init) ?? UInt32($0).map(Int.init) }
        }
        func time(_ name: String) -> Timestamp? { number(name).map { Timestamp(millisecondsSince1970: $0 * 1000) } }
        guard let txid = entry["txid"]?.text, let vout = number("vout"), let confirmations = number("confirmations"),
            let satoshis = entry["amount"]?.text.flatMap({ Int(decimal: $0, places: 8) }), satoshis >= 0,
            let receivedAt = time("timereceived")
        else { throw unreadable }
        // A node that was off hears of a payment late, though it may have been mined in time.
        return ChainPayment(
            txid: txid, vout: vout, address: entry["address"]?.text ?? "", satoshis: satoshis,
            confirmations: confirmations,
            receivedAt: confirmations > 6 ? min(receivedAt, time("blocktime") ?? receivedAt) : receivedAt,
            minedAt: time("blocktime"),
            conflicts: entry["walletconflicts"]?.items.compactMap(\.text) ?? [])
    }

    /// A height, an index or a time in seconds.
    static func integer(_ value: JSON?) -> Int? {
        guard let text = value?.text, let number = UInt32(text) else { return nil }
        return Int(number)
    }

    func checkedDescriptor() throws -> JSON {
        let info = try call("getdescriptorinfo", [.string(descriptor)], inWallet: false)
        guard let checked = info["descriptor"], info["isrange"] == .bool(true) else { throw Self.unreadable }
        return checked
    }

    func call(_ method: String, _ parameters: JSON, inWallet: Bool = true, timeoutSeconds: Int = 20) throws -> JSON {
        let body: JSON = ["jsonrpc": "2.0", "id": .number("1"), "method": .string(method), "params": parameters]
        let headers = [
            "Authorization": HTTPClient.basicAuthorization(user: user, password: password),
            "Content-Type": "application/json",
        ]
        let reply = try client.send(
            .init(
                url: url + (inWallet ? "/wallet/" + walletName : "/"), body: JSON.data(encoding: body),
                headers: headers, timeoutSeconds: timeoutSeconds, limitBytes: 64 << 20))
        // Older nodes send an error with the status 404 or 500.
        let answer = reply.json
        if let error = answer?["error"], error != .null {
            throw Failure(
                code: error["code"]?.text.flatMap { Int($0) },
                description: "The node refused \(method): \(error["message"]?.text ?? "")")
        }
        guard let result = answer?["result"] else { throw reply.failure }
        return result
    }

    static let unreadable = ServiceFailure(description: "The node's answer could not be read.")
}
